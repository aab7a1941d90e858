#pragma once

#include <string>

#include "regex/line_case.hpp"

namespace sutomgrep {

/// One character of a line: "a", "[aâ]", "[^aâ]", or a dot when it is negated and names nothing.
struct Symbol {
  LetterSet letters = 0;
  bool negated = false;
  std::u32string extras;  ///< the accented letters, ligatures and signs that it names too

  [[nodiscard]] bool holds(char32_t character, Alphabet alphabet) const {
    const Letter plain = plain_letter_of(character, alphabet);
    return negated != (plain != no_letter ? has(letters, plain)
                                          : extras.find(character) != std::u32string::npos);
  }
  [[nodiscard]] bool names_nothing() const { return letters == 0 && extras.empty(); }
  bool operator==(const Symbol&) const = default;
};

/// It names the letters, or else the others if those are fewer.
inline Symbol symbol_for(LetterSet letters, Alphabet alphabet) {
  return is_few(letters, alphabet) ? Symbol{letters}
                                   : Symbol{all_letters(alphabet) & ~letters, true};
}

}  // namespace sutomgrep
