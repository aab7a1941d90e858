// What clues compile to: which letters each place allows, and how many copies of each letter the
// word has. Only stars and ties say more: see wildcards.hpp.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "text/alphabet.hpp"

namespace sutomgrep {

/// A ceiling that no word can pass.
inline constexpr std::size_t no_ceiling = max_word_length;

/// A rack with blanks: each blank pays for one copy beyond the tiles.
struct Blanks {
  LetterCounts tiles;  ///< those already placed included
  std::size_t count = 0;

  [[nodiscard]] std::size_t needed_for(const LetterCounts& copies) const;
  auto operator<=>(const Blanks&) const = default;
};

struct Constraints {
  explicit Constraints(Alphabet letters) : alphabet(letters) {
    allowed.fill(all_letters(alphabet));
  }

  Alphabet alphabet;

  std::size_t min_length = 1;
  std::size_t max_length = max_word_length;
  /// With a range of lengths, all the places but the first are alike.
  std::array<LetterSet, max_word_length> allowed{};
  LetterCounts at_least;
  LetterCounts at_most{all_letters(alphabet), no_ceiling};
  std::optional<Blanks> blanks;

  /// How many places allow the letter.
  [[nodiscard]] std::size_t room_for(Letter letter) const;
  /// How many places allow nothing else.
  [[nodiscard]] std::size_t placed(Letter letter) const;
  [[nodiscard]] std::optional<Letter> first_letter() const;
  /// The same as a word spells it, or empty.
  [[nodiscard]] Word initial() const;

  /// Whether the places alone would let a word have too few copies, or too many.
  [[nodiscard]] bool needs_floor(Letter letter) const { return at_least[letter] > placed(letter); }
  [[nodiscard]] bool needs_ceiling(Letter letter) const {
    return at_most[letter] < room_for(letter);
  }

  auto operator<=>(const Constraints&) const = default;
};

/// Places that follow one another and allow the same letters. A word fills `least` of them or more.
struct Places {
  LetterSet letters;
  std::size_t least;
  std::size_t most;
};

std::vector<Places> places_alike(const Constraints& constraints);

/// Draws the conclusions that follow, such as placing a letter that has one place left. The words
/// that fit stay the same. Returns false if no string of letters fits.
bool tighten(Constraints& constraints);

}  // namespace sutomgrep
