// The text becomes streams with one bit for each byte: "is a letter", "may stand 4th" and so on.
// Working back from the word's last place, shifts and ANDs then leave a bit wherever a run of
// letters has the right length and passes each place's test, hundreds of bytes at a step.
#include "scan/sieve_kernel.hpp"

#include "base/vector.hpp"

namespace sutomgrep::SUTOMGREP_ISA {
namespace {

constexpr std::size_t block_bytes = 64;
constexpr std::size_t tile_blocks = sieve_tile_bytes / block_bytes;
constexpr std::size_t read_blocks = tile_blocks + sieve_overhang_bytes / block_bytes;
constexpr std::size_t blocks_a_step = vector_bytes / sizeof(std::uint64_t);

/// With room for a vector to overshoot either end.
struct Stream {
  alignas(64) std::uint64_t storage[8 + tile_blocks + 16];

  std::uint64_t* blocks() { return storage + 8; }
  Longs at(std::size_t block) { return load<Longs>(blocks() + block); }
  /// Each bit becomes that of a later byte, or of the byte before.
  Longs ahead(std::size_t block, int bytes) {
    return at(block) >> bytes | at(block + 1) << (64 - bytes);
  }
  Longs behind(std::size_t block) {
    return at(block) << 1 | load<Longs>(blocks() + block - 1) >> 63;
  }

  void clear_margins() {
    blocks()[-1] = 0;
    for (std::size_t block = read_blocks; block < tile_blocks + 16; ++block) blocks()[block] = 0;
  }
};

struct Streams {
  Stream high;  // Not ASCII.
  Stream lead;  // 0xC3, which opens every accented letter of French but the ligatures.
  Stream tail;  // A byte that makes at most one letter with a lead.
  Stream passes[1 + most_tested_places];  // The first is every ASCII letter.
};

template <typename Bits>
void put(Stream& stream, std::size_t at, Bits bits) {
  std::memcpy(reinterpret_cast<char*>(stream.blocks()) + at / 8, &bits, vector_bytes / 8);
}

Bytes repeat_16(const std::uint8_t* bytes) {
  Bytes table{};
  for (std::size_t at = 0; at < vector_bytes; at += 16) {
    std::memcpy(reinterpret_cast<char*>(&table) + at, bytes, 16);
  }
  return table;
}

template <std::size_t tests>
void classify(const SievePlan& plan, const char* tile, Streams& streams) {
  if constexpr (tests < most_tested_places) {
    if (plan.tested_places > tests) return classify<tests + 1>(plan, tile, streams);
  }
  const Bytes early_letters = repeat_16(plan.letter_bits);
  const Bytes late_letters = repeat_16(plan.letter_bits + 16);
  for (std::size_t at = 0; at < read_blocks * block_bytes; at += vector_bytes) {
    __builtin_prefetch(tile + at + sieve_tile_bytes / 2);
    const auto bytes = load<Bytes>(tile + at);
    const Bytes lower = bytes | 0x20;
    put(streams.high, at, top_bits(bytes));
    put(streams.lead, at, equal_bits(bytes, 0xC3));
    // Continuation bytes, but for those of æ, Æ and ß.
    put(streams.tail, at,
        below_bits(bytes, -64) & ~equal_bits(lower, 0xA6) & ~equal_bits(bytes, 0x9F));

    Bytes bits = look_up(early_letters, lower - 0x60) | look_up(late_letters, lower - 0x70);
#pragma GCC unroll 8
    for (std::size_t test = 0; test <= tests; ++test, bits += bits) {
      put(streams.passes[test], at, top_bits(bits));
    }
  }
}

/// Returns where the rest of a word, from its first place, fits.
Stream& match_places(const SievePlan& plan, Streams& streams, Stream* scratch) {
  Stream& letter = streams.passes[0];
  Stream* later = &scratch[0];
  Stream* here = &scratch[1];
  for (std::size_t block = 0; block < read_blocks; block += blocks_a_step) {
    store(later->blocks() + block, ~(letter.at(block) | streams.high.at(block)));
  }
  for (std::size_t place = plan.max_length; place-- > 0;) {
    Stream& passes = streams.passes[plan.test_of[place]];
    const std::uint64_t accented = (plan.accented_places >> place & 1U) != 0 ? ~0ULL : 0;
    const std::uint64_t may_end = place >= plan.min_length ? ~0ULL : 0;
    for (std::size_t block = 0; block < read_blocks; block += blocks_a_step) {
      store(here->blocks() + block,
            (passes.at(block) & later->ahead(block, 1)) |
                (streams.lead.at(block) & accented & later->ahead(block, 2)) |
                (~(letter.at(block) | streams.high.at(block)) & may_end));
    }
    Stream* const done = here;
    here = later;
    later = done;
  }
  return *later;
}

}  // namespace

std::size_t sift_tile(const SievePlan& plan, const char* tile, std::uint16_t* offsets) {
  Streams streams;
  Stream scratch[2];
  streams.high.clear_margins();
  streams.lead.clear_margins();
  streams.tail.clear_margins();
  for (std::size_t test = 0; test <= plan.tested_places; ++test)
    streams.passes[test].clear_margins();
  for (Stream& stream : scratch) stream.clear_margins();

  classify<0>(plan, tile, streams);
  Stream& fits = match_places(plan, streams, scratch);

  std::size_t count = 0;
  for (std::size_t block = 0; block < tile_blocks; block += blocks_a_step) {
    const Longs starts = ~(streams.passes[0].behind(block) | streams.high.behind(block));
    // Other encodings, ligatures and the like are left to the reader to make sense of.
    const Longs odd =
        (streams.lead.at(block) & ~streams.tail.ahead(block, 1)) |
        (streams.high.at(block) & ~streams.lead.at(block) & ~streams.lead.behind(block));
    const Longs hits = (fits.at(block) & starts) | odd;
    if (~equal_bits(Bytes(hits), 0) << (64 - vector_bytes) == 0) continue;
    for (std::size_t lane = 0; lane < blocks_a_step; ++lane) {
      for (std::uint64_t bits = hits[lane]; bits != 0; bits &= bits - 1) {
        offsets[count++] =
            std::uint16_t((block + lane) * block_bytes + std::size_t(__builtin_ctzll(bits)));
      }
    }
  }
  return count;
}

}  // namespace sutomgrep::SUTOMGREP_ISA
