#pragma once

#include <span>

#include "sutomgrep/marks.hpp"
#include "text/letter_set.hpp"

namespace sutomgrep {

/// How many copies of each letter a row marks as placed or misplaced.
inline LetterCounts found_letters(std::span<const Letter> guess, const Marks& marks) {
  LetterCounts found;
  for (std::size_t place = 0; place < guess.size(); ++place) {
    if (marks[place] != Mark::absent) found.add(guess[place]);
  }
  return found;
}

}  // namespace sutomgrep
