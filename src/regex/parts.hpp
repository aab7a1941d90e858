// A shape cut into parts, each with the fact that it states and the clues behind it.
#pragma once

#include <vector>

#include "regex/notation.hpp"
#include "sutomgrep/regex.hpp"

namespace sutomgrep {

/// End to end, their texts are the regex; in grep's syntax, the pipeline.
std::vector<RegexPart> parts_of(const Shape& shape, const Clues& clues, Syntax syntax);

}  // namespace sutomgrep
