// The sieve is the prefilter: it finds the few lines that are worth giving to RE2.
//
// It looks for a run of letters of the right length, in which each place passes a test. A test is a
// set of letters, and is looser than the clues wherever that is quicker.
//
// Its one invariant is that it never skips a line that fits, whatever the list's encoding and
// layout. So it also passes on each line with a byte that it does not understand. --verify checks
// this on every word.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "compile/match_hints.hpp"
#include "scan/sieve_kernel.hpp"
#include "text/folding.hpp"

namespace sutomgrep {

class Sieve {
 public:
  Sieve(const MatchHints& hints, Isa isa);

  /// Replaces `offsets` with at least one for each line that may fit, in order.
  void sift(std::string_view lines, std::vector<std::uint32_t>& offsets) const;

  /// A second look, once a line is folded: whether its word has the letters that were found.
  [[nodiscard]] bool passes(std::string_view word) const {
    return (found_ & ~set_of(word, alphabet_)) == 0;
  }

 private:
  Alphabet alphabet_;
  LetterSet found_ = 0;
  SievePlan plan_{};
  Isa isa_;
};

}  // namespace sutomgrep
