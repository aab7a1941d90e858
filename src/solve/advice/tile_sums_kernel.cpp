#include "solve/advice/tile_sums_kernel.hpp"

#include "base/vector.hpp"

namespace sutomgrep::SUTOMGREP_ISA {

void sum_tiles(const std::uint8_t* tiles, std::size_t stride, std::size_t places,
               const std::uint8_t* values, std::size_t kinds, std::int16_t* sums) {
  std::memset(sums, 0, stride * sizeof *sums);
  for (std::size_t first = 0; first < places * kinds; first += kinds_a_pass) {
    const ByteTable table(values + first);
    const std::uint8_t* const row = tiles + first / kinds * stride;
    const auto first_kind = static_cast<std::uint8_t>(first % kinds);
    for (std::size_t at = 0; at < stride; at += vector_bytes) {
      const Bytes value = table[load<Bytes>(row + at) - first_kind];
      std::int16_t* const even = sums + at / tiles_a_block * tiles_a_block + at % tiles_a_block / 2;
      std::int16_t* const odd = even + tiles_a_block / 2;
      store(even, load<Shorts>(even) + (Shorts(value) & 0xFF));
      store(odd, load<Shorts>(odd) + (Shorts(value) >> 8));
    }
  }
}

}  // namespace sutomgrep::SUTOMGREP_ISA
