// Runs the sieve's steps on a slab of text, hundreds of bytes at a time.
//
// Each byte first becomes a symbol, which is the same for e, E and é. Each step is then one pass
// over its streams. To move markers on by one letter is a shift. To move them along a run of
// letters is an addition, whose carry travels to the end of the run.
#include "scan/sieve_kernel.hpp"

#include "base/vector.hpp"

namespace sutomgrep::SUTOMGREP_ISA {
namespace {

/// A lane of a vector holds the bits of this many bytes.
constexpr std::size_t lane_bytes = 64;
constexpr std::size_t slab_lanes = sieve_slab_bytes / lane_bytes;
constexpr std::size_t slab_vectors = sieve_slab_bytes / vector_bytes;
constexpr std::size_t vector_lanes = vector_bytes / sizeof(std::uint64_t);

/// A page ahead, since the processor's own prefetcher stops at the end of each one.
constexpr std::size_t prefetch_bytes = 4096;

struct Stream {
  /// The bits of one vector of text, by its number.
  void put(std::size_t vector, std::uint64_t bits) {
    std::memcpy(reinterpret_cast<char*>(lanes) + vector * (vector_bytes / 8), &bits,
                vector_bytes / 8);
  }
  void set(std::size_t lane, Longs bits) { store(lanes + lane, bits); }
  [[nodiscard]] Longs at(std::size_t lane) const { return load<Longs>(lanes + lane); }
  /// The lanes that start one before these.
  [[nodiscard]] Longs before(std::size_t lane) const {
    return lane == 0 ? lanes_before(Longs{}, at(0)) : at(lane - 1);
  }
  /// As `at`, but each byte has the bit of the byte before it.
  [[nodiscard]] Longs moved_on(std::size_t lane) const {
    return at(lane) << 1 | before(lane) >> 63;
  }

  alignas(64) std::uint64_t lanes[slab_lanes];
};

/// Follows a sum from vector to vector. Adding a marker to the run of ones that it stands in clears
/// the rest of the run, but for its later markers. No word is longer than a lane, so a carry need
/// not pass through a whole one.
class Adder {
 public:
  /// The markers must be among the runs.
  Longs sum(Longs runs, Longs markers) {
    const Longs sum = runs + markers;
    const Longs earlier = carries_;
    carries_ = (markers | (runs & ~sum)) >> 63;
    return sum + lanes_before(earlier, carries_);
  }

  /// The markers, and all that follows each in a run of `letters`.
  Longs spread(Longs markers, Longs letters) {
    const Longs runs = markers | letters;
    return markers | (runs & ~sum(runs, markers));
  }

 private:
  Longs carries_{};
};

class Slab {
 public:
  explicit Slab(const char* text)
      : text_(text), fetched_(text + sieve_slab_bytes + prefetch_bytes) {}

  /// As a function of its own, GCC 12.2 takes this to have no effect, and drops the call.
  template <bool has_half_pages, std::size_t page_count = 1>
  [[gnu::always_inline]] void read(const SievePlan& plan) {
    if constexpr (page_count < most_pages) {
      if (plan.page_count > page_count) return read<has_half_pages, page_count + 1>(plan);
    }
    ByteTable symbols_of[page_count];
    Bytes keys[page_count];
    for (std::size_t page = 0; page < page_count; ++page) {
      symbols_of[page] = ByteTable(plan.pages[page].symbols);
      keys[page] = Bytes{} + plan.pages[page].key;
    }
    const char* const text = text_;
#pragma GCC unroll 2
    for (std::size_t vector = 0; vector < slab_vectors; ++vector) {
      const std::size_t at = vector * vector_bytes;
      __builtin_prefetch(text + at + prefetch_bytes);
      const auto bytes = load<Bytes>(text + at);
      const auto before = load<Bytes>(text + at - 1);
      // In UTF-8, only a tail is from 0x80 to 0xBF. One that follows ASCII is on no page.
      const Bytes lead = before > 0x80 ? before : Bytes{} + 0x80;
      const Bytes key = SignedBytes(bytes) < -0x40 ? lead : bytes & 0xC0;
      Bytes symbols{};
#pragma GCC unroll 8
      for (std::size_t page = 0; page < page_count; ++page) {
        symbols = key == keys[page] ? symbols_of[page].template by_low_bits<has_half_pages>(bytes)
                                    : symbols;
      }
      store(symbols_ + at, symbols);
      // The sum has its top bit set for the symbols from 0x10 up, which are those of letters.
      stream(StreamId::letters).put(vector, top_bits(add_saturated(symbols, Bytes{} + 0x70)));
      // A NUL counts as wide. Since it is no letter, it then makes its line odd.
      stream(StreamId::wide).put(vector, top_bits(Bytes(SignedBytes(bytes) <= 0)));
    }
  }

