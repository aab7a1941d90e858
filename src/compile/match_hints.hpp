// What a --match regex says for certain about the words that it matches.
//
// A hint may say too little, but never too much: each word that RE2 matches agrees with it.
#pragma once

#include <vector>

#include "compile/constraints.hpp"
#include "sutomgrep/clue.hpp"

namespace sutomgrep {

/// Places that follow one another somewhere in a word, each with the letters that it allows.
struct Stretch {
  std::vector<LetterSet> places;
  bool opens_word = false;
  bool ends_word = false;

  /// Roughly the share of all words that have such a stretch.
  [[nodiscard]] double share_of_words(Alphabet alphabet) const;
};

struct MatchHints {
  /// With the lengths, places and letters that the regexes add.
  Constraints constraints;
  /// The rarest stretch that every matching word has. It has no places if none is known.
  Stretch rarest;
};

/// A regex never makes a contradiction: if it rules out every word, the constraints stay as they
/// are, and the search finds nothing.
MatchHints match_hints(const Constraints& constraints, const Clues& clues);

/// `compile`, with the hints added. A crossword's --match then gives its frame.
Constraints compile_with_hints(const Clues& clues, Alphabet alphabet);

}  // namespace sutomgrep
