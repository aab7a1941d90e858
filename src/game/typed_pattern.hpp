// Places as a player types them: "S..N..", or with sets, "S[AE].N[^AI].".
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/clue.hpp"

namespace sutomgrep {

struct TypedPattern {
  std::string letters;  ///< `Clue::open` for an open place, and for a set
  /// By place, the letters that a set allows. It ends with the last set.
  std::vector<std::string> sets;
  bool has_brackets = false;
};

/// How many open places a character stands for. Phones turn three dots into one character.
std::size_t open_places_of(char32_t character);

/// Throws an Error that names the flag.
TypedPattern read_pattern(std::string_view text, std::string_view flag, Alphabet alphabet);

/// The text that gives a pattern back.
std::string write_pattern(const Clue& pattern);

}  // namespace sutomgrep
