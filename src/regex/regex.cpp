#include "sutomgrep/regex.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

#include "compile/compile.hpp"
#include "regex/engines.hpp"
#include "regex/parts.hpp"
#include "regex/portable_patterns.hpp"
#include "regex/tailor.hpp"
#include "sutomgrep/search.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

void add_note(Caveat caveat, const Message& note, Regex& regex) {
  regex.caveats.push_back(caveat);
  regex.notes.push_back(note.text());
}

void refuse_kind(const Clues& clues, Clue::Kind kind, std::string_view flavor) {
  const auto clue = std::ranges::find(clues, kind, &Clue::kind);
  if (clue == clues.end()) return;
  fail(ErrorCode::clue_needs_list, "the {flavor} flavour cannot hold {clue}",
       fact<"flavor">(flavor), fact<"clue">(to_string(*clue)));
}

/// The usual accents, and those that the caller or the list adds.
Accents accents_to_spell(const Constraints& constraints, const RegexOptions& options) {
  if (options.ascii) return accents_in("", constraints.alphabet);
  std::string more = std::string(usual_accents) + options.more_accents;
  // The usual ones cover the built-in lists.
  if (options.list && !std::holds_alternative<Language>(options.list->from)) {
    std::set<char32_t> seen;
    const auto take = [&](const Match& match) {
      for (std::string_view rest = match.spelling; !rest.empty();) {
        const char32_t letter = take_character(rest);
        if (letter >= 0x80 && seen.insert(letter).second) append_utf8(letter, more);
      }
      return true;
    };
    const Clue lengths =
        Clue::length(fmt::format("{}-{}", constraints.min_length, constraints.max_length));
    search({lengths}, *options.list, take, {.list = options.list_options, .threads = 1});
  }
  return accents_in(more, constraints.alphabet);
}

Regex portable_regex(const Constraints& constraints, const Clues& clues,
                     const RegexOptions& options) {
  refuse_kind(clues, Clue::Kind::match, "plain");
  refuse_kind(clues, Clue::Kind::exclude, "plain");
  refuse_kind(clues, Clue::Kind::used, "plain");
  // Ranges are safe on words with no accent. They also bring some regexes within the limit, and
  // those are too large for grep and sed in any case.
  Spelling spelling{.ranges = options.ascii && constraints.alphabet.is_a_to_z(),
                    .accents = accents_to_spell(constraints, options)};
  const std::vector<Wildcards> patterns = wildcards_among(clues);
  auto body = fold_patterns(constraints, patterns, spelling, max_regex_bytes - 2);
  if (!body && !std::exchange(spelling.ranges, true)) {
    body = fold_patterns(constraints, patterns, spelling, max_regex_bytes - 2);
  }
  const auto needs_back_reference = [](const Clue& clue) {
    return clue.kind() == Clue::Kind::distinct || Wildcards(clue).has_ties();
  };
  if (const auto clue = std::ranges::find_if(clues, needs_back_reference);
      !body && clue != clues.end()) {
    fail(ErrorCode::portable_too_large,
         "the plain flavour has no back-reference, and would pass {kib} KiB to spell out {clue}",
         fact<"kib">(max_regex_bytes >> 10), fact<"clue">(to_string(*clue)));
  }
  if (!body) {
    fail(ErrorCode::portable_too_large, "without lookaheads, this regex would pass {kib} KiB",
         fact<"kib">(max_regex_bytes >> 10));
  }
  Regex regex{'^' + *body + '$'};
  if (const auto note = note_on_engines(regex.text, constraints)) {
    add_note(Caveat::heavy_for_engines, *note, regex);
  }
  return regex;
}

Regex regex_of(const Shape& shape, const Clues& clues, Syntax syntax, const RegexOptions& options) {
  const Translation* language = options.facts_language.empty()
                                    ? translation_in_force()
                                    : translation_named(options.facts_language);
  Regex regex;
  for (const Part& part : parts_of(shape, clues, syntax)) {
    regex.text += part.text;
    regex.parts.push_back({part.text, part.fact.text_in(language)});
  }
  if (regex.text.size() > max_regex_bytes) refuse_long_regex();
  return regex;
}

Regex tailored_regex(const Clues& clues, const RegexOptions& options) {
  const ListSource list = options.list.value_or(ListSource::built_in(Language::french));
  Shape stated = stated_shape(clues, options.list_options.alphabet);
  for (PatternTest& test : stated.patterns) {
    test.has_general = options.flavor != Flavor::pipe || test.suits_grep();
  }
  const Survey survey = survey_list(stated, clues, list, options);
  const Shape shape = tailored(stated, survey, clues);
  Regex regex =
      regex_of(shape, clues, options.flavor == Flavor::pipe ? Syntax::grep : Syntax::perl, options);
  check_against_search(shape, survey);
  if (!survey.is_bare) {
    add_note(Caveat::list_not_bare,
             phrase("{list} is not one bare word a line in composed UTF-8, and a regex would miss "
                    "some of its words",
                    printable(list.name)),
             regex);
  }
  if (const auto note = note_on_lookaheads(regex.text); note && options.flavor != Flavor::pipe) {
    add_note(Caveat::too_large_for_pcre, *note, regex);
  }
  return regex;
}

Regex regex_in_flavor(const Clues& clues, const RegexOptions& options) {
  const Constraints constraints = compile(clues, options.list_options.alphabet);
  if (constraints.blanks) {
    fail(
        ErrorCode::blank_in_regex,
        "a regex cannot share a blank among all the letters without listing every way to spend it");
  }
  if (options.flavor == Flavor::plain) return portable_regex(constraints, clues, options);
  if (options.flavor != Flavor::pcre) return tailored_regex(clues, options);
  refuse_kind(clues, Clue::Kind::exclude, "pcre");
  refuse_kind(clues, Clue::Kind::used, "pcre");
  return regex_of(spelled_out_shape(constraints, clues, accents_to_spell(constraints, options)),
                  clues, Syntax::perl_ranges, options);
}

/// regex101 puts the regex between slashes, and so refuses a bare one, even in a comment.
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

Regex write_regex(const Clues& clues, const RegexOptions& options) {
  RegexOptions settled = options;
  settled.list_options.alphabet = alphabet_of(clues, options.list_options.alphabet);
  const bool has_phrases = std::exchange(settled.list_options.phrases, false);
  const bool lacks_names = std::exchange(settled.list_options.no_names, false);
  Regex regex = regex_in_flavor(clues, settled);
  if (has_phrases || lacks_names) {
    add_note(Caveat::list_not_bare, phrase("a regex finds no phrase, and leaves out no name"),
             regex);
  }
  regex.ignores_case = ignores_case(settled.list_options.alphabet);
  if (!regex.ignores_case && options.flavor != Flavor::pipe) {
    add_note(Caveat::keeps_case, phrase("run this regex without -i, which would mix up i and ı"),
             regex);
  }
  return regex;
}

std::string to_regex(const Clues& clues, const RegexOptions& options) {
  return write_regex(clues, options).text;
}

std::string regex101_url(const std::string& regex, std::span<const std::string> lines,
                         bool ignores_case) {
  return fmt::format("https://regex101.com/?regex={}&testString={}&flags=gm{}u{}&flavor=pcre2",
                     percent_encode(with_slashes_escaped(regex)),
                     percent_encode(fmt::format("{}", fmt::join(lines, "\n"))),
                     ignores_case ? "i" : "", regex.find('\n') == std::string::npos ? "" : "x");
}

}  // namespace sutomgrep
