#include "sutomgrep/regex.hpp"

#include <fmt/ranges.h>

#include "base/fail.hpp"
#include "compile/compile.hpp"
#include "compile/fold_counts.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

std::string lookaheads(const Constraints& constraints, const Spelling& spelling) {
  std::string regex;
  for (const auto& [letter, least, most] : count_checks(constraints)) {
    const std::string one = ".*" + letter_class(set_of(letter), spelling);
    const auto copies = [&](std::size_t count) {
      return count == 1 ? one : fmt::format("({}){{{}}}", one, count);
    };
    if (least > 0) regex += fmt::format("(?={})", copies(least));
    if (most != no_ceiling) regex += fmt::format("(?!{})", copies(most + 1));
  }
  return regex;
}

}  // namespace

std::string to_regex(const Clues& clues, const RegexOptions& options) {
  const Constraints constraints = compile(clues);
  if (constraints.blanks) {
    fail(
        "a regex cannot share a blank among all the letters without listing every way to spend "
        "it: use --parts, or put a letter in place of the blank");
  }
  Spelling spelling;
  if (!options.ascii) spelling.accents = accents_with(options.more_accents);
  if (options.flavor == Flavor::pcre) {
    return '^' + lookaheads(constraints, spelling) + places_pattern(constraints, spelling) + '$';
  }
  const auto regex = fold_counts(constraints, spelling, max_regex_bytes - 2);
  if (!regex) {
    fail("without lookaheads, this regex would pass {} KiB: use --flavor pcre{}",
         max_regex_bytes >> 10,
         constraints.min_length < constraints.max_length ? ", or give one --length" : "");
  }
  return '^' + *regex + '$';
}

std::string regex101_url(const std::string& regex, std::span<const std::string> lines) {
  return fmt::format("https://regex101.com/?regex={}&testString={}&flags=gmiu",
                     percent_encode(regex),
                     percent_encode(fmt::format("{}", fmt::join(lines, "\n"))));
}

}  // namespace sutomgrep
