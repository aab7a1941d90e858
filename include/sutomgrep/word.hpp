#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace sutomgrep {

/// A word as the game spells it: 1 to `max_word_length` capitals, such as "SEANCE". Every function
/// that is given a word either folds it to this form, or refuses it with an Error. It is UTF-8, so
/// in another Alphabet than A to Z a letter may take several bytes.
using Word = std::string;

inline constexpr std::size_t max_word_length = 32;

/// Folds case, accents and ligatures out of UTF-8 text: "sœurs" is "SOEURS".
/// Returns nothing for what is not one word, such as "sit-in".
std::optional<Word> fold(std::string_view spelling);

/// As `fold`, but throws an Error that says why the text is not a word.
Word parse_word(std::string_view spelling);

/// The length of a Word in letters.
std::size_t letter_count(std::string_view word);

}  // namespace sutomgrep
