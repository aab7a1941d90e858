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

/// Finds the lines that may be from `least` to `most` characters or letters long, in any encoding,
/// words or not. `spans` needs room for one more than `size`. Returns how many it wrote.
SUTOMGREP_DECLARE_KERNEL(std::size_t lines_of_length(const char* text, std::size_t size,
                                                     char other_end, std::size_t least,
                                                     std::size_t most, LineSpan* spans))

}  // namespace sutomgrep
