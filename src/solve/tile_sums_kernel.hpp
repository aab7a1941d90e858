#pragma once

#include <cstddef>
#include <cstdint>

#include "base/isa.hpp"

namespace sutomgrep {

/// A tile is its letter from 0, plus this if the guess has that letter earlier too.
inline constexpr std::uint8_t repeated_tile = 32;
inline constexpr std::size_t kinds_of_tile = 2 * std::size_t{repeated_tile};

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
/// and `values` a row of `kinds_of_tile`.
SUTOMGREP_DECLARE_KERNEL(void sum_tiles(const std::uint8_t* tiles, std::size_t stride,
                                        std::size_t places, const std::uint8_t* values,
                                        std::int16_t* sums))

}  // namespace sutomgrep
