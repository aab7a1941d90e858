// The alphabet: which characters are letters, and which letter of the game each one is.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "sutomgrep/word.hpp"

namespace sutomgrep {

inline constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
inline constexpr std::size_t alphabet_size = alphabet.size();

constexpr std::size_t index_of(char letter) { return static_cast<std::size_t>(letter - 'A'); }
constexpr bool is_letter(char c) { return index_of(c) < alphabet_size; }
constexpr char to_lower(char c) { return is_letter(c) ? static_cast<char>(c - 'A' + 'a') : c; }

/// One bit for each letter.
using LetterSet = std::uint32_t;
inline constexpr LetterSet all_letters = (LetterSet{1} << alphabet_size) - 1;

constexpr LetterSet set_of(char letter) { return LetterSet{1} << index_of(letter); }
constexpr bool has(LetterSet set, char letter) { return (set & set_of(letter)) != 0; }
constexpr bool is_single(LetterSet set) { return std::has_single_bit(set); }
/// Whether a set is shorter to name than the letters that it lacks.
constexpr bool is_few(LetterSet set) {
  return 2 * std::size_t(std::popcount(set)) <= alphabet_size;
}
constexpr char first_of(LetterSet set) { return alphabet[std::size_t(std::countr_zero(set))]; }

constexpr LetterSet set_of(std::string_view letters) {
  LetterSet set = 0;
  for (const char letter : letters) set |= set_of(letter);
  return set;
}

std::string letters_of(LetterSet set);

std::string lower_cased(std::string letters);

/// A number for each letter.
class LetterCounts {
 public:
  LetterCounts() = default;
  explicit LetterCounts(std::size_t each) { counts_.fill(static_cast<std::uint8_t>(each)); }

  /// Counts the letters of a short text, and passes over its other characters.
  explicit LetterCounts(std::string_view text) {
    for (const char c : text) {
      if (is_letter(c)) ++counts_[index_of(c)];
    }
  }

  std::size_t operator[](char letter) const { return counts_[index_of(letter)]; }
  void set(char letter, std::size_t count) { counts_[index_of(letter)] = std::uint8_t(count); }
  [[nodiscard]] std::size_t total() const;
  /// Raises each count to the other's, where that is higher.
  void raise_to(const LetterCounts& other);

  auto operator<=>(const LetterCounts&) const = default;

 private:
  std::array<std::uint8_t, alphabet_size> counts_{};
};

/// Appends the letters that a character folds to. Returns false if it is not a letter.
bool append_folded(char32_t character, std::string& letters);

/// The letters that a character folds to: none for a sign or a loose accent, two for œ.
std::string spelled_letters(char32_t character);

char wide_letter_of(char32_t character);

/// The letter that a character folds to, or 0 unless that is exactly one.
inline char letter_of(char32_t character) {
  if (character >= 0x80) return wide_letter_of(character);
  const auto capital = static_cast<char>(character & ~0x20U);
  return is_letter(capital) ? capital : '\0';
}

/// A letter, a ligature or a loose accent, as against a sign such as a hyphen.
bool is_part_of_words(char32_t character);

/// Appends text as a regex that ignores case would name it. That is in lower case, but for the
/// capitals that engines do not pair with one, such as İ.
void append_lower_case(std::string_view text, std::string& lower);

/// `fold` for hot loops: it reuses the word's storage.
bool fold_into(std::string_view spelling, Word& word);

bool is_word(std::string_view folded);

/// A letter of another script, such as Cyrillic.
bool is_foreign_letter(char32_t character);

/// The letters that some one-letter character from U+00C0 to U+00FF folds to.
inline constexpr LetterSet latin1_accented = set_of("ACEINOUY");

/// For each letter, its accented forms in lower case.
using Accents = std::array<std::u32string, alphabet_size>;

/// The accents of Western Europe and of the built-in lists, and any other that occurs in `text`.
Accents accents_with(std::string_view text);

}  // namespace sutomgrep
