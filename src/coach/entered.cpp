#include "coach/entered.hpp"

#include <algorithm>
#include <iterator>

#include "compile/compile.hpp"
#include "sutomgrep/moves.hpp"
#include "text/fail.hpp"

namespace sutomgrep {

Clues Entered::clues_on(std::size_t board, const Game& game) const {
  Clues clues = known;
  std::ranges::move(sutomgrep::clues_on(moves, board, game.alphabet), std::back_inserter(clues));
  const std::vector<Row> rows = rows_of(clues);
  if (rows.empty() || !rows.back().wins()) return clues;
  for (Clue& clue : clues) {
    if (clue.kind() != Clue::Kind::used) continue;
    std::vector<Word> others;
    std::ranges::remove_copy(clue.excluded(), std::back_inserter(others), rows.back().guess);
    clue = Clue::used(others, clue.text(), clue.alphabet());
  }
  return clues;
}

bool Entered::has_won(std::size_t board, const Game& game) const {
  return !is_open(moves, board) && try_compile(clues_on(board, game), game.alphabet);
}

Entered Entered::with_move(const Move& move, const Game& game, const Frame& frame) const {
  std::size_t won = 0;
  while (won < game.boards && has_won(won, game)) ++won;
  if (won == game.boards) {
    fail(ErrorCode::game_over, "the game is won: undo the last row, or start a new game");
  }
  Entered next = *this;
  next.moves.push_back(move);
  next.moves = checked_moves(next.moves, game);
  next.moves.back().guess = frame.checked(next.moves.back().guess);
  std::erase(next.missed, next.moves.back().guess);
  return next;
}

Entered Entered::with_repair(const Repair& repair) const {
  if (repair.clue < known.size()) return {repair.applied_to(known), moves, missed};
  Entered next = *this;
  const auto move = next.moves.begin() + static_cast<std::ptrdiff_t>(repair.clue - known.size());
  if (repair.replacement) {
    move->marks[repair.board.value_or(0)] = repair.replacement->marks();
  } else {
    if (is_open({move, 1}, 0)) next.missed.push_back(move->guess);
    next.moves.erase(move);
  }
  return next;
}

void Entered::drop_missed(std::vector<Entry>& words) const {
  std::erase_if(words,
                [&](const Entry& entry) { return std::ranges::count(missed, entry.word) > 0; });
}

Clues with_frame_first(const Frame& frame, const Clues& clues) {
  Clues ordered = frame.clues();
  for (const Clue& clue : clues) {
    if (std::ranges::count(ordered, clue) == 0) ordered.push_back(clue);
  }
  return ordered;
}

Clues without_rows(Clues clues) {
  std::erase_if(clues, [](const Clue& clue) { return clue.kind() == Clue::Kind::row; });
  return clues;
}

}  // namespace sutomgrep
