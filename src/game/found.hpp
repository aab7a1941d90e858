#pragma once

#include <string_view>

#include "sutomgrep/marks.hpp"
#include "text/alphabet.hpp"

namespace sutomgrep {

/// How many copies of each letter a row marks as placed or misplaced.
inline LetterCounts found_letters(std::string_view guess, const Marks& marks) {
  LetterCounts found;
  for (std::size_t place = 0; place < guess.size(); ++place) {
    if (marks[place] != Mark::absent) found.set(guess[place], found[guess[place]] + 1);
  }
  return found;
}

}  // namespace sutomgrep
