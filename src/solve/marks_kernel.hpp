#pragma once

#include <cstddef>
#include <cstdint>

#include "base/isa.hpp"

namespace sutomgrep {

/// One letter of a guess.
struct Tile {
  std::uint8_t letter;   ///< from 0
  std::uint8_t earlier;  ///< how many copies of it come before
  std::uint8_t next;     ///< the place of the next copy, or 0
};

inline constexpr std::size_t secrets_a_block = 64;

/// A code holds the marks of this many places, as digits in base 3 with the first place lowest.
inline constexpr std::size_t places_a_code = 10;

/// Secrets by column: a row of `stride` bytes for each place, and one for each letter's copies.
struct SecretColumns {
  const std::uint8_t* letters;
  const std::uint8_t* copies;
  std::size_t stride;  ///< whole blocks
  std::size_t length;
};

/// Where a secret stands in a row, such that widening the bytes puts the codes in order.
constexpr std::size_t column_slot(std::size_t secret) {
  return secret / 64 * 64 + secret % 16 * 4 + secret % 64 / 16;
}

/// Scores one guess against all the secrets: `stride` codes for the places from `first_place` on.
SUTOMGREP_DECLARE_KERNEL(void mark_secrets(const SecretColumns& secrets, const Tile* guess,
                                           std::size_t first_place, std::uint32_t* codes))

}  // namespace sutomgrep
