// Showing a regex to a person: its explanation, and a link to try it on.
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "compile/compile.hpp"
#include "scan/judge.hpp"
#include "sutomgrep/regex.hpp"
#include "sutomgrep/search.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/quote.hpp"
#include "text/wrap.hpp"

namespace sutomgrep {
namespace {

/// regex101 and Perl put the regex between slashes, so a bare one ends it, even in a comment.
std::string with_slashes_escaped(std::string_view regex) {
  std::string escaped;
  bool follows_backslash = false;
  for (const char c : regex) {
    if (c == '/' && !follows_backslash) escaped += '\\';
    escaped += c;
    follows_backslash = c == '\\' && !follows_backslash;
  }
  return escaped;
}

}  // namespace

std::string explained(const Regex& regex, std::size_t columns) {
  if (regex.parts.empty()) {
    fail(ErrorCode::nothing_to_explain,
         "the plain flavour has no part that states one fact, and so cannot be explained");
  }
  // A part that is wider than this has its fact on the next line.
  constexpr std::size_t widest_column = 30;
  std::size_t column = 0;
  for (const RegexPart& part : regex.parts) {
    const std::size_t width = display_width(part.text) + 2;
    if (width <= widest_column) column = std::max(column, width);
  }
  std::string text;
  for (const RegexPart& part : regex.parts) {
    const std::size_t width = display_width(part.text);
    const std::string comment = wrapped(with_slashes_escaped(part.fact), column + 2, columns);
    text += part.text;
    if (width >= column) text += '\n';
    std::size_t taken = width >= column ? 0 : width;
    for (std::size_t start = 0; start < comment.size(); taken = 0) {
      const std::size_t end = comment.find('\n', start) + 1;
      text += std::string(column - taken, ' ') + "# " +
              comment.substr(start + column + 2, end - start - column - 2);
      start = end;
    }
  }
  return text;
}

std::vector<std::string> regex_samples(const Clues& clues, const RegexOptions& options) {
  constexpr std::size_t of_each_kind = 8;
  const Query query = compile(clues, alphabet_of(clues, options.list_options.alphabet));
  const Bounds& bounds = query.bounds;
  const Judge judge(query);
  struct Sample {
    Word word;
    std::string line;
  };
  // The key is how many of a word's places are wrong, so the nearest misses come first.
  std::multimap<std::size_t, Sample> fitting;
  std::multimap<std::size_t, Sample> misses;

  const auto take = [&](const Match& match) {
    const std::vector<Letter> letters = letters_by_place(match.word, bounds.alphabet);
    std::size_t distance = 0;
    for (std::size_t place = 0; place < letters.size(); ++place) {
      if (!has(bounds.allowed[place], letters[place])) ++distance;
    }
    auto& samples = judge.fits(match.word) ? fitting : misses;
    const auto is_same = [&](const auto& known) { return known.second.word == match.word; };
    if (std::ranges::any_of(samples, is_same)) return true;
    samples.emplace(distance, Sample{Word(match.word),
                                     std::string(options.ascii ? match.word : match.spelling)});
    if (samples.size() > of_each_kind) samples.erase(std::prev(samples.end()));
    return true;
  };
  SearchOptions searching{.list = options.list_options, .threads = 1};
  searching.list.alphabet = bounds.alphabet;
  search({Clue::length(fmt::format("{}-{}", bounds.min_length, bounds.max_length))},
         options.list.value_or(ListSource::built_in(Language::french)), take, searching);

  std::vector<std::string> lines;
  for (const auto* samples : {&fitting, &misses}) {
    for (const auto& [distance, sample] : *samples) lines.push_back(sample.line);
  }
  return lines;
}

std::string regex101_url(const std::string& regex, std::span<const std::string> lines,
                         bool ignores_case) {
  return fmt::format("https://regex101.com/?regex={}&testString={}&flags=gm{}u{}&flavor=pcre2",
                     percent_encode(with_slashes_escaped(regex)),
                     percent_encode(fmt::format("{}", fmt::join(lines, "\n"))),
                     ignores_case ? "i" : "", regex.find('\n') == std::string::npos ? "" : "x");
}

}  // namespace sutomgrep
