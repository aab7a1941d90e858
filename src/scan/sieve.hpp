#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "compile/match_hints.hpp"
#include "scan/sieve_kernel.hpp"

namespace sutomgrep {

/// The prefilter. It skips only lines that cannot fit, whatever their encoding and layout.
class Sieve {
 public:
  Sieve(const MatchHints& hints, Isa isa);

  /// Replaces `offsets` with at least one for each line that may fit, in order.
  void sift(std::string_view lines, std::vector<std::uint32_t>& offsets) const;

  /// A second look, once a line is folded: whether its word has the letters that were found.
  [[nodiscard]] bool passes(std::string_view word) const { return (found_ & ~set_of(word)) == 0; }

 private:
  LetterSet found_ = 0;
  SievePlan plan_{};
  Isa isa_;
};

}  // namespace sutomgrep
