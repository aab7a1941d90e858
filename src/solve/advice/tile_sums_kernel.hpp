// The shortlist's inner loop. Each lane of a vector is a guess, and a place's values are a table
// small enough to be looked up for all the lanes at once.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/isa.hpp"

namespace sutomgrep {

/// Each kind of tile has a number, and the kernel looks up this many kinds in one pass.
inline constexpr std::size_t kinds_a_pass = 64;
/// Fills up a row, and is worth nothing.
inline constexpr std::uint8_t no_tile = 0xFF;

/// Rows of tiles are a multiple of this long.
inline constexpr std::size_t tiles_a_block = 64;

/// Where a guess stands in a row. The kernel widens bytes to sums by taking every second one. So
/// each block's two halves are interleaved here, and its sums come out in order.
constexpr std::size_t tile_slot(std::size_t guess) {
  constexpr std::size_t half = tiles_a_block / 2;
  const std::size_t in_block = guess % tiles_a_block;
  return guess - in_block + in_block % half * 2 + in_block / half;
}

/// For each guess, adds up the values of its tiles. `tiles` has a row of `stride` for each place,
/// and `values` a row of `kinds`, which is a multiple of `kinds_a_pass`.
SUTOMGREP_DECLARE_KERNEL(void sum_tiles(const std::uint8_t* tiles, std::size_t stride,
                                        std::size_t places, const std::uint8_t* values,
                                        std::size_t kinds, std::int16_t* sums))

}  // namespace sutomgrep
