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

/// Where a guess stands in a row, such that widening the bytes puts the sums in order.
constexpr std::size_t tile_slot(std::size_t guess) {
  return guess / 64 * 64 + guess % 32 * 2 + guess % 64 / 32;
}

/// For each guess, adds up the values of its tiles. `tiles` has a row of `stride` for each place,
/// and `values` a row of `kinds_of_tile`.
SUTOMGREP_DECLARE_KERNEL(void sum_tiles(const std::uint8_t* tiles, std::size_t stride,
                                        std::size_t places, const std::uint8_t* values,
                                        std::int16_t* sums))

}  // namespace sutomgrep
