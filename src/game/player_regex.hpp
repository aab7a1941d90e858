// The regex that a player gives to --match.
#pragma once

#include <re2/re2.h>

#include <string>
#include <string_view>

namespace sutomgrep {

/// The regex with its accents and ligatures folded, as words are.
/// Throws an Error that names the cause if RE2 refuses it.
std::string read_player_regex(std::string_view typed);

/// Such a regex, compiled. It ignores case, and may match any part of a Word.
class PlayerRegex {
 public:
  explicit PlayerRegex(std::string_view regex);

  [[nodiscard]] bool matches(std::string_view word) const {
    return regex_.Match({word.data(), word.size()}, 0, word.size(), RE2::UNANCHORED, nullptr, 0);
  }

  [[nodiscard]] const RE2& compiled() const { return regex_; }

 private:
  RE2 regex_;
};

}  // namespace sutomgrep
