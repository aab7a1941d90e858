#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sutomgrep/lexicon.hpp"

namespace sutomgrep {

/// Looks words up in a list. Those that start alike are read together, which is few words for a
/// short search, and few reads for a long one.
class WeightFinder {
 public:
  explicit WeightFinder(Lexicon list) : list_(std::move(list)) {}

  const Entry* find(std::string_view word) {
    if (word.empty()) return nullptr;
    const std::string_view prefix = word.substr(0, 3);
    const auto [known, is_new] = neighbours_.try_emplace({word.size(), std::string(prefix)});
    std::vector<Entry>& entries = known->second;
    if (is_new) {
      entries = list_.words(word.size(), prefix);
      std::ranges::sort(entries, {}, &Entry::word);
    }
    const auto entry = std::ranges::lower_bound(entries, word, {}, &Entry::word);
    return entry != entries.end() && entry->word == word ? &*entry : nullptr;
  }

 private:
  Lexicon list_;
  std::map<std::pair<std::size_t, std::string>, std::vector<Entry>> neighbours_;
};

}  // namespace sutomgrep
