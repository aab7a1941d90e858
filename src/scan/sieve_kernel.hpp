#pragma once

#include <cstddef>
#include <cstdint>

#include "base/isa.hpp"

namespace sutomgrep {

/// The kernel takes a slab at a time, small enough that its streams stay in the first cache. It
/// also reads the byte before the slab, and an overhang after it for the words that cross its end.
inline constexpr std::size_t sieve_slab_bytes = 16384;
inline constexpr std::size_t sieve_overhang_bytes = 512;

/// A byte has room for "is a letter" and seven tests. With three, the widest kernel can also fit
/// its other classes in that byte, and runs faster.
inline constexpr std::size_t few_tests = 3;
inline constexpr std::size_t most_tests = 7;

/// One for each bit of a byte.
inline constexpr std::size_t most_lead_bytes = 8;

/// A run of letters to look for: a whole word, or a stretch of one.
struct SievePlan {
  bool opens_word;
  bool ends_word;
  std::size_t min_length;
  std::size_t max_length;
  std::size_t tests;
  /// By a letter's low six bits: the top bit, and below it one for each test that it passes.
  std::uint8_t letter_bits[64];
  /// By place: its test, from 1, or 0 for none.
  std::uint8_t test_of[32];
  /// A bit for each place where an accented letter may stand.
  std::uint32_t accented_places;

  /// Whether letters of two bytes, a lead and a tail, are put to the tests too. The rest is for
  /// that.
  bool decodes;
  /// By a lead's low five bits: a bit of its own, if it opens letters of the alphabet.
  std::uint8_t lead_bits[32];
  /// By a tail's low six bits: the leads that make one letter with it.
  std::uint8_t leads_of_tail[64];
  /// The same as `letter_bits`, for any of those letters.
  std::uint8_t tail_bits[64];
};

/// Writes the offset of some bytes of each line that may fit, its terminator included.
/// Returns how many it wrote.
SUTOMGREP_DECLARE_KERNEL(std::size_t sift_slab(const SievePlan& plan, const char* slab,
                                               std::uint16_t* offsets))

}  // namespace sutomgrep
