#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "sutomgrep/lexicon.hpp"
#include "sutomgrep/search.hpp"

namespace sutomgrep::cli {

/// Holds a search's matches, to give them back the likeliest first.
class Ranking {
 public:
  /// A match with no weight of its own takes that of its word in this list.
  explicit Ranking(Lexicon weights) : weights_(std::move(weights)) {}

  /// The file's name must outlive the ranking. Throws Error past `max_list_words`.
  void add(std::string_view file, const Match& match);

  /// Stops when `take` returns false. Each match has the weight of all its word's rows.
  void replay(const std::function<bool(std::string_view file, const Match&)>& take);

 private:
  struct Ranked {
    std::string_view file;
    std::string line;
    std::string spelling;
    std::uint64_t line_number;
    const std::pair<const Word, double>* word;  // In `totals_`.
    double among_spellings;
  };

  const Entry* find_weighed(std::string_view word);

  Lexicon weights_;
  std::map<std::pair<std::size_t, std::string>, std::vector<Entry>> neighbours_;
  std::unordered_map<Word, double> totals_;
  std::vector<Ranked> matches_;
  std::size_t bytes_ = 0;
};

}  // namespace sutomgrep::cli
