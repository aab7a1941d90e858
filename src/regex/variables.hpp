// Rewrites that take variables out of a test, for engines that lack a back-reference or a
// lookahead.
//
// A digit, here, is any variable that stands for one letter.
#pragma once

#include <cstddef>
#include <vector>

#include "compile/tree.hpp"

namespace sutomgrep::regexes {

std::size_t copies_in(const Pattern& pattern, Variable variable);

/// The other variables of the test that may not have this one's value.
VariableSet must_differ_from(Variable variable, const Test& test);

/// Whether any variable may stand for several letters. The functions below are for other tests.
bool has_long_variable(const Test& test);

/// The digits of a test, each once. The one that stands most often comes first.
std::vector<Variable> digits_of(const Test& test);

/// How many digits stand twice or more between the first star and the last: two in `*1*2*1*2*`.
std::size_t digits_repeated_between_stars(const Test& test);

/// One test for each of these letters that the digit may be. For `12.1` and E, that is E[^E].E.
std::vector<Test> spell_out(const Test& test, Variable digit, LetterSet letters);

/// Tests that together accept what this one does, and in which no digit is this letter. For `1*1`
/// and E, they are `1*1` with no E for its digit, and `E*E`.
std::vector<Test> split_on(const Test& test, Letter letter);

/// A test whose digits must differ, in the form that grep can run.
struct DigitsApart {
  std::vector<Test> wanted;    ///< a word must fit one of these, which have no conditions
  std::vector<Test> unwanted;  ///< and none of these, each of which has two digits the same
};

/// `wanted` is empty if too many digits stand between stars, where a second grep cannot find them.
DigitsApart keep_digits_apart(const Test& test, Alphabet alphabet);

}  // namespace sutomgrep::regexes
