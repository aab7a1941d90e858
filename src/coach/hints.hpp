#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "sutomgrep/coach.hpp"

namespace sutomgrep {

/// A letter that the clues do not call for yet, and then its place. Either is left out if it is
/// known. With no secret they are the likeliest. With one they are true, and the letter is the one
/// that rules out the most.
std::vector<Hint> letter_hints(const Position& position, const Clues& clues,
                               std::string_view secret);

/// The position with only those candidates of which each of these hints is true.
Position narrowed_by(std::span<const Hint> hints, Position position);

}  // namespace sutomgrep
