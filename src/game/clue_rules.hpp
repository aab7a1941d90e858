#pragma once

#include <cstddef>
#include <string_view>

#include "sutomgrep/clue.hpp"

namespace sutomgrep {

/// How a clue of this kind is written, by `to_string` and on the command line: "--absent".
std::string_view name_of(Clue::Kind kind);

/// Throws Error past `max_clues`.
void check_clue_count(std::size_t count);

}  // namespace sutomgrep
