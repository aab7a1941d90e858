// What a --match regex says for certain about the words that it matches.
//
// A hint may say too little, but never too much: each word that RE2 matches agrees with it.
#pragma once

#include "compile/constraints.hpp"
#include "sutomgrep/clue.hpp"

namespace sutomgrep {

/// The constraints, with the lengths, places and letters that the regexes and the stars add.
///
/// A regex never makes a contradiction: if it rules out every word, the constraints stay as they
/// are, and the search finds nothing.
Constraints with_hints(const Constraints& constraints, const Clues& clues);

/// `compile`, with the hints added. A crossword's --match then gives its frame.
Constraints compile_with_hints(const Clues& clues, Alphabet alphabet);

}  // namespace sutomgrep
