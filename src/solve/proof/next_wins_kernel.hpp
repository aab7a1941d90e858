// The proof's inner loop, which finds the next wins of every guess against a small set of answers.
//
// A guess cuts the answers into groups. At best, the next try wins the heaviest answer of each
// group, and the next wins are the sum of those weights. With equal weights, that is the number of
// groups.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/isa.hpp"

namespace sutomgrep {

/// A row of the table has the codes of one answer, for a multiple of this many guesses.
inline constexpr std::size_t guesses_a_stripe = 64;

/// For codes of two bytes. Answers are compared in pairs, which stops paying at about this many.
inline constexpr std::size_t most_paired_answers = 320;

struct NextWinsJob {
  const std::uint8_t* const* rows;  ///< of each answer, the heaviest first
  const std::uint32_t* weights;     ///< null if each is 1
  std::size_t answers;
  std::size_t guesses;         ///< whole stripes
  std::size_t code_bytes;      ///< 2; or 1, with no weights
  std::uint32_t least;         ///< a guess is wanted only with at least these next wins
  bool only_records;           ///< a guess is wanted only if it beats all those before it
  const std::uint64_t* legal;  ///< a bit for each guess; no other is wanted
};

struct ColumnWins {
  std::uint32_t column;
  std::uint32_t next_wins;
};

/// Writes the guesses that are wanted, in order. Returns how many there are.
SUTOMGREP_DECLARE_KERNEL(std::size_t find_next_wins(const NextWinsJob& job, ColumnWins* found))

}  // namespace sutomgrep
