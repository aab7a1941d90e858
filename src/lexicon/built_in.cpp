#include "lexicon/built_in.hpp"

#include <charconv>

#include "list/rows/lines.hpp"
#include "text/folding.hpp"

// The files of dicts/, which scripts/cmake/embed.cmake turns into source.
namespace sutomgrep::embedded {
std::string_view french();
std::string_view french_weights();
std::string_view lemot_weights();
std::string_view english();
std::string_view english_weights();
}  // namespace sutomgrep::embedded

namespace sutomgrep {
namespace {

std::string_view first_cell(std::string_view line) { return line.substr(0, line.find('\t')); }

/// The offset of the first line whose word is not `is_before`.
template <typename Test>
std::size_t bisect(std::string_view lines, Test is_before) {
  const LineEnds ends(false);
  std::size_t low = 0;
  std::size_t high = lines.size();
  Word word;
  while (low < high) {
    const std::size_t start = ends.start(lines, (low + high) / 2);
    const std::size_t end = ends.end(lines, start);
    fold_into(first_cell(lines.substr(start, end - start)), word);
    if (is_before(word)) {
      low = end + 1;
    } else {
      high = start;
    }
  }
  return low;
}

}  // namespace

std::string_view built_in_words(Language language) {
  return language == Language::french ? embedded::french() : embedded::english();
}

std::string_view built_in_weights(Language language, Weighing weighing) {
  const std::string_view file = language == Language::english ? embedded::english_weights()
                                : weighing == Weighing::lemot ? embedded::lemot_weights()
                                                              : embedded::french_weights();
  constexpr std::string_view header = "\nword\tweight\taccepted\tfamiliar\n";
  return file.substr(file.find(header) + header.size());
}

std::string_view lines_starting(std::string_view lines, std::size_t length,
                                std::string_view prefix) {
  const auto order = [&](const Word& word) {
    return std::pair(word.size(), std::string_view(word).substr(0, prefix.size())) <=>
           std::pair(length, prefix);
  };
  // Both search the whole list, and so touch the same pages until their last steps.
  const std::size_t start = bisect(lines, [&](const Word& word) { return order(word) < 0; });
  const std::size_t end = bisect(lines, [&](const Word& word) { return order(word) <= 0; });
  return lines.substr(start, end - start);
}

void for_each_built_in(Language language, Weighing weighing, std::size_t length,
                       std::string_view prefix,
                       const std::function<void(const BuiltInSpelling&)>& visit) {
  constexpr std::size_t length_in_lemot = 5;
  if (length != length_in_lemot) weighing = Weighing::usual;
  const LineEnds ends(false);
  std::string_view words = lines_starting(built_in_words(language), length, prefix);
  std::string_view weights = lines_starting(built_in_weights(language, weighing), length, prefix);
  std::string_view row = ends.take(weights);
  while (!words.empty()) {
    BuiltInSpelling spelling{ends.take(words)};
    if (first_cell(row) == spelling.text) {
      const char* const flags =
          std::from_chars(&row[spelling.text.size() + 1], row.data() + row.size(), spelling.weight)
              .ptr;
      spelling.is_doubtful = flags[1] != 'y';
      spelling.is_obscure = flags[3] != 'y';
      row = ends.take(weights);
    }
    visit(spelling);
  }
}

}  // namespace sutomgrep
