// The characters of a line, as a regex engine sees them.
//
// The search folds "Sœur" to SOEUR, but an engine reads the line as it is spelled. To a regex, a
// character is one of three things:
//   - a plain letter, which is a small letter of the alphabet: e;
//   - an accent, which is any other character that folds to one letter: é;
//   - an odd character, which folds to several letters or to none: œ, or a hyphen.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "text/folding.hpp"

namespace sutomgrep::regexes {

/// Engines that ignore case pair i with I. So in an alphabet that also has ı, a regex is run with
/// case respected, and names the capitals as it names accents.
inline bool ignores_case(Alphabet alphabet) { return !alphabet.table().has_two_is; }

inline bool is_odd(char32_t character, Alphabet alphabet) {
  return letter_of(character, alphabet) == no_letter;
}

inline bool is_plain(char32_t character, Alphabet alphabet) {
  const Letter letter = letter_of(character, alphabet);
  return letter != no_letter && small_letter_of(letter, alphabet) == character;
}

/// Whether any character of a text passes a test such as `is_odd`.
template <typename Predicate>
bool has_character(std::string_view text, const Predicate& predicate) {
  while (!text.empty()) {
    if (predicate(take_character(text))) return true;
  }
  return false;
}

inline bool has_odd_character(std::string_view text, Alphabet alphabet) {
  return has_character(text, [&](char32_t character) { return is_odd(character, alphabet); });
}

/// A line as a regex names it. If case is ignored, that is in lower case, except for the capitals
/// that not all engines pair with a small letter, such as İ and ẞ.
std::string as_named(std::string_view line, Alphabet alphabet);

/// Each accent, with the letter that it folds to.
using Accents = std::map<char32_t, Letter>;

/// Adds the accents that a regex must name to match a text in either case.
void add_accents(std::string_view text, Alphabet alphabet, Accents& accents);

/// The accents that fold to one of these letters: "àâ" for A.
std::string accents_of(LetterSet letters, const Accents& accents);

}  // namespace sutomgrep::regexes
