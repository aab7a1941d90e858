// The walk that gives RE2 its pattern.
#pragma once

#include <string>
#include <string_view>

#include "compile/tree.hpp"

namespace sutomgrep {

/// A regular pattern as RE2 reads it, for whole folded words: "^S[A-Z]{2}N[B-Z]*$".
std::string re2_pattern(const Pattern& pattern, Alphabet alphabet);

// These two are in the syntax that every engine shares, so the printed regexes use them too.

/// The members of a class: "A-FH" for "ABCDEFH".
std::u32string with_ranges(std::u32string_view letters);

/// "A", "A?", "AA", "A{2,5}" or "A*".
std::string with_quantifier(const std::string& atom, std::size_t least, std::size_t most);

}  // namespace sutomgrep
