#include "scan/judge.hpp"

#include <algorithm>

#include "base/fail.hpp"

namespace sutomgrep {
namespace {

RE2::Options byte_options() {
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  return options;
}

}  // namespace

Judge::Judge(const Constraints& constraints)
    : places_(search_pattern(constraints), byte_options()),
      counts_(count_checks(constraints)),
      blanks_(constraints.blanks) {
  if (!places_.ok()) fail("RE2 refused {}: {}", places_.pattern(), places_.error());
}

bool Judge::fits(std::string_view word) const {
  if (!places_.Match({word.data(), word.size()}, 0, word.size(), RE2::ANCHOR_BOTH, nullptr, 0)) {
    return false;
  }
  if (counts_.empty() && !blanks_) return true;
  const LetterCounts copies(word);
  const auto holds = [&](const CountCheck& check) {
    return copies[check.letter] >= check.at_least && copies[check.letter] <= check.at_most;
  };
  return std::ranges::all_of(counts_, holds) &&
         (!blanks_ || blanks_->needed_for(copies) <= blanks_->count);
}

std::vector<std::string> Judge::describe_counts() const {
  std::vector<std::string> lines;
  for (const auto& [letter, least, most] : counts_) {
    if (least == most) {
      lines.push_back(fmt::format("{} == {}", letter, least));
      continue;
    }
    if (least > 0) lines.push_back(fmt::format("{} >= {}", letter, least));
    // The check on blanks, below, says all that a rack's ceilings do.
    const bool from_rack = blanks_ && most == blanks_->tiles[letter] + blanks_->count;
    if (most != no_ceiling && !from_rack) lines.push_back(fmt::format("{} <= {}", letter, most));
  }
  if (blanks_) {
    std::string tiles;
    for (const char letter : alphabet) tiles.append(blanks_->tiles[letter], letter);
    lines.push_back(fmt::format("letters beyond {} <= {}", tiles, blanks_->count));
  }
  return lines;
}

}  // namespace sutomgrep
