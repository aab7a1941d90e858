#pragma once

#include <re2/re2.h>

#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compile/pattern.hpp"
#include "game/player_regex.hpp"
#include "sutomgrep/clue.hpp"

namespace sutomgrep {

/// Decides a word: RE2 for the places and the player's own regexes, then the counts and the
/// exclusions. RE2 takes a lock for each match, so every thread has a Judge of its own.
class Judge {
 public:
  Judge(const Constraints& constraints, const Clues& clues);

  [[nodiscard]] bool fits(std::string_view word) const;
  [[nodiscard]] Alphabet alphabet() const { return alphabet_; }
  [[nodiscard]] const std::string& pattern() const { return places_.pattern(); }
  [[nodiscard]] std::vector<std::string> describe_checks() const;

 private:
  [[nodiscard]] bool has_right_counts(std::string_view word) const;

  RE2 places_;
  Alphabet alphabet_;
  std::vector<CountCheck> counts_;
  std::optional<Blanks> blanks_;
  bool places_are_open_;  // Only the player's regexes say anything, so they alone are run.
  std::list<PlayerRegex> matches_;
  Clues exclusions_;
};

}  // namespace sutomgrep
