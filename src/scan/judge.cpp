#include "scan/judge.hpp"

#include <algorithm>

#include "compile/ties.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/quote.hpp"

namespace sutomgrep {

Judge::Judge(const Constraints& constraints, const Clues& clues)
    : alphabet_(constraints.alphabet),
      counts_(count_checks(constraints)),
      blanks_(constraints.blanks) {
  const std::vector<Wildcards> wildcards = wildcards_among(clues);
  for (const std::string& pattern : search_patterns(constraints, wildcards)) {
    const RE2& regex = patterns_.emplace_back(pattern, options_for_words(alphabet_));
    if (regex.ok()) continue;
    fail(ErrorCode::regex_too_large, "RE2 refused {pattern}: {cause}", fact<"pattern">(pattern),
         fact<"cause">(regex.error()));
  }
  for (const Clue& clue : clues) {
    if (clue.kind() == Clue::Kind::match) matches_.emplace_back(clue.text(), alphabet_);
    if (clue.is_list()) exclusions_.push_back(clue);
    if (clue.kind() == Clue::Kind::distinct) is_distinct_ = true;
    if (const Wildcards pattern(clue); pattern.has_ties()) {
      ties_.emplace_back(pattern, value_of(clue));
    }
  }
  places_are_open_ =
      constraints == Constraints(alphabet_) && wildcards.empty() && !matches_.empty();
}

bool Judge::fits(std::string_view word) const {
  const auto matches_whole = [&](const RE2& regex) {
    return regex.Match({word.data(), word.size()}, 0, word.size(), RE2::ANCHOR_BOTH, nullptr, 0);
  };
  const auto matches = [&](const PlayerRegex& regex) { return regex.matches(word); };
  const auto holds = [&](const auto& ties) { return fits_pattern(word, ties.first, alphabet_); };
  const auto excludes = [&](const Clue& clue) { return clue.rules_out(word); };
  // The checks take less time than RE2, and are what the sieve has seen least of.
  return has_right_counts(word) && std::ranges::all_of(ties_, holds) &&
         std::ranges::all_of(matches_, matches) &&
         (places_are_open_ || std::ranges::all_of(patterns_, matches_whole)) &&
         std::ranges::none_of(exclusions_, excludes);
}

bool Judge::has_right_counts(std::string_view word) const {
  if (counts_.empty() && !blanks_) return true;
  const LetterCounts copies = counts_of(word, alphabet_);
  const auto holds = [&](const CountCheck& check) {
    return copies[check.letter] >= check.at_least && copies[check.letter] <= check.at_most;
  };
  return std::ranges::all_of(counts_, holds) &&
         (!blanks_ || blanks_->needed_for(copies) <= blanks_->count);
}

std::vector<std::string> Judge::describe_checks() const {
  std::vector<std::string> lines;
  for (const auto& [counted, least, most] : counts_) {
    const std::string letter = spell(counted, alphabet_);
    if (least == most) {
      lines.push_back(fmt::format("{} == {}", letter, least));
      continue;
    }
    if (least > 0) lines.push_back(fmt::format("{} >= {}", letter, least));
    // The check on blanks, below, says all that a rack's ceilings do.
    const bool from_rack = blanks_ && most == blanks_->tiles[counted] + blanks_->count;
    if (most != no_ceiling && !from_rack && (!is_distinct_ || most != 1)) {
      lines.push_back(fmt::format("{} <= {}", letter, most));
    }
  }
  if (is_distinct_) lines.emplace_back("each letter <= 1");
  if (blanks_) {
    lines.push_back(
        fmt::format("letters beyond {} <= {}", spell(blanks_->tiles, alphabet_), blanks_->count));
  }
  for (const RE2& regex : patterns_) {
    if (&regex != &patterns_.front()) lines.push_back("matches " + regex.pattern());
  }
  for (const auto& [pattern, text] : ties_) lines.push_back("ties as in " + text);
  for (const PlayerRegex& regex : matches_) {
    lines.push_back("matches " + printable(regex.compiled().pattern()));
  }
  for (const Clue& clue : exclusions_) lines.push_back("not in " + printable(clue.text()));
  return lines;
}

}  // namespace sutomgrep
