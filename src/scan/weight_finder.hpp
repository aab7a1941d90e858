#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sutomgrep/lexicon.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {

/// Looks words up in a list. Those that start alike are read together, which is few words for a
/// short search, and few reads for a long one.
class WeightFinder {
 public:
  WeightFinder(Lexicon list, Alphabet alphabet) : list_(std::move(list)), alphabet_(alphabet) {}

  const Entry* find(std::string_view word) {
    if (word.empty() || list_.alphabet() != alphabet_) return nullptr;
    const std::size_t length = letter_count(word);
    const std::string_view prefix = first_characters(word, 3);
    const auto [known, is_new] = neighbours_.try_emplace({length, std::string(prefix)});
    std::vector<Entry>& entries = known->second;
    if (is_new) {
      entries = list_.words(length, prefix);
      std::ranges::sort(entries, {}, &Entry::word);
    }
    const auto entry = std::ranges::lower_bound(entries, word, {}, &Entry::word);
    return entry != entries.end() && entry->word == word ? &*entry : nullptr;
  }

 private:
  Lexicon list_;
  Alphabet alphabet_;
  std::map<std::pair<std::size_t, std::string>, std::vector<Entry>> neighbours_;
};

}  // namespace sutomgrep
