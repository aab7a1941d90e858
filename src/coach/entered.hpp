#pragma once

#include <cstddef>
#include <vector>

#include "sutomgrep/board.hpp"
#include "sutomgrep/coach.hpp"

namespace sutomgrep {

/// All that a player has entered in one game.
struct Entered {
  Clues known;  ///< on every board, and with the board's own clues first
  std::vector<WideRow> rows;

  [[nodiscard]] Clues clues_on(std::size_t board, Alphabet alphabet) const;

  /// A winning row that the other rows contradict wins nothing.
  [[nodiscard]] bool has_won(std::size_t board, Alphabet alphabet) const;

  /// Throws Error for a row that does not suit the game or the board, and once all is won.
  [[nodiscard]] Entered with_row(const WideRow& row, const Game& game, const Board& board) const;

  [[nodiscard]] Entered with_repair(const Repair& repair) const;

  bool operator==(const Entered&) const = default;
};

}  // namespace sutomgrep