  void find_words() {
    using enum StreamId;
    fill(stream(gaps), [&](std::size_t lane) {
      const Longs letter = stream(letters).at(lane);
      const Longs is_wide = stream(wide).at(lane);
      stream(anywhere).set(lane, letter | ~is_wide);
      stream(leads).set(lane, is_wide & ~letter);
      return ~(letter | is_wide);
    });
    // The slab's last byte is taken to end no word. The next slab has it again.
    fill(stream(word_ends), [&](std::size_t lane) {
      const Longs letter = stream(letters).at(lane);
      // A lead that no letter completes is a ligature, a loose accent or another encoding.
      stream(odd).set(lane, stream(leads).moved_on(lane) & ~(stream(wide).at(lane) & letter));
      const Longs gap = stream(gaps).at(lane);
      const Longs later =
          lane + vector_lanes < slab_lanes ? stream(gaps).at(lane + 1) : lanes_after(gap, Longs{});
      const Longs ends = letter & (gap >> 1 | later << 63);
      stream(alive).set(lane, ends);
      return ends;
    });
  }

  /// Returns false once so few runs are alive that no further test would pay.
  bool run(const SieveStep& step) {
    using enum SieveStep::Kind;
    fetch_ahead();
    Stream& into = stream(step.into);
    const Stream& from = stream(step.from);
    const Stream& other = stream(step.other);
    switch (step.kind) {
      case find_symbol:
        find(into, [symbol = step.table[0]](Bytes symbols) { return equal_bits(symbols, symbol); });
        break;
      case find_set:
        find(into, [set = repeat_16(step.table)](Bytes symbols) {
          return common_bits(shuffled(set, symbols & 0x0F), symbols);
        });
        break;
      case take_one:
        move_by_one(into, from, other);
        break;
      case take_any:
        move_by_any(into, from, other);
        break;
      case skip_first:
        drop_first(into, from);
        break;
      case either:
        fill(into, [&](std::size_t lane) { return from.at(lane) | other.at(lane); });
        break;
      case both:
        fill(into, [&](std::size_t lane) { return from.at(lane) & other.at(lane); });
        break;
      case keep_if_few:
        if (busy_lanes(from) > step.too_few_lanes) break;
        end_test(from, Longs{});
        return false;
      case keep:
      case drop:
        end_test(from, step.kind == drop ? ~Longs{} : Longs{});
        return busy_lanes(stream(StreamId::alive)) > step.too_few_lanes;
    }
    return true;
  }

  std::size_t report(std::uint16_t* offsets) {
    std::size_t count = 0;
    for (std::size_t first = 0; first < slab_lanes; first += vector_lanes) {
      const Longs hits = stream(StreamId::alive).moved_on(first) | stream(StreamId::odd).at(first);
      if (common_bits(Bytes(hits), Bytes(hits)) == 0) continue;
      for (std::size_t lane = 0; lane < vector_lanes; ++lane) {
        const std::size_t start = (first + lane) * lane_bytes;
        if (start < sieve_overlap_bytes) continue;
        for (std::uint64_t bits = hits[lane]; bits != 0; bits &= bits - 1) {
          offsets[count++] = std::uint16_t(start + std::size_t(__builtin_ctzll(bits)));
        }
      }
    }
    return count;
  }

