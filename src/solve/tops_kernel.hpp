#pragma once

#include <cstddef>
#include <cstdint>

#include "base/isa.hpp"

namespace sutomgrep {

/// A stripe holds, answer after answer, the codes of this many guesses: one cache line each.
inline constexpr std::size_t guesses_a_stripe = 32;

/// Answers are compared in pairs, which stops paying at about this many.
inline constexpr std::size_t most_paired_answers = 256;

/// Where a guess stands in its stripe, such that widening the codes puts the sums in order.
constexpr std::size_t stripe_slot(std::size_t guess) { return guess % 16 * 2 + guess % 32 / 16; }

struct TopsJob {
  const std::uint16_t* codes;
  std::size_t stripes;
  std::size_t stripe_size;       ///< in codes
  const std::uint32_t* offsets;  ///< of each answer in a stripe, the heaviest first
  const std::uint32_t* weights;
  std::size_t answers;
};

/// For every guess, adds up the weight of the heaviest answer in each group that it makes.
/// Returns the greatest sum.
SUTOMGREP_DECLARE_KERNEL(std::uint32_t sum_tops(const TopsJob& job, std::uint32_t* tops))

}  // namespace sutomgrep
