// Sifts a slab of text in three steps, hundreds of bytes at a time.
//
//  1. It turns the text into streams, which have one bit for each byte: "is a letter", "passes the
//     second test", "opens an accented letter", and so on.
//  2. It works back from the word's last place. The rest of a word fits from a byte if that byte
//     passes its place's test, and the later places fit from the next letter. On streams, that is
//     one shift and one AND for each place.
//  3. It reports each byte where a word starts and fits, and each byte that it does not understand.
//
// An accented letter is two bytes of UTF-8. In an alphabet of Western Europe those are few, and are
// not decoded: one passes in any place that allows some letter with an accented form. In any other
// alphabet, the second byte takes the tests, and the streams have the result at the first.
#include "scan/sieve_kernel.hpp"

#include "base/vector.hpp"

namespace sutomgrep::SUTOMGREP_ISA {
namespace {

constexpr std::size_t block_bytes = 64;
constexpr std::size_t slab_blocks = sieve_slab_bytes / block_bytes;
constexpr std::size_t read_blocks = slab_blocks + sieve_overhang_bytes / block_bytes;
constexpr std::size_t blocks_a_step = vector_bytes / sizeof(std::uint64_t);

/// A page ahead, since the processor's own prefetcher stops at the end of each one.
constexpr std::size_t prefetch_bytes = 4096;

/// Opens every accented letter of French but the ligatures.
constexpr std::uint8_t lead_byte = 0xC3;

class Stream {
 public:
  void clear_margins() {
    std::memset(storage_, 0, margin * sizeof *storage_);
    std::memset(storage_ + margin + slab_blocks, 0, 2 * margin * sizeof *storage_);
  }

  /// The bits of one vector of text.
  void put(std::size_t byte, std::uint64_t bits) {
    std::memcpy(reinterpret_cast<char*>(storage_ + margin) + byte / 8, &bits, vector_bytes / 8);
  }

  void set(std::size_t block, Longs bits) { store(storage_ + margin + block, bits); }
  [[nodiscard]] Longs at(std::size_t block) const {
    return load<Longs>(storage_ + (margin + block));
  }

  /// Each bit becomes that of a later byte, or of an earlier one.
  [[nodiscard]] Longs ahead(std::size_t block, int bytes) const {
    return at(block) >> bytes | at(block + 1) << (64 - bytes);
  }
  [[nodiscard]] Longs behind(std::size_t block, int bytes) const {
    return at(block) << bytes | at(block - 1) >> (64 - bytes);
  }

 private:
  static constexpr std::size_t margin = 8;  // Room for a vector to overshoot either end.

  alignas(64) std::uint64_t storage_[margin + slab_blocks + 2 * margin];
};

struct Streams {
  Stream lead;
  /// Other encodings, ligatures and the like, which are left to the reader to make sense of.
  Stream odd;
  Stream passes[1 + most_tests];  // The first is every ASCII letter.
  Stream scratch[2];

