#include "sutomgrep/regex.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "base/fail.hpp"
#include "cli/commands.hpp"
#include "compile/compile.hpp"
#include "sutomgrep/matcher.hpp"
#include "sutomgrep/search.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

/// What a word list brings to the regex.
struct Survey {
  std::string accents;
  std::vector<std::string> fitting;
  std::vector<std::string> near_misses;
};

/// Reads the words of the board: all of them, since any may have a rare accent.
Survey survey_list(const Request& request, bool folded) {
  constexpr std::size_t examples = 8;
  const Constraints constraints = compile(request.clues);
  const Matcher matcher(request.clues);
  Survey survey;
  std::set<char32_t> seen;
  std::multimap<std::size_t, std::string> misses;  // By how far they are from fitting.

  const auto take = [&](const Match& match) {
    const std::u32string letters = characters(match.spelling);
    for (const char32_t letter : letters) {
      if (letter >= 0x80 && seen.insert(letter).second) append_utf8(letter, survey.accents);
    }
    if (letters.size() != match.word.size() && !folded) return true;  // A ligature.
    const std::string shown(folded ? match.word : match.spelling);
    if (matcher.fits(match.word)) {
      if (survey.fitting.size() < examples) survey.fitting.push_back(shown);
      return true;
    }
    std::size_t distance = 0;
    for (std::size_t place = 0; place < match.word.size(); ++place) {
      if (!has(constraints.allowed[place], match.word[place])) ++distance;
    }
    misses.emplace(distance, shown);
    if (misses.size() > examples) misses.erase(std::prev(misses.end()));
    return true;
  };
  const Clue board =
      Clue::length(fmt::format("{}-{}", constraints.min_length, constraints.max_length));
  search({board}, request.dictionary(), take, {.list = request.list_options, .threads = 1});
  for (auto& [distance, word] : misses) survey.near_misses.push_back(std::move(word));
  return survey;
}

void print_parts(const Request& request, Output& out) {
  if (request.typed.url || request.typed.flavor) {
    fail("--parts is not one regex, so it goes with neither --url nor --flavor");
  }
  const Matcher matcher(request.clues);
  if (request.typed.json) {
    out.json({{"pattern", matcher.pattern()}, {"count_checks", matcher.count_checks()}});
    return;
  }
  out.line("{}", matcher.pattern());
  for (const std::string& check : matcher.count_checks()) out.line("{}", check);
}

}  // namespace

int run_regex(const Request& request, Output& out) {
  const Arguments& typed = request.typed;
  request.refuse_operands();
  if (typed.parts) {
    print_parts(request, out);
    return found;
  }
  Survey survey = typed.url || typed.dict ? survey_list(request, typed.ascii) : Survey();
  const Flavor flavor = typed.flavor == "pcre" ? Flavor::pcre : Flavor::plain;
  const std::string regex = to_regex(request.clues, {flavor, typed.ascii, survey.accents});

  std::string url;
  if (typed.url) {
    std::vector<std::string> lines = std::move(survey.fitting);
    lines.insert(lines.end(), survey.near_misses.begin(), survey.near_misses.end());
    url = regex101_url(regex, lines);
    constexpr std::size_t usual_url_limit = 8 << 10;
    if (url.size() > usual_url_limit) {
      tell("many servers refuse a link this long; --flavor pcre or --ascii makes it shorter");
    }
  }
  if (typed.json) {
    Json object{{"regex", regex}, {"flavor", typed.flavor.value_or("plain")}, {"flags", "i"}};
    if (typed.url) object["url"] = url;
    out.json(object);
  } else {
    out.line("{}", typed.url ? url : regex);
  }
  return found;
}

}  // namespace sutomgrep::cli
