#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/clue.hpp"

namespace sutomgrep {

/// Clues compiled into one lookahead-free RE2 pattern, plus letter-count checks.
/// Threads may share a Matcher, but run faster with one each.
class Matcher {
 public:
  /// Throws Contradiction, or Error beyond `max_clues`. The alphabet is for clues that name none.
  explicit Matcher(const Clues& clues, Alphabet alphabet = {});
  Matcher(Matcher&&) noexcept;
  Matcher& operator=(Matcher&&) noexcept;
  ~Matcher();

  /// Whether a word fits every clue, in any spelling. What is not a word fits none.
  [[nodiscard]] bool fits(std::string_view word) const;

  /// The RE2 pattern, over folded words.
  [[nodiscard]] std::string pattern() const;

  /// What is checked after the pattern, such as "A >= 1", "S == 1", "ties as in 12.21" or
  /// "matches q[^u]".
  [[nodiscard]] std::vector<std::string> count_checks() const;

 private:
  struct Compiled;
  std::unique_ptr<const Compiled> compiled_;
};

}  // namespace sutomgrep
