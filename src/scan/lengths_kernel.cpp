// A line is no shorter than its ASCII letters, and no longer than those and twice its other bytes:
// in Latin-1, the one byte of æ is two letters. Bit masks give both counts with no look at each
// byte.
#include "scan/lengths_kernel.hpp"

#include "base/vector.hpp"

namespace sutomgrep::SUTOMGREP_ISA {

std::size_t lines_of_length(const char* text, std::size_t size, char other_end, std::size_t least,
                            std::size_t most, LineSpan* spans) {
  constexpr std::size_t block_bytes = 64;
  std::size_t count = 0;
  std::size_t start = 0;
  std::size_t letters_before_line = 0;
  std::size_t letters_before_block = 0;
  // Up to the size itself, where the terminator of an unfinished last line would be.
  for (std::size_t block = 0; block <= size; block += block_bytes) {
    char last[block_bytes] = {};
    const char* from = text + block;
    if (size - block < block_bytes) {
      std::memcpy(last, from, size - block);
      last[size - block] = '\n';
      from = last;
    }
    std::uint64_t ends = 0;
    std::uint64_t letters = 0;
    for (std::size_t at = 0; at < block_bytes; at += vector_bytes) {
      const auto bytes = load<Bytes>(from + at);
      ends |=
          top_bits(Bytes((bytes == '\n') | (bytes == '\r') | (bytes == std::uint8_t(other_end))))
          << at;
      letters |= top_bits(Bytes(Bytes((bytes | 0x20) - 'a') < 26)) << at;
    }
    for (; ends != 0; ends &= ends - 1) {
      const std::size_t end = block + std::size_t(__builtin_ctzll(ends));
      const std::size_t letters_before_end =
          letters_before_block + std::size_t(__builtin_popcountll(letters & (ends - 1) & ~ends));
      const std::size_t own = letters_before_end - letters_before_line;
      spans[count] = {std::uint32_t(start), std::uint32_t(end)};
      count += std::size_t{own <= most} & std::size_t{2 * (end - start) - own >= least};
      start = end + 1;
      letters_before_line = letters_before_end;
    }
    letters_before_block += std::size_t(__builtin_popcountll(letters));
  }
  return count;
}

}  // namespace sutomgrep::SUTOMGREP_ISA
