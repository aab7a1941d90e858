// A shape cut into parts, each with the fact that it states and the clues behind it.
#pragma once

#include <string>
#include <vector>

#include "regex/notation.hpp"
#include "sutomgrep/regex.hpp"
#include "text/message.hpp"

namespace sutomgrep {

/// A RegexPart whose fact is not yet in any language.
struct Part {
  std::string text;
  Message fact;
};

/// End to end, their texts are the regex; in grep's syntax, the pipeline.
std::vector<Part> parts_of(const Shape& shape, const Clues& clues, Syntax syntax);

}  // namespace sutomgrep
