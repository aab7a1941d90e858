#include "lexicon/weigher.hpp"

#include <algorithm>

#include "text/fail.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// The language whose built-in list has more of these words, and French in a tie.
Language language_of_words(const std::vector<Word>& words) {
  const auto known_in = [&](Language language) {
    const Lexicon list(language);
    return std::ranges::count_if(words, [&](const Word& word) { return list.contains(word); });
  };
  return known_in(Language::english) > known_in(Language::french) ? Language::english
                                                                  : Language::french;
}

WeightFinder built_in_finder(Language language, const ListOptions& options) {
  return {Lexicon(ListSource::built_in(language),
                  {.alphabet = options.alphabet, .weighing = options.weighing}),
          options.alphabet};
}

}  // namespace

Language language_of(const ListSource& source, ListOptions options) {
  if (const auto* language = std::get_if<Language>(&source.from)) return *language;
  options.on_note = nullptr;
  options.ignore_weights = true;
  return language_of_words(ListReader(source, options).sample_words());
}

std::span<const Entry> WeightFinder::lines_of(std::string_view word) {
  if (word.empty() || list_.alphabet() != alphabet_) return {};
  const std::size_t length = letter_count(word);
  const std::string_view prefix = first_characters(word, 3);
  const auto [known, is_new] = neighbours_.try_emplace({length, std::string(prefix)});
  if (is_new) {
    known->second = list_.lines(length, prefix);
    std::ranges::sort(known->second, {}, &Entry::word);
  }
  const auto word_of = [](const Entry& line) { return std::string_view(line.word); };
  const std::vector<Entry>& lines = known->second;
  return {std::ranges::lower_bound(lines, word, {}, word_of),
          std::ranges::upper_bound(lines, word, {}, word_of)};
}

double WeightFinder::weight_of(std::string_view word, std::string_view spelling) {
  double greatest = 0;
  for (const Entry& line : lines_of(word)) {
    if (spelling.empty() || line.spelling == spelling) greatest = std::max(greatest, line.weight);
  }
  return greatest;
}

bool WeightFinder::is_common(std::string_view word) {
  return !std::ranges::all_of(lines_of(word), &Entry::is_obscure);
}

Weigher::Weigher(ListReader& list, const ListOptions& options) : min_weight_(options.min_weight) {
  if (options.weights) lender_.emplace(*options.weights, options.alphabet);
  const bool has_weights = lender_ || list.has_weights();
  if (min_weight_ && !has_weights && list.has_rows()) {
    fail(ErrorCode::no_weights, "{list} has no column of weights", fact<"list">(list.name()));
  }
  // The built-in lists can say nothing of the words of another alphabet.
  const bool borrows = options.borrows_weights && !has_weights && options.alphabet.is_a_to_z();
  if (!borrows && !options.common) return;
  const Language language =
      options.language ? *options.language : language_of_words(list.sample_words());
  if (borrows) lender_ = built_in_finder(language, options);
  if (options.common) common_words_ = built_in_finder(language, options);
}

Weigher::Weigher(Language built_in, const ListOptions& options) : min_weight_(options.min_weight) {
  if (options.weights) {
    lender_.emplace(*options.weights, options.alphabet);
  } else if (options.borrows_weights || min_weight_) {
    lender_ = built_in_finder(built_in, options);
    is_by_spelling_ = true;
  }
  if (options.common) common_words_ = built_in_finder(built_in, options);
}

std::optional<double> Weigher::weigh(std::string_view word, std::string_view spelling,
                                     std::optional<double> own) {
  if (!lender_ || (is_by_spelling_ && own)) return own;
  return lender_->weight_of(word, is_by_spelling_ ? spelling : "");
}

bool Weigher::is_rare_spelling(std::string_view word, std::string_view spelling,
                               std::optional<double> weight) {
  return lender_ && !is_by_spelling_ && lender_->weight_of(word, spelling) < weight;
}

bool Weigher::keeps(std::string_view word, std::optional<double> weight) {
  return (!min_weight_ || weight >= *min_weight_) &&
         (!common_words_ || common_words_->is_common(word));
}

}  // namespace sutomgrep
