// Reading marks, typed or pasted.
#pragma once

#include <string>
#include <string_view>

#include "sutomgrep/game.hpp"

namespace sutomgrep {

/// A line's tiles, and what else stands on it.
struct TileRow {
  std::string tiles;
  std::string beside;
};

TileRow separate_tiles(std::string_view line);

/// As `parse_marks`, with the tiles of `other_rows` to settle what a blue one means.
Marks read_marks(std::string_view text, std::string_view other_rows, const Game* game);

}  // namespace sutomgrep
