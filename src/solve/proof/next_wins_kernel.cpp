// Each lane of a vector is a guess. An answer is hidden from a guess when a heavier answer gets the
// same code. The next wins are the weight that is not hidden.
//
// The hidden weight only grows as answers are added. So a vector is given up as soon as all its
// guesses hide too much, which for most is long before the last answer.
#include "solve/proof/next_wins_kernel.hpp"

#include "base/vector.hpp"

namespace sutomgrep::SUTOMGREP_ISA {
namespace {

/// How far ahead in a row to fetch. Rows lie far apart, and there are too many for the hardware.
constexpr std::size_t fetch_ahead = 256;

template <typename Mask>
bool any_lane(Mask mask) {
  return top_bits(Bytes(mask)) != 0;
}

/// A bit for each of the guesses in a vector, which is set if it is legal.
template <std::size_t lanes>
std::uint64_t legal_lanes(const NextWinsJob& job, std::size_t first) {
  return job.legal[first / guesses_a_stripe] >> first % guesses_a_stripe &
         UINT64_MAX >> (64 - lanes);
}

template <typename Visit>
[[gnu::always_inline]] inline void for_each_lane(std::uint64_t lanes, const Visit& visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(std::size_t(__builtin_ctzll(lanes)));
}

/// Gathers the results, and knows how much weight a guess may still hide.
class Finds {
 public:
  Finds(const NextWinsJob& job, std::uint32_t total, ColumnWins* found)
      : found_(found),
        total_(total),
        only_records_(job.only_records),
        may_hide_(std::int64_t{total} - job.least) {}

  [[nodiscard]] bool wants_more() const { return may_hide_ >= 0; }
  [[nodiscard]] std::uint32_t may_hide() const { return std::uint32_t(may_hide_); }
  [[nodiscard]] std::size_t count() const { return count_; }

  void offer(std::size_t column, std::uint32_t hidden) {
    if (hidden > may_hide_) return;
    found_[count_++] = {std::uint32_t(column), total_ - hidden};
    if (only_records_) may_hide_ = std::int64_t{hidden} - 1;
  }

