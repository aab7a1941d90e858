// A bag is letters with no order, packed in one number: a small field for each letter's count.
//
// Each field has a spare bit on top. Subtracting a bag that does not fit must borrow, and so sets
// one of those bits. One subtraction thus both tests a word and takes its letters out.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "text/letter_set.hpp"

namespace sutomgrep {

/// A field for n copies takes at most 2n bits, so this holds any `max_anagram_letters`.
struct Bag {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  Bag operator-(Bag other) const {
    return {high - other.high - (low < other.low ? 1 : 0), low - other.low};
  }
  [[nodiscard]] bool meets(Bag other) const {
    return ((high & other.high) | (low & other.low)) != 0;
  }
  [[nodiscard]] std::size_t top_bit() const {
    return static_cast<std::size_t>(high != 0 ? 63 + std::bit_width(high)
                                              : std::bit_width(low) - 1);
  }
  void set_bit(std::size_t bit) { (bit < 64 ? low : high) |= std::uint64_t{1} << bit % 64; }

  auto operator<=>(const Bag&) const = default;
};

/// Where each letter's field is, in the bags that are taken from one whole.
class BagLayout {
 public:
  /// The fields are laid in the order of `letters`, from the lowest bit.
  BagLayout(const LetterCounts& whole, std::span<const Letter> letters) {
    std::size_t bit = 0;
    for (const Letter letter : letters) {
      first_bit_[index_of(letter)] = bit;
      const std::size_t spare = bit + static_cast<std::size_t>(std::bit_width(whole[letter]));
      for (; bit <= spare; ++bit) field_at_[bit] = first_bit_[index_of(letter)];
      spare_bits_.set_bit(spare);
      letters_ |= set_of(letter);
    }
  }

  /// The counts must be within those of the whole.
  [[nodiscard]] Bag pack(const LetterCounts& counts) const {
    Bag bag;
    for (const Letter letter : letters_of(letters_)) {
      for (std::size_t bit = 0; counts[letter] >> bit != 0; ++bit) {
        if ((counts[letter] >> bit & 1U) != 0) bag.set_bit(first_bit_[index_of(letter)] + bit);
      }
    }
    return bag;
  }

  [[nodiscard]] bool holds(Bag bag, Bag part) const { return !(bag - part).meets(spare_bits_); }

  /// The highest field that is in use, by its first bit. The bag must have a letter.
  [[nodiscard]] std::size_t top_field(Bag bag) const { return field_at_[bag.top_bit()]; }

 private:
  std::array<std::size_t, max_alphabet_size> first_bit_{};
  std::array<std::size_t, 128> field_at_{};
  Bag spare_bits_;
  LetterSet letters_ = 0;
};

}  // namespace sutomgrep
