#include "coach/entered.hpp"

#include <algorithm>
#include <iterator>

#include "compile/compile.hpp"
#include "sutomgrep/wide_rows.hpp"
#include "text/fail.hpp"

namespace sutomgrep {

Clues Entered::clues_on(std::size_t board, Alphabet alphabet) const {
  Clues clues = known;
  std::ranges::move(sutomgrep::clues_on(rows, board, alphabet), std::back_inserter(clues));
  return clues;
}

bool Entered::has_won(std::size_t board, Alphabet alphabet) const {
  return !is_open(rows, board) && try_compile(clues_on(board, alphabet));
}

Entered Entered::with_row(const WideRow& row, const Game& game, const Board& board) const {
  std::size_t won = 0;
  while (won < game.boards && has_won(won, game.alphabet)) ++won;
  if (won == game.boards) {
    fail(ErrorCode::game_over, "the game is won: undo the last row, or start a new game");
  }
  Entered next = *this;
  next.rows.push_back(row);
  next.rows = checked_across(next.rows, game);
  next.rows.back().guess = board.checked(next.rows.back().guess);
  return next;
}

Entered Entered::with_repair(const Repair& repair) const {
  if (repair.clue < known.size()) return {repair.applied_to(known), rows};
  Entered next = *this;
  const auto row = next.rows.begin() + static_cast<std::ptrdiff_t>(repair.clue - known.size());
  if (repair.replacement) {
    row->marks[repair.board.value_or(0)] = repair.replacement->marks();
  } else {
    next.rows.erase(row);
  }
  return next;
}

}  // namespace sutomgrep
