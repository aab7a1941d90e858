// Clues to constraints.
#pragma once

#include <optional>

#include "compile/constraints.hpp"
#include "sutomgrep/clue.hpp"

namespace sutomgrep {

/// Tightened. Throws Contradiction, naming the fewest clues that it can, or Error past the limits
/// and for a clue in another alphabet.
Constraints compile(const Clues& clues, Alphabet alphabet);

/// In the alphabet that the clues were read in.
inline Constraints compile(const Clues& clues) { return compile(clues, alphabet_of(clues)); }

/// Returns nothing in place of a Contradiction.
std::optional<Constraints> try_compile(const Clues& clues, Alphabet alphabet);

/// What some of the clues say in so many words, with no conclusion drawn. It takes all of them to
/// give --absent and --rack their meaning.
Constraints stated_by(const Clues& some, const Clues& all, Alphabet alphabet);

/// The letters that the clues put in the word, and that so take no tile of a rack.
LetterCounts letters_placed(const Clues& clues, Alphabet alphabet);

}  // namespace sutomgrep
