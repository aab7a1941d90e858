#include "lexicon/loaded_list.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "list/entries.hpp"
#include "text/fail.hpp"

namespace sutomgrep {

LoadedList::LoadedList(const ListSource& source, const ListOptions& options) {
  EntryReader entries(source, options);
  is_weighted_ = entries.has_weights();
  bool has_words = false;
  while (entries.next()) {
    if (entries.word().empty()) continue;
    Shelf& shelf = shelves_[entries.word().size()];
    shelf.words += entries.word();
    shelf.spellings += entries.text();
    shelf.spelling_ends.push_back(static_cast<std::uint32_t>(shelf.spellings.size()));
    const double weight = entries.weight();
    if (is_weighted_) shelf.weights.push_back(weight);
    least_weight_ = std::min(least_weight_, weight);
    has_words = true;
  }
  if (!has_words) {
    fail(ErrorCode::no_words, "{list} holds no word: give a list with one word a line",
         entries.name());
  }
}

std::vector<std::uint32_t> LoadedList::rows_starting(std::size_t length,
                                                     std::string_view prefix) const {
  const Shelf& shelf = shelves_[length];
  const auto start_of = [&](std::size_t size) {
    return [&shelf, length, size](std::uint32_t row) {
      return std::string_view(&shelf.words[row * length], size);
    };
  };
  std::vector<std::uint32_t> rows;
  if (prefix.size() <= 1) {
    for (std::uint32_t row = 0; row < shelf.spelling_ends.size(); ++row) {
      if (start_of(prefix.size())(row) == prefix) rows.push_back(row);
    }
    return rows;
  }
  std::call_once(shelf.sorting, [&] {
    shelf.sorted.resize(shelf.spelling_ends.size());
    std::iota(shelf.sorted.begin(), shelf.sorted.end(), 0);
    std::ranges::stable_sort(shelf.sorted, {}, start_of(length));
  });
  rows.assign(std::ranges::lower_bound(shelf.sorted, prefix, {}, start_of(prefix.size())),
              std::ranges::upper_bound(shelf.sorted, prefix, {}, start_of(prefix.size())));
  std::ranges::sort(rows);
  return rows;
}

bool LoadedList::has_more_than(std::size_t count, std::size_t length,
                               std::string_view prefix) const {
  if (length > max_word_length || shelves_[length].spelling_ends.size() <= count) return false;
  std::unordered_set<std::string_view> different;
  const std::string_view words = shelves_[length].words;
  for (std::size_t at = 0; at < words.size() && different.size() <= count; at += length) {
    if (words.substr(at, length).starts_with(prefix)) different.insert(words.substr(at, length));
  }
  return different.size() > count;
}

void LoadedList::for_each(
    std::size_t length, std::string_view prefix,
    const std::function<void(std::string_view, std::string_view, double)>& visit) const {
  if (length > max_word_length || prefix.size() > length) return;
  const Shelf& shelf = shelves_[length];
  for (const std::uint32_t row : rows_starting(length, prefix)) {
    const std::uint32_t start = row == 0 ? 0 : shelf.spelling_ends[row - 1];
    visit(std::string_view(shelf.words).substr(row * length, length),
          std::string_view(shelf.spellings).substr(start, shelf.spelling_ends[row] - start),
          is_weighted_ ? shelf.weights[row] : 1);
  }
}

}  // namespace sutomgrep
