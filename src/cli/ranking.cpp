#include "cli/ranking.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "text/prose.hpp"

namespace sutomgrep::cli {

void Ranking::add(std::string_view file, const Match& match) {
  bytes_ += match.line.size();
  if (matches_.size() == max_list_words || bytes_ > max_list_bytes) {
    fail("--rank holds at most {} and {} MiB: narrow the clues, or drop --rank",
         counted(max_list_words, "match", "matches"), max_list_bytes >> 20);
  }
  auto& word = *totals_.try_emplace(Word(match.word), 0).first;
  double among_spellings = 0;
  if (match.weight) {
    word.second += among_spellings = *match.weight;
  } else if (const Entry* entry = find_weighed(match.word)) {
    word.second = entry->weight;
    among_spellings = entry->spelling == match.spelling ? 1 : 0;
  }
  matches_.push_back({file, std::string(match.line), std::string(match.spelling), match.line_number,
                      &word, among_spellings});
}

void Ranking::replay(const std::function<bool(std::string_view, const Match&)>& take) {
  std::ranges::stable_sort(matches_, std::greater(), [](const Ranked& match) {
    return std::pair(match.word->second, match.among_spellings);
  });
  for (const Ranked& match : matches_) {
    const auto& [word, weight] = *match.word;
    if (!take(match.file, {match.line, match.spelling, word, match.line_number, weight})) return;
  }
}

const Entry* Ranking::find_weighed(std::string_view word) {
  if (word.empty()) return nullptr;
  // Neighbours are read together: few enough for a short search, and few reads for a long one.
  const std::string_view prefix = word.substr(0, 3);
  const auto [known, is_new] = neighbours_.try_emplace({word.size(), std::string(prefix)});
  std::vector<Entry>& entries = known->second;
  if (is_new) {
    entries = weights_.words(word.size(), prefix);
    std::ranges::sort(entries, {}, &Entry::word);
  }
  const auto entry = std::ranges::lower_bound(entries, word, {}, &Entry::word);
  return entry != entries.end() && entry->word == word ? &*entry : nullptr;
}

}  // namespace sutomgrep::cli
