// Where the weight of a line comes from, and which lines --min-weight and --common keep.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "list/list_reader.hpp"
#include "sutomgrep/lexicon.hpp"

namespace sutomgrep {

/// Looks words up in a list. Those that start alike are read together, which is few words for a
/// short search, and few reads for a long one. Each thread needs its own.
class WeightFinder {
 public:
  WeightFinder(Lexicon list, Alphabet alphabet) : list_(std::move(list)), alphabet_(alphabet) {}

  [[nodiscard]] const Lexicon& list() const { return list_; }

  /// The greatest weight of a word's lines, or of those with this spelling. 0 if there is none.
  double weight_of(std::string_view word, std::string_view spelling = {});
  /// Whether the list has the word, and does not call it obscure.
  bool is_common(std::string_view word);

 private:
  std::span<const Entry> lines_of(std::string_view word);

  Lexicon list_;
  Alphabet alphabet_;
  std::map<std::pair<std::size_t, std::string>, std::vector<Entry>> neighbours_;
};

/// Weighs the lines of one list, as its ListOptions say. Each thread needs its own copy.
class Weigher {
 public:
  /// These throw Error if a least weight is asked of a list that has no weights.
  Weigher(ListReader& list, const ListOptions& options);
  Weigher(Language built_in, const ListOptions& options);

  /// The other list that gives the weights, if the list does not use its own.
  [[nodiscard]] const Lexicon* lender() const { return lender_ ? &lender_->list() : nullptr; }

  /// `own` is the weight in the line's own column, if it has one.
  std::optional<double> weigh(std::string_view word, std::string_view spelling,
                              std::optional<double> own);

  /// Whether the weight that `weigh` gave is the lender's for another spelling of the word.
  bool is_rare_spelling(std::string_view word, std::string_view spelling,
                        std::optional<double> weight);

  /// Whether a line is heavy enough and common enough.
  bool keeps(std::string_view word, std::optional<double> weight);

 private:
  std::optional<WeightFinder> lender_;
  bool is_by_spelling_ = false;  // The lender is the list itself, so each spelling has its weight.
  std::optional<double> min_weight_;
  std::optional<WeightFinder> common_words_;
};

}  // namespace sutomgrep
