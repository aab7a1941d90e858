// Entropy in integers, so that equal splits tie exactly and every machine agrees.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace sutomgrep {

/// One bit of information, in fixed point.
inline constexpr std::uint64_t one_bit = 1 << 26;

/// For a group of weight w, this is w log2 w, to within a millionth of w. The information in a
/// guess is the whole set's uncertainty, less that of its groups, divided by the whole weight.
inline std::uint64_t uncertainty_of(std::uint32_t weight) {
  // The logarithm is read from a table of 1,024 steps, along a straight line between two of them.
  constexpr int step_bits = 10;
  static const auto logs = [] {
    std::array<std::uint32_t, (1 << step_bits) + 1> table{};
    for (std::size_t step = 0; step < table.size(); ++step) {
      const double log = std::log2(1 + static_cast<double>(step) / (1 << step_bits));
      table[step] = static_cast<std::uint32_t>(std::lround(log * one_bit));
    }
    return table;
  }();
  const int exponent = static_cast<int>(std::bit_width(weight | 1U)) - 1;
  const std::uint32_t fraction = weight << (31 - exponent) << 1;
  const std::uint32_t step = fraction >> (32 - step_bits);
  const std::uint64_t between =
      std::uint64_t{logs[step + 1] - logs[step]} * (fraction << step_bits) >> 32;
  return weight * (exponent * one_bit + logs[step] + between);
}

}  // namespace sutomgrep
