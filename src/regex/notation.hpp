// A shape as text: one regex with lookaheads, or a pipeline of greps.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "regex/shape.hpp"

namespace sutomgrep {

enum class Syntax {
  perl,         ///< what PCRE, Python and JavaScript share
  perl_ranges,  ///< the same, with a-f for abcdef
  grep,         ///< POSIX's extended syntax, with no range, since ranges follow the locale
};

struct Notation {
  Syntax syntax;
  Alphabet alphabet;
};

/// One test on the whole line, as a regex with no lookahead. Those of patterns are written apart.
struct LineTest {
  enum class Kind { distinct, count, barred, spelled_with, match, barred_lines };

  Kind kind;
  std::size_t index;  ///< among the shape's counts, or its matches
  bool is_wanted;
  /// Any of these will do. Each is tried at the start of the line.
  std::vector<std::string> choices;

  [[nodiscard]] std::string regex() const;
};

std::vector<LineTest> line_tests(const Shape& shape, Syntax syntax);

/// With each run merged into the one before it, where their symbols are the same.
PlaceLayout merged(const PlaceLayout& layout);

std::string run_text(const Run& run, Notation notation);
std::string layout_text(const PlaceLayout& layout, Notation notation);

/// The layouts as choices, with no anchors and no parentheses around them.
std::string places_text(const Shape& shape, Syntax syntax);

/// A --match regex, with no anchor that it did not have.
std::string match_text(const MatchTest& match, Notation notation);

std::string lookahead(const LineTest& test);

/// Commands for a POSIX shell. The regex and the tests must be in grep's syntax.
std::string grep_for(bool is_wanted, bool whole_line, const std::string& regex, Alphabet alphabet);
std::string grep_command(const LineTest& test, Alphabet alphabet);
std::string grep_command(const Shape& places);

}  // namespace sutomgrep
