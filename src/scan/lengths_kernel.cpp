// A line's length is at least its ASCII letters, and at most those and twice its other bytes: in
// Latin-1, the one byte of æ is two letters. Bit masks give both counts with no look at each byte.
#include "scan/lengths_kernel.hpp"

#include "base/vector.hpp"

namespace sutomgrep::SUTOMGREP_ISA {

std::size_t lines_of_length(const LinePlan& plan, const char* text, std::size_t size,
                            LineSpan* spans) {
  constexpr std::size_t block_bytes = 64;
  const Bytes early_letters = repeat_16(plan.barred);
  const Bytes late_letters = repeat_16(plan.barred + 16);
  const auto other_end = std::uint8_t(plan.other_end);
  const std::size_t least = plan.least;
  const std::size_t most = plan.most;
  std::uint64_t line_is_barred = 0;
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
    std::uint64_t barred = 0;
    std::uint64_t accents = 0;
    for (std::size_t at = 0; at < block_bytes; at += vector_bytes) {
      const auto bytes = load<Bytes>(from + at);
      ends |= top_bits(Bytes((bytes == '\n') | (bytes == '\r') | (bytes == other_end))) << at;
      const Bytes lower = bytes | 0x20;
      letters |= top_bits(Bytes(Bytes(lower - 'a') < 26)) << at;
      barred |= top_bits(look_up(early_letters, lower - 0x60) | look_up(late_letters, lower - 0x70))
                << at;
      accents |= equal_bits(bytes & 0xFE, 0xCC) << at;
    }
    // Before a combining accent, a letter is not itself. What follows the block is not known.
    barred &= ~(accents >> 1) & ~(std::uint64_t{1} << 63);
    // Adding carries each barred letter on to the end of its line.
    const std::uint64_t barred_ends = (barred | line_is_barred) + ~ends;
    const std::uint64_t wanted_ends = ends & ~(barred_ends | line_is_barred);
    line_is_barred = barred_ends < ~ends ? 1 : 0;
    for (; ends != 0; ends &= ends - 1) {
      const std::size_t end = block + std::size_t(__builtin_ctzll(ends));
      const std::size_t letters_before_end =
          letters_before_block + std::size_t(__builtin_popcountll(letters & (ends - 1) & ~ends));
      const std::size_t own = letters_before_end - letters_before_line;
      spans[count] = {std::uint32_t(start), std::uint32_t(end)};
      count += (wanted_ends >> (end - block) & 1) & std::size_t{own <= most} &
               std::size_t{2 * (end - start) - own >= least};
      start = end + 1;
      letters_before_line = letters_before_end;
    }
    letters_before_block += std::size_t(__builtin_popcountll(letters));
  }
  return count;
}

}  // namespace sutomgrep::SUTOMGREP_ISA
