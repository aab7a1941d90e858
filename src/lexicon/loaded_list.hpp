#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/list.hpp"
#include "sutomgrep/word.hpp"

namespace sutomgrep {

/// A list from a file, packed by length: it may have millions of words, and a game needs one frame
/// of them. Threads may share it.
class LoadedList {
 public:
  /// Throws Error, as Lexicon does.
  LoadedList(const ListSource& source, const ListOptions& options);
  LoadedList(Language language, Alphabet alphabet);

  [[nodiscard]] bool is_weighted() const { return is_weighted_; }
  [[nodiscard]] double least_weight() const { return least_weight_; }

  /// Calls `visit(word, spelling, weight)` for each row of this length that starts with `prefix`,
  /// in the list's order.
  void for_each(std::size_t length, std::string_view prefix,
                const std::function<void(std::string_view, std::string_view, double)>& visit) const;

  [[nodiscard]] bool has_more_than(std::size_t count, std::size_t length,
                                   std::string_view prefix) const;

 private:
  /// The rows of one length.
  struct Shelf {
    std::string words;  // Folded, with a byte for each letter: its number.
    std::string spellings;
    std::vector<std::uint32_t> spelling_ends;
    std::vector<double> weights;  // None in a list that has none.

    // The rows in alphabetical order. A frame needs no order, so only the first look-up sorts them.
    mutable std::once_flag sorting;
    mutable std::vector<std::uint32_t> sorted;
  };

  void add(std::string_view word, std::string_view spelling, double weight);
  [[nodiscard]] std::vector<std::uint32_t> rows_starting(std::size_t length,
                                                         std::string_view prefix) const;

  std::array<Shelf, max_word_length + 1> shelves_;
  Alphabet alphabet_;
  bool is_weighted_ = false;
  double least_weight_ = HUGE_VAL;
};

}  // namespace sutomgrep
