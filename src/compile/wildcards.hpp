// The part of a pattern that places and counts cannot hold: its stars and its ties.
//
// A star is a run of any letters. The signs before the first star are the pattern's head, those
// after the last are its tail, and the others are inner. Once the length is known, the head and the
// tail are places like any others. Digits tie letters: one digit is one letter, and two differ.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "compile/constraints.hpp"
#include "sutomgrep/clue.hpp"

namespace sutomgrep {

struct Sign {
  LetterSet letters = 0;  ///< those that it may be
  unsigned digit = 0;     ///< 0 for none
  bool is_star = false;

  auto operator<=>(const Sign&) const = default;
};

/// Digits count from 1.
inline constexpr std::size_t digit_slots = 10;

struct Wildcards {
  explicit Wildcards(const Clue& pattern);
  explicit Wildcards(std::vector<Sign> all) : signs(std::move(all)) {}

  std::vector<Sign> signs;

  [[nodiscard]] std::size_t stars() const;
  /// The letters of the shortest word that fits.
  [[nodiscard]] std::size_t places() const { return signs.size() - stars(); }
  /// With no star, all the signs are the head.
  [[nodiscard]] std::size_t head_size() const;
  [[nodiscard]] std::size_t tail_size() const;
  /// Where a sign of the head or the tail stands in a word of this length.
  [[nodiscard]] std::optional<std::size_t> place_of(std::size_t sign, std::size_t length) const;

  [[nodiscard]] std::size_t copies_of_digit(unsigned digit) const;
  /// A digit that stands alone ties nothing.
  [[nodiscard]] bool has_ties() const;
  /// The copies of each letter that it names.
  [[nodiscard]] LetterCounts letters_named() const;

  /// Whether these constraints, once they are narrowed by it, still leave its stars to be matched.
  [[nodiscard]] bool floats_in(const Constraints& constraints) const {
    return stars() > (constraints.min_length == constraints.max_length ? 1 : 0);
  }
};

/// One for each pattern that has a star or ties.
std::vector<Wildcards> wildcards_among(const Clues& clues);

/// Narrows the places of the head and the tail. The constraints must have one length.
void lay_ends(Constraints& constraints, const Wildcards& pattern);

/// `tighten`, with what follows from the patterns too. Returns false if no string fits. It misses
/// some such cases, since to find them all would take a search, and then just no word fits.
bool tighten_with(Constraints& constraints, std::span<const Wildcards> patterns);

}  // namespace sutomgrep
