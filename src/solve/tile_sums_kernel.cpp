#include "solve/tile_sums_kernel.hpp"

#include "base/vector.hpp"

namespace sutomgrep::SUTOMGREP_ISA {

void sum_tiles(const std::uint8_t* tiles, std::size_t stride, std::size_t places,
               const std::uint8_t* values, std::int16_t* sums) {
  std::memset(sums, 0, stride * sizeof *sums);
  for (std::size_t place = 0; place < places; ++place, tiles += stride, values += kinds_of_tile) {
    const Bytes tables[] = {repeat_16(values), repeat_16(values + 16), repeat_16(values + 32),
                            repeat_16(values + 48)};
    for (std::size_t at = 0; at < stride; at += vector_bytes) {
      const auto tile = load<Bytes>(tiles + at);
      const Bytes value = look_up(tables[0], tile) | look_up(tables[1], tile - 16) |
                          look_up(tables[2], tile - 32) | look_up(tables[3], tile - 48);
      std::int16_t* const even = sums + at / tiles_a_block * tiles_a_block + at % tiles_a_block / 2;
      std::int16_t* const odd = even + tiles_a_block / 2;
      store(even, load<Shorts>(even) + (Shorts(value) & 0xFF));
      store(odd, load<Shorts>(odd) + (Shorts(value) >> 8));
    }
  }
}

}  // namespace sutomgrep::SUTOMGREP_ISA
