#include "scan/judge.hpp"

#include <algorithm>

#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
Judge::Judge(const Constraints& constraints, const Clues& clues)
    : places_(search_pattern(constraints), options_for_words(constraints.alphabet)),
      alphabet_(constraints.alphabet),
      counts_(count_checks(constraints)),
      blanks_(constraints.blanks),
      places_are_open_(constraints == Constraints(alphabet_) &&
                       std::ranges::count(clues, Clue::Kind::match, &Clue::kind) > 0) {
  if (!places_.ok()) {
    fail(ErrorCode::regex_too_large, "RE2 refused {pattern}: {cause}",
         fact<"pattern">(places_.pattern()), fact<"cause">(places_.error()));
  }
  for (const Clue& clue : clues) {
    if (clue.kind() == Clue::Kind::match) matches_.emplace_back(clue.text(), alphabet_);
    if (clue.kind() == Clue::Kind::exclude) exclusions_.push_back(clue);
  }
}

bool Judge::fits(std::string_view word) const {
  const auto matches = [&](const PlayerRegex& regex) { return regex.matches(word); };
  const auto excludes = [&](const Clue& clue) {
    return std::ranges::binary_search(clue.excluded(), word);
  };
  return std::ranges::all_of(matches_, matches) &&
         (places_are_open_ ? is_word(word, alphabet_)
                           : places_.Match({word.data(), word.size()}, 0, word.size(),
                                           RE2::ANCHOR_BOTH, nullptr, 0)) &&
         has_right_counts(word) && std::ranges::none_of(exclusions_, excludes);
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
    if (most != no_ceiling && !from_rack) lines.push_back(fmt::format("{} <= {}", letter, most));
  }
  if (blanks_) {
    std::string tiles;
    for (const Letter letter : letters_of(alphabet_)) {
      tiles += to_utf8(std::u32string(blanks_->tiles[letter], capital_of(letter, alphabet_)));
    }
    lines.push_back(fmt::format("letters beyond {} <= {}", tiles, blanks_->count));
  }
  for (const PlayerRegex& regex : matches_) {
    lines.push_back("matches " + printable(regex.compiled().pattern()));
  }
  for (const Clue& clue : exclusions_) lines.push_back("not in " + printable(clue.text()));
  return lines;
}

}  // namespace sutomgrep
