#include "sutomgrep/lexicon.hpp"

#include <algorithm>
#include <unordered_map>

#include "lexicon/built_in.hpp"
#include "lexicon/loaded_list.hpp"
#include "text/fail.hpp"

namespace sutomgrep {
namespace {

/// One entry for each word, under its heaviest spelling. With no weights, a word counts once.
/// In a sorted list, the spellings of a word stand together and need no table to be found.
std::vector<Entry> merge_spellings(std::vector<Entry> spellings, bool weighted, bool is_sorted) {
  std::unordered_map<Word, std::size_t> index_of_word(is_sorted ? 0 : spellings.size());
  std::vector<Entry> entries;
  entries.reserve(spellings.size());
  std::vector<double> heaviest;
  for (Entry& next : spellings) {
    const bool repeats_last = !entries.empty() && entries.back().word == next.word;
    const std::size_t index =
        is_sorted ? entries.size() - (repeats_last ? 1 : 0)
                  : index_of_word.try_emplace(next.word, entries.size()).first->second;
    if (index == entries.size()) {
      heaviest.push_back(next.weight);
      entries.push_back(std::move(next));
    } else if (weighted) {
      Entry& entry = entries[index];
      entry.weight += next.weight;
      entry.is_doubtful = entry.is_doubtful && next.is_doubtful;
      entry.is_obscure = entry.is_obscure && next.is_obscure;
      if (next.weight > heaviest[index]) {
        heaviest[index] = next.weight;
        entry.spelling = std::move(next.spelling);
      }
    }
  }
  return entries;
}

void call_the_lighter_half_obscure(std::vector<Entry>& entries) {
  if (entries.empty()) return;
  std::vector<double> weights(entries.size());
  std::ranges::transform(entries, weights.begin(), &Entry::weight);
  const auto median = weights.begin() + std::ssize(weights) / 2;
  std::ranges::nth_element(weights, median);
  for (Entry& entry : entries) entry.is_obscure = entry.weight < *median;
}

}  // namespace

std::vector<Entry> likeliest_first(std::vector<Entry> words) {
  std::ranges::stable_sort(words, std::greater(), &Entry::weight);
  return words;
}

double total_weight(const std::vector<Entry>& words) {
  double total = 0;
  for (const Entry& entry : words) total += entry.weight;
  return total;
}

Lexicon::Lexicon(Language language) : language_(language) {}

Lexicon::Lexicon(Language language, Weighing weighing) : language_(language), weighing_(weighing) {}

Lexicon::Lexicon(const ListSource& source, const ListOptions& options)
    : alphabet_(options.alphabet) {
  if (const auto* language = std::get_if<Language>(&source.from)) {
    language_ = *language;
    // Bisection needs the order of A to Z.
    if (!alphabet_.is_a_to_z()) loaded_ = std::make_shared<const LoadedList>(language_, alphabet_);
  } else {
    loaded_ = std::make_shared<const LoadedList>(source, options);
  }
}

std::vector<Entry> Lexicon::words(std::size_t length, std::string_view prefix) const {
  const std::optional<Word> folded = prefix.empty() ? Word() : alphabet_.fold(prefix);
  if (!folded) return {};
  std::vector<Entry> entries = own_words(length, *folded);
  if (!weights_) return entries;
  const std::vector<Entry> weighed = weights_->words(length, prefix);
  std::unordered_map<std::string_view, const Entry*> by_word(weighed.size());
  for (const Entry& entry : weighed) by_word.emplace(entry.word, &entry);
  const Entry rarest{.weight = weights_->loaded_ ? weights_->loaded_->least_weight() : 1,
                     .is_obscure = true};
  for (Entry& entry : entries) {
    const auto known = by_word.find(entry.word);
    const Entry& other = known != by_word.end() ? *known->second : rarest;
    entry.weight = other.weight;
    // A built-in list knows better than any weights which of its words are familiar.
    if (loaded_) entry.is_obscure = other.is_obscure;
  }
  return entries;
}

std::vector<Entry> Lexicon::own_words(std::size_t length, std::string_view prefix) const {
  std::vector<Entry> spellings;
  if (loaded_) {
    loaded_->for_each(length, prefix, [&](auto word, auto spelling, double weight) {
      spellings.push_back({Word(word), std::string(spelling), weight});
    });
  } else {
    for_each_built_in(language_, weighing_, length, prefix, [&](const BuiltInSpelling& one) {
      spellings.push_back({fold(one.text).value_or(""), std::string(one.text),
                           static_cast<double>(one.weight), one.is_doubtful, one.is_obscure});
    });
  }
  std::vector<Entry> entries =
      merge_spellings(std::move(spellings), !loaded_ || loaded_->is_weighted(), !loaded_);
  if (loaded_) call_the_lighter_half_obscure(entries);
  return entries;
}

bool Lexicon::has_more_than(std::size_t count, std::size_t length, std::string_view prefix) const {
  const std::optional<Word> folded = prefix.empty() ? Word() : alphabet_.fold(prefix);
  if (!folded) return false;
  if (loaded_) return loaded_->has_more_than(count, length, *folded);
  // A line is longer than its word, so most frames are settled by their size in bytes.
  return lines_starting(built_in_words(language_), length, *folded).size() > count * length &&
         own_words(length, *folded).size() > count;
}

bool Lexicon::contains(std::string_view word) const {
  const std::optional<Word> folded = alphabet_.fold(word);
  return folded && !own_words(letter_count(*folded), *folded).empty();
}

bool Lexicon::has_weights() const {
  return weights_ ? weights_->has_weights() : !loaded_ || loaded_->is_weighted();
}

Lexicon Lexicon::weighed_by(const Lexicon& other) const {
  if (other.alphabet_ != alphabet_) {
    fail(ErrorCode::other_alphabet, "the list of weights is in another alphabet than the words");
  }
  Lexicon weighed = *this;
  weighed.weights_ = other.weights_ ? other.weights_ : std::make_shared<const Lexicon>(other);
  return weighed;
}

}  // namespace sutomgrep
