// Lines as a regex sees them. Most regexes are run with case ignored, and so name only small
// letters. Engines pair i with I, so for an alphabet that has ı too, a regex minds case and names
// the capitals as it does accents.
#pragma once

#include <string>
#include <string_view>

#include "compile/pattern.hpp"
#include "text/folding.hpp"

namespace sutomgrep {

inline bool ignores_case(Alphabet alphabet) { return !alphabet.table().has_two_is; }

/// The letter that a character is with no accent, and as a regex names it. Else `no_letter`.
inline Letter plain_letter_of(char32_t character, Alphabet alphabet) {
  const auto& known = alphabet.table().known;
  const Letter letter =
      character < known.size() ? known[character] : letter_of(character, alphabet);
  return letter != no_letter && small_letter_of(letter, alphabet) == character ? letter : no_letter;
}

/// Appends text as a regex would name it. With case ignored, that is in lower case, but for the
/// capitals that engines do not pair with a small letter, such as İ and ẞ.
void append_as_named(std::string_view text, Alphabet alphabet, std::string& named);

/// Whether a character is one of the alphabet's own letters, in a case that a regex need not name.
bool is_plain(char32_t character, Alphabet alphabet);

/// Whether a line has only such letters.
bool is_plain(std::string_view line, Alphabet alphabet);

/// The same, where ASCII's signs and any capital of the alphabet are fine too.
bool has_no_accent(std::string_view line, Alphabet alphabet);

/// The capitals that a regex has to name, and the other forms of letters that occur in `text`.
Accents accents_in(std::string_view text, Alphabet alphabet);

/// The accents of the built-in lists, of Western Europe, of Russian and of Greek.
inline constexpr std::string_view usual_accents = "àáâãäåçèéêëìíîïñòóôõöøōùúûüýÿёάέήίόύώϊϋΐΰ";

}  // namespace sutomgrep
