// A regex with lookaheads, before it is written in any syntax.
//
// A line matches when it passes every test on the whole line (the counts, what is barred, stars
// and ties, the player's own regexes) and fills one of the layouts of places. The tests become
// lookaheads in a regex, or stages in a pipeline.
//
// The shape works on lines as they are written, in lower case, and not on folded words. So it has
// to name each accent that matters to it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compile/constraints.hpp"
#include "compile/match_tree.hpp"
#include "regex/forms.hpp"
#include "sutomgrep/clue.hpp"

namespace sutomgrep {

/// A symbol, from `least` to `most` times over.
struct Run {
  static constexpr std::size_t endless = SIZE_MAX;

  Symbol symbol;
  std::size_t place = 0;  ///< of its first letter in the word
  std::size_t least = 1;
  std::size_t most = 1;
};

/// One way for characters to fill the places. Only its last run may vary in length.
using PlaceLayout = std::vector<Run>;

/// The line must have this many copies of a letter, or must not have as many.
struct CountTest {
  Letter letter;
  bool is_wanted;
  std::size_t copies;
  Symbol symbol;
  /// Characters that make up the copies too, in this order: ß alone is two S.
  std::vector<std::u32string> also;
};

/// A --match regex. Each of its letters takes those of the accents that fold to it.
struct MatchTest {
  std::size_t clue;
  MatchTree tree;
  std::u32string accents;
  std::vector<std::u32string> also;  ///< whole lines that match only once they are folded
};

struct Shape {
  Alphabet alphabet;
  std::vector<CountTest> counts;
  Symbol barred;  ///< the absent letters, and signs such as a hyphen
  /// All that a line may be made of. It stands in for signs that are too many or too odd to name.
  std::optional<Symbol> spelled_with;
  std::vector<MatchTest> matches;
  std::vector<PatternTest> patterns;
  bool is_distinct = false;  ///< no character comes twice
  std::vector<std::u32string> barred_lines;
  /// The first has a character for each place. The others are for words with ligatures.
  std::vector<PlaceLayout> layouts;
  /// Whether the last of the patterns says all that the layouts do, and is written in their place.
  bool ends_with_pattern = false;

  /// Whether a line passes all but `matches`, which take a regex engine.
  [[nodiscard]] bool holds(std::u32string_view line) const;
  /// The part of that which takes back-references.
  [[nodiscard]] bool has_right_ties(std::u32string_view line) const;

  /// Where no character comes twice, only a letter that has accents still needs its ceiling.
  void drop_plain_ceilings();
};

[[nodiscard]] bool reaches(const CountTest& count, std::u32string_view line, Alphabet alphabet);

/// The facts as the clues state them, with no accents yet. Throws Error for a --match that cannot
/// be written again.
Shape stated_shape(const Clues& clues, Alphabet alphabet);

/// Each place with all the letters that it allows, and their accents. Throws as above.
Shape spelled_out_shape(const Constraints& constraints, const Clues& clues, const Accents& accents);

}  // namespace sutomgrep
