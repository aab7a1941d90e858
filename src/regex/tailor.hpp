// Fitting a shape to one list.
//
// On lines of the alphabet's own letters, a shape is right as the clues state it. For the others,
// it is first given all that could matter: every accent and sign that the survey met, and a layout
// for each way in which a selected word has ligatures. Each of these is then taken out again, and
// stays out unless some line goes wrong without it. What is left is needed.
#pragma once

#include "regex/shape.hpp"
#include "regex/survey.hpp"

namespace sutomgrep {

/// Throws the Error for a regex beyond `max_regex_bytes`.
[[noreturn]] void refuse_long_regex();

/// Throws Error for a --match that no short regex can follow on this list.
Shape tailored(Shape shape, const Survey& survey, const Clues& clues);

/// Runs the shape, as it will be printed, through RE2 over the survey. Throws Disagreement.
void check_against_search(const Shape& shape, const Survey& survey);

}  // namespace sutomgrep
