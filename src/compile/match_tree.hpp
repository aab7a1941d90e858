// The structure of a --match regex, which RE2 keeps to itself.
//
// RE2 alone decides whether a word matches. The tree serves to skip lines that cannot, and to write
// the regex again for other engines. So the parser may give up on rare syntax, and nothing is lost
// but speed.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "compile/wildcards.hpp"
#include "sutomgrep/clue.hpp"
#include "text/folding.hpp"

namespace sutomgrep {

struct MatchTree {
  enum class Kind { letter, start, end, sequence, choice, repeat };

  static constexpr std::size_t endless = SIZE_MAX;

  Kind kind;
  LetterSet letters = 0;         ///< of a letter: those that it may be
  std::vector<MatchTree> items;  ///< of a sequence or a choice; a repeat has one
  std::size_t least = 0;         ///< of a repeat
  std::size_t most = 0;
};

/// For a regex that RE2 accepts. Returns nothing for flags, \Q, \B and numeric escapes.
std::optional<MatchTree> parse_match(std::string_view regex, Alphabet alphabet);

/// A pattern, less its ties.
MatchTree tree_of(const Wildcards& pattern);

/// The same, with one of its digits tied: that takes a choice for each letter.
MatchTree tree_of(const Wildcards& pattern, unsigned digit, Alphabet alphabet);

/// One for each --match that is understood, and one for each pattern with a star, less its ties.
std::vector<MatchTree> trees_among(const Clues& clues, Alphabet alphabet);

}  // namespace sutomgrep
