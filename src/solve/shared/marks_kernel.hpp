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

/// One for each byte of the widest vector, so that every instruction set shares one layout.
inline constexpr std::size_t secrets_a_block = 64;

inline constexpr std::size_t bytes_a_code = sizeof(std::uint32_t);
inline constexpr std::size_t secrets_a_quarter = secrets_a_block / bytes_a_code;

/// A code holds the marks of this many places, as digits in base 3 with the first place lowest.
inline constexpr std::size_t places_a_code = 10;

/// Secrets by column: a row of `stride` bytes for each place, and one for each letter's copies.
struct SecretColumns {
  const std::uint8_t* letters;
  const std::uint8_t* copies;
  std::size_t stride;  ///< whole blocks
  std::size_t length;
};

/// Where a secret stands in a row. The kernel widens bytes to codes by taking every fourth one,
/// which needs no shuffle. So each block's four quarters are interleaved here, and its codes come
/// out in order.
constexpr std::size_t column_slot(std::size_t secret) {
  const std::size_t in_block = secret % secrets_a_block;
  return secret - in_block + in_block % secrets_a_quarter * bytes_a_code +
         in_block / secrets_a_quarter;
}

/// Scores one guess against all the secrets: `stride` codes for the places from `first_place` on.
SUTOMGREP_DECLARE_KERNEL(void mark_secrets(const SecretColumns& secrets, const Tile* guess,
                                           std::size_t first_place, std::uint32_t* codes))

}  // namespace sutomgrep
