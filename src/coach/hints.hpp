#pragma once

#include <string_view>
#include <vector>

#include "sutomgrep/coach.hpp"

namespace sutomgrep {

/// A letter that the clues do not call for yet, and then its place. Either is left out if it is
/// known. With no secret they are the likeliest. With one they are true, and the letter is the one
/// that rules out the most.
std::vector<Hint> letter_hints(const Position& position, const Clues& clues,
                               std::string_view secret);

}  // namespace sutomgrep
