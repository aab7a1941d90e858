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
  return next;
}

Entered Entered::with_repair(const Repair& repair) const {
  if (repair.clue < known.size()) return {repair.applied_to(known), moves};
  Entered next = *this;
  const auto move = next.moves.begin() + static_cast<std::ptrdiff_t>(repair.clue - known.size());
  if (repair.replacement) {
    move->marks[repair.board.value_or(0)] = repair.replacement->marks();
  } else {
    next.moves.erase(move);
  }
  return next;
}

}  // namespace sutomgrep
