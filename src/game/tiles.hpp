// Reading marks, typed or pasted.
#pragma once

#include <string>
#include <string_view>

#include "sutomgrep/game.hpp"

namespace sutomgrep {

/// As `parse_marks`, with the tiles of `other_rows` to settle what a blue one means.
Marks read_marks(std::string_view text, std::string_view other_rows, const Game* game,
                 std::size_t most = max_word_length);

}  // namespace sutomgrep
