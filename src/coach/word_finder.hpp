#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "compile/compile.hpp"
#include "compile/match_hints.hpp"
#include "scan/judge.hpp"
#include "sutomgrep/coach.hpp"

namespace sutomgrep {

/// Runs clues over one of a setup's lists, and reads each board of it only once.
class WordFinder {
 public:
  WordFinder(const Setup& setup, const Lexicon& list) : setup_(setup), list_(list) {
    for (const std::string& word : setup.struck) struck_.insert(parse_word(word));
  }

  std::vector<Entry> fitting(const Clues& clues) {
    std::vector<Entry> words;
    const std::optional<Constraints> constraints = try_compile(clues);
    if (!constraints) return words;
    const Judge judge(*constraints, clues);
    const Constraints known = match_hints(*constraints, clues).constraints;
    const std::string initial = known.first_letter() ? letters_of(known.allowed[0]) : "";
    for (std::size_t length = known.min_length; length <= known.max_length; ++length) {
      std::ranges::copy_if(board(length, initial), std::back_inserter(words),
                           [&](const Entry& entry) { return judge.fits(entry.word); });
    }
    return words;
  }

  const std::vector<Entry>& board(std::size_t length, const std::string& initial) {
    const auto [known, is_new] = boards_.try_emplace({length, initial});
    std::vector<Entry>& words = known->second;
    if (!is_new) return words;
    words = list_.words(length, initial);
    std::erase_if(words, [&](const Entry& entry) { return struck_.contains(entry.word); });
    if (setup_.uniform) {
      for (Entry& entry : words) entry.weight = 1;
    }
    return words;
  }

 private:
  const Setup& setup_;
  const Lexicon& list_;
  std::unordered_set<Word> struck_;
  std::map<std::pair<std::size_t, std::string>, std::vector<Entry>> boards_;
};

inline std::vector<Entry> likeliest_first(std::vector<Entry> words) {
  std::ranges::stable_sort(words, std::greater(), &Entry::weight);
  return words;
}

inline double total_weight(const std::vector<Entry>& words) {
  double total = 0;
  for (const Entry& entry : words) total += entry.weight;
  return total;
}

}  // namespace sutomgrep
