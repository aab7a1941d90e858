#pragma once

#include <cstddef>
#include <vector>

#include "sutomgrep/coach.hpp"
#include "sutomgrep/frame.hpp"

namespace sutomgrep {

/// All that a player has entered in one game.
struct Entered {
  Clues known;  ///< on every board
  std::vector<Move> moves;

  [[nodiscard]] Clues clues_on(std::size_t board, const Game& game) const;

  /// A winning row that the other rows contradict wins nothing.
  [[nodiscard]] bool has_won(std::size_t board, const Game& game) const;

  /// Throws Error for a move that does not suit the game or the frame, and once all is won.
  [[nodiscard]] Entered with_move(const Move& move, const Game& game, const Frame& frame) const;

  [[nodiscard]] Entered with_repair(const Repair& repair) const;

  bool operator==(const Entered&) const = default;
};

}  // namespace sutomgrep