 private:
  ColumnWins* found_;
  std::size_t count_ = 0;
  std::uint32_t total_;
  bool only_records_;
  std::int64_t may_hide_;
};

/// For equal weights. Four answers are taken at a time, so that each earlier one is loaded once for
/// all four. Copies of the first answer make up the number; each of them is hidden by it.
template <typename Codes, typename Lane>
std::size_t count_groups(const NextWinsJob& job, ColumnWins* found) {
  constexpr std::size_t lanes = vector_bytes / sizeof(Lane);
  const std::size_t padding = (4 - job.answers % 4) % 4;
  const std::size_t count = job.answers + padding;
  const std::uint8_t* rows[most_paired_answers];
  for (std::size_t at = 0; at < count; ++at) rows[at] = job.rows[at < padding ? 0 : at - padding];

  Finds finds(job, std::uint32_t(job.answers), found);
  Codes earlier[most_paired_answers];
  for (std::size_t guess = 0; guess < job.guesses && finds.wants_more(); guess += lanes) {
    std::uint64_t wanted = legal_lanes<lanes>(job, guess);
    if (wanted == 0) continue;
    const std::size_t offset = guess * sizeof(Lane);
    const std::size_t most = finds.may_hide() + padding;
    const auto most_in_lane = Lane(most < count ? most : count);
    const Codes most_hidden = Codes{} + most_in_lane;
    Codes hidden{};
    for (std::size_t at = 0; at < count && wanted != 0; at += 4) {
      Codes own[4];
#pragma GCC unroll 4
      for (std::size_t one = 0; one < 4; ++one) {
        __builtin_prefetch(rows[at + one] + offset + fetch_ahead);
        own[one] = earlier[at + one] = load<Codes>(rows[at + one] + offset);
      }
      Codes seen[4] = {Codes{}, Codes(own[1] == own[0]),
                       Codes((own[2] == own[0]) | (own[2] == own[1])),
                       Codes((own[3] == own[0]) | (own[3] == own[1]) | (own[3] == own[2]))};
#pragma GCC unroll 2
      for (std::size_t other = 0; other < at; ++other) {
#pragma GCC unroll 4
        for (std::size_t one = 0; one < 4; ++one) seen[one] |= Codes(own[one] == earlier[other]);
      }
      hidden -= (seen[0] + seen[1]) + (seen[2] + seen[3]);  // True is -1.
      if constexpr (sizeof(Lane) == 1) {
        wanted &= top_bits(Bytes(hidden <= most_hidden));
      } else if (!any_lane(hidden <= most_hidden)) {
        wanted = 0;
      }
    }
    for_each_lane(wanted, [&](std::size_t lane) {
      finds.offer(guess + lane, std::uint32_t(hidden[lane] - padding));
    });
  }
  return finds.count();
}

/// For equal weights and codes of one byte, when there are too many answers to compare in pairs.
/// Each guess has a bit for each of the 256 codes, which takes 32 vectors. Each answer sets the bit
/// of its code, and the bits that are set are the groups.
std::size_t count_codes(const NextWinsJob& job, ColumnWins* found) {
  static constexpr std::uint8_t bit_of[16] = {1, 2, 4, 8, 16, 32, 64, 128};
  static constexpr std::uint8_t bits_in[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  const Bytes bit_table = repeat_16(bit_of);
  const Bytes count_table = repeat_16(bits_in);
  // A code's top three bits pick a block of four vectors, and the rest a bit in one of those.
  struct Decoded {
    Bytes block;
    Bytes bits[4];
  };
  constexpr std::size_t batch = 32;  // So that these stay in the first cache.
  Decoded decoded[batch];

  Finds finds(job, std::uint32_t(job.answers), found);
  for (std::size_t guess = 0; guess < job.guesses; guess += vector_bytes) {
    const std::uint64_t wanted_lanes = legal_lanes<vector_bytes>(job, guess);
    if (wanted_lanes == 0) continue;
    Bytes seen[8][4] = {};
    for (std::size_t first = 0; first < job.answers; first += batch) {
      const std::size_t count = job.answers - first < batch ? job.answers - first : batch;
      for (std::size_t at = 0; at < count; ++at) {
        __builtin_prefetch(job.rows[first + at] + guess + guesses_a_stripe);
        const auto code = load<Bytes>(job.rows[first + at] + guess);
        const Bytes bit = look_up(bit_table, code & 7);
        decoded[at].block = code & 0xE0;
#pragma GCC unroll 4
        for (std::uint8_t one = 0; one < 4; ++one) {
          decoded[at].bits[one] = bit & Bytes((code & 0x18) == std::uint8_t(8 * one));
        }
      }
      for (std::uint8_t block = 0; block < 8; ++block) {
        Bytes bits[4] = {seen[block][0], seen[block][1], seen[block][2], seen[block][3]};
        const Bytes wanted = Bytes{} + std::uint8_t(32 * block);
        for (std::size_t at = 0; at < count; ++at) {
          const auto is_here = Bytes(decoded[at].block == wanted);
#pragma GCC unroll 4
          for (std::size_t one = 0; one < 4; ++one) bits[one] |= is_here & decoded[at].bits[one];
        }
        for (std::size_t one = 0; one < 4; ++one) seen[block][one] = bits[one];
      }
    }
    Bytes groups{};
    for (const auto& block : seen) {
      for (const Bytes bits : block) {
        groups += look_up(count_table, bits & 15) + look_up(count_table, bits >> 4);
      }
    }
    for_each_lane(wanted_lanes, [&](std::size_t lane) {
      finds.offer(guess + lane, std::uint32_t(job.answers - groups[lane]));
    });
  }
  return finds.count();
}

/// Sums are twice as wide as codes, so the even and the odd guesses have a vector each.
std::size_t weigh_groups(const NextWinsJob& job, ColumnWins* found) {
  constexpr std::size_t lanes = vector_bytes / sizeof(std::uint16_t);
  std::uint32_t total = 0;
  for (std::size_t at = 0; at < job.answers; ++at) total += job.weights[at];

  Finds finds(job, total, found);
  Shorts earlier[most_paired_answers];
  for (std::size_t guess = 0; guess < job.guesses && finds.wants_more(); guess += lanes) {
    const std::uint64_t wanted = legal_lanes<lanes>(job, guess);
    if (wanted == 0) continue;
    const std::size_t offset = guess * sizeof(std::uint16_t);
    const Ints most_hidden = Ints{} + finds.may_hide();
    Ints even{};
    Ints odd{};
    std::size_t at = 0;
    for (; at < job.answers; ++at) {
      __builtin_prefetch(job.rows[at] + offset + fetch_ahead);
      const Shorts own = earlier[at] = load<Shorts>(job.rows[at] + offset);
      Shorts seen{};
#pragma GCC unroll 4
      for (std::size_t other = 0; other < at; ++other) seen |= Shorts(own == earlier[other]);
      even += -(Ints(seen) & 1) & job.weights[at];
      odd += -(Ints(seen) >> 31) & job.weights[at];
      if (at % 4 == 3 && !any_lane((even <= most_hidden) | (odd <= most_hidden))) break;
    }
    if (at < job.answers) continue;
    for_each_lane(wanted, [&](std::size_t lane) {
      finds.offer(guess + lane, lane % 2 == 0 ? even[lane / 2] : odd[lane / 2]);
    });
  }
  return finds.count();
}

}  // namespace

std::size_t find_next_wins(const NextWinsJob& job, ColumnWins* found) {
  if (job.weights != nullptr) return weigh_groups(job, found);
  if (job.code_bytes == 2) return count_groups<Shorts, std::uint16_t>(job, found);
  // Counting codes takes about 90 operations an answer, and pairs one for each other answer.
  constexpr std::size_t few = 112;
  return job.answers <= few ? count_groups<Bytes, std::uint8_t>(job, found)
                            : count_codes(job, found);
}

}  // namespace sutomgrep::SUTOMGREP_ISA
