// The boards of a shared result such as Quordle's. They stand side by side, mostly in pairs, and
// each pair has its own block of lines. A board that is won is filled up with blank rows.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/shared_grid.hpp"
#include "sutomgrep/game.hpp"

namespace sutomgrep {

/// Whether several lines each have the same number of rows, and more than one.
bool has_rows_side_by_side(const SharedGrid& grid);

/// The grid as the moves of a game, with any word that stands beside one as its guess. `marks` has
/// those of each of the grid's rows, and `tries` stands in for the game's. Throws Error.
std::vector<Move> moves_in(const SharedGrid& grid, std::span<const Marks> marks, const Game* game,
                           std::optional<std::size_t> tries);

}  // namespace sutomgrep
