#include "lexicon/loaded_list.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "lexicon/built_in.hpp"
#include "list/entries.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"

namespace sutomgrep {

namespace {

/// A folded word, with a byte for each letter.
class Numbered {
 public:
  Numbered(std::string_view word, Alphabet alphabet) {
    std::size_t size = 0;
    while (!word.empty() && size < max_word_length) {
      numbers_[size++] = static_cast<char>(letter_of(take_character(word), alphabet));
    }
    size_ = size;
  }

  [[nodiscard]] std::string_view bytes() const { return {numbers_.data(), size_}; }

 private:
  std::array<char, max_word_length> numbers_{};
  std::size_t size_;
};

[[noreturn]] void refuse_empty(const std::string& name) {
  fail(ErrorCode::no_words, "{list} holds no word: give a list with one word a line",
       fact<"list">(name));
}

}  // namespace

LoadedList::LoadedList(const ListSource& source, const ListOptions& options)
    : alphabet_(options.alphabet) {
  EntryReader entries(source, options);
  is_weighted_ = entries.has_weights();
  while (entries.next()) {
    if (!entries.word().empty()) add(entries.word(), entries.text(), entries.weight());
  }
  if (least_weight_ == HUGE_VAL) refuse_empty(entries.name());
}

LoadedList::LoadedList(Language language, Alphabet alphabet)
    : alphabet_(alphabet), is_weighted_(true) {
  Word word;
  for (std::size_t length = 1; length <= max_word_length; ++length) {
    for_each_built_in(language, Weighing::usual, length, "", [&](const BuiltInSpelling& spelling) {
      if (fold_into(spelling.text, word, alphabet)) add(word, spelling.text, spelling.weight);
    });
  }
  if (least_weight_ == HUGE_VAL) refuse_empty(ListSource::built_in(language).name);
}

void LoadedList::add(std::string_view word, std::string_view spelling, double weight) {
  const Numbered numbered(word, alphabet_);
  Shelf& shelf = shelves_[numbered.bytes().size()];
  shelf.words += numbered.bytes();
  shelf.spellings += spelling;
  shelf.spelling_ends.push_back(static_cast<std::uint32_t>(shelf.spellings.size()));
  if (is_weighted_) shelf.weights.push_back(weight);
  least_weight_ = std::min(least_weight_, weight);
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
  const Numbered start(prefix, alphabet_);
  std::unordered_set<std::string_view> different;
  const std::string_view words = shelves_[length].words;
  for (std::size_t at = 0; at < words.size() && different.size() <= count; at += length) {
    if (words.substr(at, length).starts_with(start.bytes())) {
      different.insert(words.substr(at, length));
    }
  }
  return different.size() > count;
}

void LoadedList::for_each(
    std::size_t length, std::string_view prefix,
    const std::function<void(std::string_view, std::string_view, double)>& visit) const {
  if (length > max_word_length || letter_count(prefix) > length) return;
  Word word;
  const Shelf& shelf = shelves_[length];
  for (const std::uint32_t row : rows_starting(length, Numbered(prefix, alphabet_).bytes())) {
    word.clear();
    for (const char number : std::string_view(shelf.words).substr(row * length, length)) {
      append_utf8(capital_of(static_cast<Letter>(number), alphabet_), word);
    }
    const std::uint32_t start = row == 0 ? 0 : shelf.spelling_ends[row - 1];
    visit(word, std::string_view(shelf.spellings).substr(start, shelf.spelling_ends[row] - start),
          is_weighted_ ? shelf.weights[row] : 1);
  }
}

}  // namespace sutomgrep
