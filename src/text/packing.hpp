// Packed letters: a Word with one byte for each letter, so that a place is an index, and bytes sort
// as the alphabet does. In A to Z, a Word is packed already.
#pragma once

#include <string>
#include <string_view>

#include "text/folding.hpp"

namespace sutomgrep {

constexpr char packed(Letter letter) { return static_cast<char>('A' + index_of(letter)); }
constexpr Letter unpacked(char byte) { return static_cast<Letter>(byte - 'A'); }

/// The result is the Word itself, or else a view of `storage`.
inline std::string_view packed(std::string_view word, Alphabet alphabet, std::string& storage) {
  if (alphabet.is_a_to_z()) return word;
  storage.clear();
  while (!word.empty()) storage += packed(letter_of(take_character(word), alphabet));
  return storage;
}

inline Word unpacked(std::string_view letters, Alphabet alphabet) {
  if (alphabet.is_a_to_z()) return Word(letters);
  Word word;
  for (const char byte : letters) append_utf8(capital_of(unpacked(byte), alphabet), word);
  return word;
}

}  // namespace sutomgrep