  [[nodiscard]] Longs no_letter(std::size_t block) const {
    return ~(passes[0].at(block) | lead.at(block));
  }
};

/// A byte is odd if it is not ASCII. But after a lead byte, it is odd only if the two are not one
/// letter: æ and ß are two letters each. `lower` is the text with its case bit set.
std::uint64_t odd_bits(Bytes before, Bytes lower) {
  const Bytes tail = add_saturated(lower - 0xA0, Bytes{} + 0x61) | Bytes(lower == 0xA6);
  return top_bits(before == lead_byte ? tail : lower);
}

template <std::size_t tests>
void classify(const SievePlan& plan, const char* slab, Streams& streams) {
  if constexpr (tests < most_tests) {
    if (plan.tests > tests) return classify<tests + 1>(plan, slab, streams);
  }
  const Bytes early_letters = repeat_16(plan.letter_bits);
  const Bytes late_letters = repeat_16(plan.letter_bits + 16);
#pragma GCC unroll 2
  for (std::size_t at = 0; at < read_blocks * block_bytes; at += vector_bytes) {
    __builtin_prefetch(slab + at + prefetch_bytes);
    const auto bytes = load<Bytes>(slab + at);
    const Bytes lower = bytes | 0x20;
    streams.lead.put(at, equal_bits(bytes, lead_byte));
    streams.odd.put(at, odd_bits(load<Bytes>(slab + at - 1), lower));

    Bytes bits = look_up(early_letters, lower - 0x60) | look_up(late_letters, lower - 0x70);
#pragma GCC unroll 8
    for (std::size_t test = 0; test <= tests; ++test, bits += bits) {
      streams.passes[test].put(at, top_bits(bits));
    }
  }
}

/// The same as `classify`, for a plan that decodes.
template <std::size_t tests>
void classify_pairs(const SievePlan& plan, const char* slab, Streams& streams) {
  if constexpr (tests < most_tests) {
    if (plan.tests > tests) return classify_pairs<tests + 1>(plan, slab, streams);
  }
  const Bytes early_letters = repeat_16(plan.letter_bits);
  const Bytes late_letters = repeat_16(plan.letter_bits + 16);
  const Bytes early_leads = repeat_16(plan.lead_bits);
  const Bytes late_leads = repeat_16(plan.lead_bits + 16);
  const WideTable leads_of_tail(plan.leads_of_tail);
  const WideTable tail_bits(plan.tail_bits);
  std::uint64_t leads = 0;
  // The last block is left out, since the byte after it may not be read. No word reaches it.
  for (std::size_t at = 0; at < (read_blocks - 1) * block_bytes; at += vector_bytes) {
    __builtin_prefetch(slab + at + prefetch_bytes);
    const auto bytes = load<Bytes>(slab + at);
    const Bytes tail = load<Bytes>(slab + at + 1) - 0x80;
    const Bytes lead = look_up(early_leads, bytes - 0xC0) | look_up(late_leads, bytes - 0xD0);
    const auto is_no_pair = Bytes((leads_of_tail[tail] & lead) == 0);
    const std::uint64_t first_is_tail = leads >> (vector_bytes - 1);
    leads = top_bits(~is_no_pair);
    streams.lead.put(at, leads);
    streams.odd.put(at, top_bits(bytes) & ~(leads | leads << 1 | first_is_tail));
    const Bytes lower = bytes | 0x20;
    Bytes bits = look_up(early_letters, lower - 0x60) | look_up(late_letters, lower - 0x70) |
                 (tail_bits[tail] & ~is_no_pair);
#pragma GCC unroll 8
    for (std::size_t test = 0; test <= tests; ++test, bits += bits) {
      streams.passes[test].put(at, top_bits(bits));
    }
  }
}

#ifdef __AVX512BW__
/// Turns 512 bytes into eight streams, one for each of their bits.
void transpose(Bytes (&rows)[8]) {
  constexpr auto numbered = [](auto number_of) {
    Bytes bytes{};
    for (std::uint8_t at = 0; at < vector_bytes; ++at) bytes[at] = std::uint8_t(number_of(at));
    return bytes;
  };
  const auto reversed = Native(numbered([](int at) { return (at ^ 7) % 16; }));
  const auto single_bits = Native(Longs{} + 0x8040201008040201);
  for (Bytes& row : rows) {
    const Native backwards = simde_mm512_shuffle_epi8(Native(row), reversed);
    row = Bytes(simde_mm512_gf2p8affine_epi64_epi8(single_bits, backwards, 0));
  }
  // Three rounds of interleaving transpose the 8 by 8 words; the first also gathers their bytes.
  const Bytes gathering = numbered([](int at) { return at / 16 + at % 8 * 8 + (at & 8) * 8; });
  const Bytes interleaving = numbered([](int at) { return at / 16 * 8 + at % 8 + (at & 8) * 8; });
#pragma GCC unroll 3
  for (int round = 0; round < 3; ++round) {
    const Bytes low = round == 0 ? gathering : interleaving;
    const Bytes high = round == 0 ? gathering + 4 : interleaving + 32;
    Bytes next[8];
    for (std::size_t row = 0; row < 8; ++row) {
      next[row] = Bytes(simde_mm512_permutex2var_epi8(
          Native(rows[row / 2]), Native(row % 2 == 0 ? low : high), Native(rows[row / 2 + 4])));
    }
    for (std::size_t row = 0; row < 8; ++row) rows[row] = next[row];
  }
}

/// The same as `classify` in half the time: one look-up gives each byte all its classes, and one
/// transposition makes all the streams, where each would take a comparison and a store.
void classify_by_transposing(const SievePlan& plan, const char* slab, Streams& streams) {
  // By a byte's low six bits; its own top two say which of these apply.
  Bytes classes = load<Bytes>(plan.letter_bits) >> 2 & 0x3C;
  classes[lead_byte % 64] |= 2;
  classes[0x86 % 64] |= 1;  // Æ
  classes[0x9F % 64] |= 1;  // ß
  classes[0xA6 % 64] |= 1;  // æ

  Longs lead = Longs{} + (std::uint8_t(slab[-1]) == lead_byte ? UINT64_MAX : 0);
  for (std::size_t block = 0; block < read_blocks; block += 8) {
    Bytes bits[8];
    for (std::size_t row = 0; row < 8; ++row) {
      const char* text = slab + (block + row) * block_bytes;
      __builtin_prefetch(text + prefetch_bytes);
      const auto bytes = load<Bytes>(text);
      bits[row] = (bytes & 0xC0) |
                  Bytes(simde_mm512_maskz_permutexvar_epi8(~0ULL, Native(bytes), Native(classes)));
    }
    transpose(bits);
    const auto high = Longs(bits[7]);
    const Longs letter = Longs(~bits[7] & bits[6] & bits[5]);
    const Longs tail = Longs(bits[7] & ~bits[6] & ~bits[0]);
    const Longs earlier_lead = lead;
    lead = Longs(bits[7] & bits[6] & bits[1]);
    const auto blocks_before = Native(Longs{7, 8, 9, 10, 11, 12, 13, 14});
    const Longs after_lead = lead << 1 | Longs(simde_mm512_permutex2var_epi64(
                                             Native(earlier_lead), blocks_before, Native(lead))) >>
                                             63;

    streams.lead.set(block, lead);
    streams.odd.set(block, (after_lead & ~tail) | (~after_lead & high));
    streams.passes[0].set(block, letter);
    for (std::size_t test = 1; test <= few_tests; ++test) {
      streams.passes[test].set(block, letter & Longs(bits[5 - test]));
    }
  }
}
#endif

/// Returns the bytes from which a whole word fits. This step reads no text, so it uses the time to
/// fetch the `coming` slab.
template <bool decodes>
const Stream& match_places(const SievePlan& plan, Streams& streams, const char* coming) {
  const char* const far_enough = coming + sieve_slab_bytes;
  Stream* later = &streams.scratch[0];
  Stream* here = &streams.scratch[1];
  for (std::size_t block = 0; block < read_blocks; block += blocks_a_step) {
    later->set(block, plan.ends_word ? streams.no_letter(block) : ~Longs{});
  }
  for (std::size_t place = plan.max_length; place-- > 0;) {
    const Stream& passes = streams.passes[plan.test_of[place]];
    const bool accented = (plan.accented_places >> place & 1U) != 0;
    const bool may_end = place >= plan.min_length;
    for (std::size_t block = 0; block < read_blocks; block += blocks_a_step) {
      if (coming < far_enough) __builtin_prefetch(coming += block_bytes, 0, 2);
      Longs fits = passes.at(block) & later->ahead(block, 1);
      if constexpr (decodes) {
        const Longs lead = streams.lead.at(block);
        fits = (fits & ~lead) | (passes.at(block) & lead & later->ahead(block, 2));
      } else if (accented) {
        fits |= streams.lead.at(block) & later->ahead(block, 2);
      }
      if (may_end) fits |= streams.no_letter(block);
      here->set(block, fits);
    }
    Stream* const done = here;
    here = later;
    later = done;
  }
  return *later;
}

}  // namespace

std::size_t sift_slab(const SievePlan& plan, const char* slab, std::uint16_t* offsets) {
  Streams streams;
  streams.lead.clear_margins();
  streams.odd.clear_margins();
  for (std::size_t test = 0; test <= plan.tests; ++test) streams.passes[test].clear_margins();
  for (Stream& stream : streams.scratch) stream.clear_margins();

#ifdef __AVX512BW__
  const auto classify_bytes =
      plan.tests <= few_tests ? classify_by_transposing : classify<few_tests + 1>;
#else
  const auto classify_bytes = classify<0>;
#endif
  (plan.decodes ? classify_pairs<0> : classify_bytes)(plan, slab, streams);
  const Stream& fits =
      (plan.decodes ? match_places<true>
                    : match_places<false>)(plan, streams, slab + sieve_slab_bytes + prefetch_bytes);

  std::size_t count = 0;
  const Longs anywhere = plan.opens_word ? Longs{} : ~Longs{};
  for (std::size_t block = 0; block < slab_blocks; block += blocks_a_step) {
    const Longs after_accent = streams.lead.behind(block, 2) & ~streams.odd.behind(block, 1);
    const Longs starts = anywhere | ~(streams.passes[0].behind(block, 1) | after_accent);
    const Longs lone_lead = streams.lead.at(block) & ~streams.lead.behind(block, 1);
    const Longs hits = (fits.at(block) & starts) | (streams.odd.at(block) & ~lone_lead);
    if (~equal_bits(Bytes(hits), 0) << (64 - vector_bytes) == 0) continue;
    for (std::size_t lane = 0; lane < blocks_a_step; ++lane) {
      const std::size_t start = (block + lane) * block_bytes;
      for (std::uint64_t bits = hits[lane]; bits != 0; bits &= bits - 1) {
        offsets[count++] = std::uint16_t(start + std::size_t(__builtin_ctzll(bits)));
      }
    }
  }
  return count;
}

}  // namespace sutomgrep::SUTOMGREP_ISA