 private:
  Stream& stream(StreamId id) { return streams_[static_cast<std::size_t>(id)]; }

  template <typename Bits>
  [[gnu::always_inline]] static void fill(Stream& into, Bits bits_at) {
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < slab_lanes; lane += vector_lanes) {
      into.set(lane, bits_at(lane));
    }
  }

  /// The steps read no text, so each uses its time to fetch some of the next slab.
  void fetch_ahead() {
    constexpr std::size_t lines_in_flight = 12;  // As many as a core can wait for at once.
    if (fetched_ >= text_ + 2 * sieve_slab_bytes + prefetch_bytes) return;
#pragma GCC unroll 12
    for (std::size_t line = 0; line < lines_in_flight; ++line) {
      __builtin_prefetch(fetched_ + line * lane_bytes, 0, 2);
    }
    fetched_ += lines_in_flight * lane_bytes;
  }

  template <typename Test>
  [[gnu::always_inline]] void find(Stream& into, Test test) {
#pragma GCC unroll 16
    for (std::size_t vector = 0; vector < slab_vectors; ++vector) {
      into.put(vector, test(load<Bytes>(symbols_ + vector * vector_bytes)));
    }
  }

  /// The marker before a letter of two bytes is two bytes back. `into` may be `from`, so the last
  /// lanes go first.
  void move_by_one(Stream& into, const Stream& from, const Stream& letters) {
#pragma GCC unroll 32
    for (std::size_t left = slab_lanes; left > 0; left -= vector_lanes) {
      const std::size_t lane = left - vector_lanes;
      // A processor does more additions at once than shifts.
      const Longs twice = from.at(lane) + from.at(lane);
      const Longs carried = from.before(lane) >> 62;
      const Longs by_one = twice | carried >> 1;
      const Longs by_two = (twice + twice) | carried;
      const Longs wide = stream(StreamId::wide).at(lane);
      into.set(lane, letters.at(lane) & ((wide & by_two) | (~wide & by_one)));
    }
  }

  void move_by_any(Stream& into, const Stream& from, const Stream& letters) {
    Adder adder;
    fill(into, [&](std::size_t lane) {
      return adder.spread(from.at(lane), letters.at(lane) | stream(StreamId::leads).at(lane));
    });
  }

  void drop_first(Stream& into, const Stream& letters) {
    Adder adder;
    fill(into, [&](std::size_t lane) {
      return letters.at(lane) & adder.sum(~stream(StreamId::gaps).at(lane), letters.at(lane));
    });
  }

  void end_test(const Stream& markers, Longs flip) {
    Stream& alive = stream(StreamId::alive);
    Adder adder;
    fill(alive, [&](std::size_t lane) {
      const Longs marked = adder.spread(markers.at(lane), ~stream(StreamId::gaps).at(lane));
      return alive.at(lane) & (marked ^ flip);
    });
  }

  /// How many lanes have a bit set.
  static std::uint64_t busy_lanes(const Stream& bits) {
    Longs counts{};
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < slab_lanes; lane += vector_lanes) {
      counts += Longs(bits.at(lane) == 0);  // A true comparison is -1.
    }
    std::uint64_t count = slab_lanes;
    for (std::size_t lane = 0; lane < vector_lanes; ++lane) count += counts[lane];
    return count;
  }

  const char* text_;
  const char* fetched_;
  alignas(64) std::uint8_t symbols_[sieve_slab_bytes];
  Stream streams_[most_streams];
};

}  // namespace

std::size_t sift_slab(const SievePlan& plan, const char* slab, std::uint16_t* offsets) {
  Slab sifted(slab);
  plan.has_half_pages ? sifted.read<true>(plan) : sifted.read<false>(plan);
  sifted.find_words();
  for (std::size_t step = 0; step < plan.step_count; ++step) {
    if (!sifted.run(plan.steps[step])) break;
  }
  return sifted.report(offsets);
}

}  // namespace sutomgrep::SUTOMGREP_ISA
