#include <algorithm>
#include <map>

#include "compile/match_hints.hpp"
#include "sutomgrep/matcher.hpp"
#include "sutomgrep/regex.hpp"
#include "sutomgrep/search.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {

std::vector<std::string> regex_samples(const Clues& clues, const RegexOptions& options) {
  constexpr std::size_t of_each_kind = 8;
  const Alphabet alphabet = alphabet_of(clues, options.list_options.alphabet);
  const Constraints constraints = compile_with_hints(clues, alphabet);
  const Matcher matcher(clues, alphabet);
  struct Sample {
    Word word;
    std::string line;
  };
  // Those that fit, and those that do not by how many of their places are wrong.
  std::multimap<std::size_t, Sample> fitting;
  std::multimap<std::size_t, Sample> misses;

  const auto take = [&](const Match& match) {
    const std::vector<Letter> letters = letters_by_place(match.word, alphabet);
    const bool has_ligature = characters(match.spelling).size() != letters.size();
    if (has_ligature && !options.ascii) return true;
    std::size_t distance = 0;
    for (std::size_t place = 0; place < letters.size(); ++place) {
      if (!has(constraints.allowed[place], letters[place])) ++distance;
    }
    auto& samples = matcher.fits(match.word) ? fitting : misses;
    const auto is_same = [&](const auto& known) { return known.second.word == match.word; };
    if (std::ranges::any_of(samples, is_same)) return true;
    samples.emplace(distance, Sample{Word(match.word),
                                     std::string(options.ascii ? match.word : match.spelling)});
    if (samples.size() > of_each_kind) samples.erase(std::prev(samples.end()));
    return true;
  };
  const Clue lengths = Clue::read(
      Clue::Kind::length,
      std::to_string(constraints.min_length) + '-' + std::to_string(constraints.max_length),
      alphabet);
  search({lengths}, options.list.value_or(ListSource::built_in(Language::french)), take,
         {.list = options.list_options, .threads = 1});

  std::vector<std::string> lines;
  for (const auto* samples : {&fitting, &misses}) {
    for (const auto& [distance, sample] : *samples) lines.push_back(sample.line);
  }
  return lines;
}

}  // namespace sutomgrep
