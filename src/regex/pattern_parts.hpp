// A pattern's stars and ties as text, cut into parts that each state one fact.
#pragma once

#include <string>
#include <vector>

#include "regex/parts.hpp"

namespace sutomgrep {

/// Adds the test to a regex: as a lookahead, or else in place of the places, up to the end.
/// `clue` is the pattern as it is typed.
void add_pattern_parts(const PatternTest& test, const std::string& clue, bool is_lookahead,
                       Notation notation, std::vector<Part>& parts);

/// The same as the stages of a pipeline, with no bars between them yet.
std::vector<Part> pattern_stages(const PatternTest& test, const std::string& clue,
                                 Alphabet alphabet);

}  // namespace sutomgrep
