#include "lexicon/built_in.hpp"

#include <charconv>

#include "list/rows/lines.hpp"
#include "text/folding.hpp"

// The files of dicts/, which scripts/cmake/embed.cmake turns into source.
namespace sutomgrep::embedded {
std::string_view french();
std::string_view french_weights();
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

std::string_view built_in_weights(Language language) {
  const std::string_view file =
      language == Language::french ? embedded::french_weights() : embedded::english_weights();
  constexpr std::string_view header = "\nword\tweight\taccepted\n";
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

void for_each_built_in(Language language, std::size_t length, std::string_view prefix,
                       const std::function<void(std::string_view, double, bool)>& visit) {
  const LineEnds ends(false);
  std::string_view words = lines_starting(built_in_words(language), length, prefix);
  std::string_view weights = lines_starting(built_in_weights(language), length, prefix);
  std::string_view weighed = ends.take(weights);
  while (!words.empty()) {
    const std::string_view spelling = ends.take(words);
    unsigned weight = 1;
    bool is_doubtful = true;
    if (first_cell(weighed) == spelling) {
      std::from_chars(weighed.data() + spelling.size() + 1, weighed.data() + weighed.size(),
                      weight);
      is_doubtful = !weighed.ends_with("\ty");
      weighed = ends.take(weights);
    }
    visit(spelling, weight, is_doubtful);
  }
}

}  // namespace sutomgrep
