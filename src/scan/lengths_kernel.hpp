#pragma once

#include <cstddef>
#include <cstdint>

#include "base/isa.hpp"

namespace sutomgrep {

/// A line's first byte, and its terminator.
struct LineSpan {
  std::uint32_t start;
  std::uint32_t end;
};

struct LinePlan {
  std::size_t least;  ///< characters or letters
  std::size_t most;
  char other_end;           ///< ends a line, as LF and CR do
  std::uint8_t barred[32];  ///< by a letter's low five bits: 0x80 if no line may have it
};

/// Finds the lines that may keep to the plan, in any encoding, whether or not they are words.
/// `spans` needs room for one more than `size`. Returns how many it wrote.
SUTOMGREP_DECLARE_KERNEL(std::size_t lines_of_length(const LinePlan& plan, const char* text,
                                                     std::size_t size, LineSpan* spans))

}  // namespace sutomgrep
