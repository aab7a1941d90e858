// A cryptogram as it was typed, cut into its words.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/alphabet.hpp"

namespace sutomgrep {

/// Stands among packed letters, of which it is none.
inline constexpr char apostrophe = '\'';

struct CipherWord {
  std::string before;     ///< what stands between it and the last word, with single spaces
  std::string letters{};  ///< packed, with any apostrophe that stands between two of them
  /// A character for each of those, for its case or its kind of apostrophe.
  std::u32string typed{};

  /// Whether the last word and this one are read in a row, with no punctuation between.
  [[nodiscard]] bool follows_on() const { return before == " " || before == "-"; }
};

struct CipherText {
  std::vector<CipherWord> words;
  std::string ending;  ///< what follows the last word
  bool has_both_cases = false;
};

/// Throws Error for a text with no letter, with a letter of another alphabet, or past the limit.
CipherText read_cipher_text(std::string_view typed, Alphabet alphabet);

}  // namespace sutomgrep
