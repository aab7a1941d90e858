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

/// Decides a word: RE2 for the places, the stars and the player's own regexes, beside the counts,
/// the ties and the exclusions. RE2 takes a lock for each match, so every thread has a Judge of its
/// own.
class Judge {
 public:
  Judge(const Constraints& constraints, const Clues& clues);

  /// For a Word.
  [[nodiscard]] bool fits(std::string_view word) const;
  [[nodiscard]] Alphabet alphabet() const { return alphabet_; }
  [[nodiscard]] const std::string& pattern() const { return patterns_.front().pattern(); }
  [[nodiscard]] std::vector<std::string> describe_checks() const;

 private:
  [[nodiscard]] bool has_right_counts(std::string_view word) const;

  std::list<RE2> patterns_;  // The places come first.
  Alphabet alphabet_;
  std::vector<CountCheck> counts_;
  std::optional<Blanks> blanks_;
  bool places_are_open_ = false;  // Only the player's regexes say anything, so they alone are run.
  bool is_distinct_ = false;
  std::list<PlayerRegex> matches_;
  std::vector<std::pair<Wildcards, std::string>> ties_;  // Each with its text.
  Clues exclusions_;
};

}  // namespace sutomgrep
