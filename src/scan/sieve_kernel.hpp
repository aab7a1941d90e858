// The sieve's machine, which works on streams: a stream has one bit for each byte of a slab of
// text. This is the technique of Parabix (Cameron and others, "Bitwise data parallelism in regular
// expression matching").
//
// A letter's bit is at its last byte. Some streams say what the text is, such as "a vowel". The
// others are markers, which say "the test has been met up to here" and are moved along each word.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/isa.hpp"

namespace sutomgrep {

/// A slab, its symbols and a few dozen streams fit in a first cache of 48 KiB.
inline constexpr std::size_t sieve_slab_bytes = 8192;
/// Each slab starts with the end of the one before, so that it sees whole each word that ends in
/// it. The longest word is 64 bytes, and one more shows where it starts.
inline constexpr std::size_t sieve_overlap_bytes = 128;

/// The streams that are there before the first step. The steps number their own from `first_free`.
enum class StreamId : std::uint8_t {
  anywhere,   ///< every byte that is not in `leads`
  letters,    ///< each letter that is understood
  gaps,       ///< what is no part of a word, and so where a word may start
  word_ends,  ///< the last letter of each run
  wide,       ///< beyond ASCII
  leads,      ///< beyond ASCII, where no letter ends
  alive,      ///< the ends of the runs that have passed every test so far
  odd,        ///< on lines that pass whatever the tests say
  first_free,
};
inline constexpr std::size_t most_streams = 96;

/// The symbol of a letter has its number modulo 16 in the low four bits, and one of the high four
/// set for the rest. A table of 16 bytes can thus hold any set of letters.
inline constexpr std::uint8_t no_symbol = 0;
inline constexpr std::uint8_t joiner_symbol = 1;
inline constexpr std::uint8_t letter_symbol_bits = 0xF0;

/// The symbols of the 64 characters that differ only in their last six bits.
struct SievePage {
  std::uint8_t key;  ///< their first byte in UTF-8; in ASCII, that of the first of them
  std::uint8_t symbols[64];
};
inline constexpr std::size_t most_pages = 8;

struct SieveStep {
  enum class Kind : std::uint8_t {
    find_symbol,  ///< `into` is where `table[0]` stands
    find_set,     ///< `into` is where a letter of `table` stands
    take_one,     ///< `into` is the markers of `from`, moved on by one letter of `other`
    take_any,     ///< as `take_one`, by any number of letters, or none
    skip_first,   ///< `into` is the letters of `from`, but for the first in each word
    either,       ///< `into` is `from` or `other`
    both,         ///< `into` is `from` and `other`
    keep,         ///< a test ends: only the words that have a marker of `from` stay alive
    drop,         ///< as `keep`, for the words that have no marker
    /// Within a test: if `from` has markers in `too_few_lanes` or fewer, this is a `keep` and the
    /// last step. Few words start with PAY, so most slabs need no more of `PAYE*E#.#`.
    keep_if_few,
  };

  Kind kind;
  StreamId into;
  StreamId from;
  StreamId other;
  std::uint8_t table[16];
  /// The steps that follow are not worth their time unless more lanes than this, of 64 bytes each,
  /// have a word that may still fit.
  std::uint8_t too_few_lanes = 0;
};

struct SievePlan {
  const SievePage* pages;
  std::size_t page_count;
  /// Whether each page's small letters mirror its capitals, which halves the look-ups.
  bool has_half_pages;
  const SieveStep* steps;
  std::size_t step_count;
};

/// Writes the offset of some bytes of each line that may fit, its terminator included, but for
/// those in the overlap. It also reads the byte before the slab. Returns how many it wrote.
SUTOMGREP_DECLARE_KERNEL(std::size_t sift_slab(const SievePlan& plan, const char* slab,
                                               std::uint16_t* offsets))

}  // namespace sutomgrep
