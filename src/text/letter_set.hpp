// Letters as the engines hold them: by their number in an alphabet, alone, in sets or with counts.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>

#include "sutomgrep/alphabet.hpp"

namespace sutomgrep {

/// From 0, in the alphabet's order.
enum class Letter : std::uint8_t {};
inline constexpr Letter no_letter{0xFF};

constexpr std::size_t index_of(Letter letter) { return static_cast<std::size_t>(letter); }

/// One bit for each letter.
using LetterSet = std::uint64_t;

constexpr LetterSet set_of(Letter letter) { return LetterSet{1} << index_of(letter); }
constexpr bool has(LetterSet set, Letter letter) { return (set & set_of(letter)) != 0; }
constexpr bool is_single(LetterSet set) { return std::has_single_bit(set); }
constexpr Letter first_of(LetterSet set) { return static_cast<Letter>(std::countr_zero(set)); }

/// For a loop over a set, in the alphabet's order.
class EachLetter {
 public:
  explicit constexpr EachLetter(LetterSet set) : rest_(set) {}

  [[nodiscard]] constexpr EachLetter begin() const { return *this; }
  [[nodiscard]] static constexpr EachLetter end() { return EachLetter(0); }
  constexpr Letter operator*() const { return first_of(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  bool operator==(const EachLetter&) const = default;

 private:
  LetterSet rest_;
};

constexpr EachLetter letters_of(LetterSet set) { return EachLetter(set); }

/// A number for each letter.
class LetterCounts {
 public:
  LetterCounts() = default;
  /// This many of each of these letters.
  LetterCounts(LetterSet letters, std::size_t each) {
    for (const Letter letter : letters_of(letters)) set(letter, each);
  }

  std::size_t operator[](Letter letter) const { return counts_[index_of(letter)]; }
  void set(Letter letter, std::size_t count) { counts_[index_of(letter)] = std::uint8_t(count); }
  void add(Letter letter) { ++counts_[index_of(letter)]; }

  [[nodiscard]] std::size_t total() const {
    return std::accumulate(counts_.begin(), counts_.end(), 0U);
  }

  /// Raises each count to the other's, where that is higher.
  void raise_to(const LetterCounts& other) {
    for (std::size_t at = 0; at < counts_.size(); ++at) {
      counts_[at] = std::max(counts_[at], other.counts_[at]);
    }
  }

  /// What is left once the other's copies are taken away, as far as there are any.
  [[nodiscard]] LetterCounts less(const LetterCounts& other) const {
    LetterCounts left = *this;
    for (std::size_t at = 0; at < counts_.size(); ++at) {
      left.counts_[at] -= std::min(counts_[at], other.counts_[at]);
    }
    return left;
  }

  auto operator<=>(const LetterCounts&) const = default;

 private:
  std::array<std::uint8_t, max_alphabet_size> counts_{};
};

}  // namespace sutomgrep
