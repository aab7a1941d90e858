// From clues to a regex. docs/algorithms.md has the steps, and each has a file of its own here.
#include "sutomgrep/regex.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "compile/compile.hpp"
#include "regex/engines.hpp"
#include "regex/fit.hpp"
#include "regex/parts.hpp"
#include "regex/plain.hpp"
#include "regex/variables.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/translation.hpp"

namespace sutomgrep {
namespace regexes {
namespace {

/// The accents of the built-in lists, of Western Europe, of Russian and of Greek.
constexpr std::string_view usual_accents = "àáâãäåçèéêëìíîïñòóôõöøōùúûüýÿёάέήίόύώϊϋΐΰς";

void add_note(Caveat caveat, const std::optional<Message>& note, Regex& regex) {
  if (!note) return;
  regex.caveats.push_back(caveat);
  regex.notes.push_back(note->text());
}

/// Whether a line spells one letter in two ways, as "élève" does.
bool mixes_accents(std::string_view line, Alphabet alphabet) {
  std::map<Letter, char32_t> spellings;
  return has_character(line, [&](char32_t character) {
    return spellings.emplace(letter_of(character, alphabet), character).first->second != character;
  });
}

class Writer {
 public:
  Writer(const Clues& clues, RegexOptions options)
      : options_(std::move(options)),
        alphabet_(options_.list_options.alphabet),
        whole_(compile(clues, alphabet_)),
        query_(without_lists()) {
    if (is_short(options_.flavor) && !options_.list) {
      options_.list = ListSource::built_in(Language::french);
    }
    // `short` spells out each way for a digit to be an accented letter. With three digits that may
    // stand anywhere, that is longer than `pcre`, and takes seconds to fit to the list.
    const auto has_three = [](const Test& test) {
      return digits_repeated_between_stars(test) >= 3;
    };
    if (options_.flavor == Flavor::short_form && std::ranges::any_of(query_.rest, has_three)) {
      options_.flavor = Flavor::pcre;
    }
    terms_ = terms_of(query_, options_.flavor);
  }

  Regex write() && {
    const Flavor flavor = options_.flavor;
    Survey lines = survey();
    Regex regex =
        flavor == Flavor::plain ? Regex{plain_text(lines)} : from_parts(parts(std::move(lines)));
    if (regex.text.size() > max_regex_bytes) {
      fail(ErrorCode::regex_too_large, "this regex would pass {kib} KiB",
           fact<"kib">(max_regex_bytes >> 10));
    }
    regex.ignores_case = ignores_case(alphabet_);
    if (flavor == Flavor::pipe) return regex;
    if (flavor == Flavor::plain) {
      add_note(Caveat::heavy_for_engines, note_on_engines(regex.text, query_.bounds), regex);
    } else {
      add_note(Caveat::too_large_for_pcre, note_on_lookaheads(regex.text), regex);
    }
    if (!regex.ignores_case) {
      add_note(Caveat::keeps_case, phrase("run this regex without -i, which would mix up i and ı"),
               regex);
    }
    return regex;
  }

 private:
  [[nodiscard]] Query without_lists() const {
    std::vector<Test> tests = whole_.tests;
    if (std::erase_if(tests, is_list_test) == 0) return whole_;
    return query_of(whole_.clues, std::move(tests), alphabet_).value();
  }

  [[nodiscard]] Survey survey() const {
    if (options_.list) return survey_list(query_, *options_.list, options_);
    const auto test = std::ranges::find_if(whole_.tests, is_list_test);
    if (test == whole_.tests.end()) return {};
    fail(ErrorCode::clue_needs_list, "with no list, this flavour cannot hold {clue}",
         fact<"clue">(to_string(whole_.clues[test->clue])));
  }

  /// For every flavour but `plain`.
  std::vector<Part> parts(Survey survey) {
    const bool is_pipeline = options_.flavor == Flavor::pipe;
    if (survey.few_selected) return {only_lines(*survey.few_selected, is_pipeline, alphabet_)};
    const Facts facts(whole_);
    if (options_.flavor == Flavor::pcre) {
      return regex_parts(terms_, exceptions_of(survey),
                         {alphabet_, Syntax::perl, true, accents_for(survey, usual_accents)},
                         facts);
    }
    const Dialect dialect{alphabet_, is_pipeline ? Syntax::posix : Syntax::perl};
    const Exceptions exceptions = fit_to_list(terms_, std::move(survey), alphabet_, dialect.syntax);
    return is_pipeline ? pipeline_parts(terms_, exceptions, dialect, facts)
                       : regex_parts(terms_, exceptions, dialect, facts);
  }

  [[nodiscard]] std::string plain_text(const Survey& survey) const {
    if (survey.few_selected) return only_lines(*survey.few_selected, false, alphabet_).text;
    // Ranges follow the locale in grep and sed, which matters only to accents.
    Dialect dialect{alphabet_, Syntax::posix, options_.ascii && alphabet_.is_a_to_z(),
                    accents_for(survey, usual_accents)};
    std::string text;
    try {
      text = '^' + plain_regex(query_, dialect) + '$';
    } catch (const Error& error) {
      // With only the accents that its list needs, it may still come within the limit.
      if (error.code() != ErrorCode::portable_too_large || !options_.list || options_.ascii) throw;
      dialect.accents = accents_for(survey, "");
      text = '^' + plain_regex(query_, dialect) + '$';
    }

    // With several stars, the regex can match a line of over 32 letters, which is no word.
    std::optional<RE2> compiled;
    std::set<std::string> unwanted = survey.left_out;
    for (const ListLine& line : survey.unusual) {
      if (line.is_selected || has_word_length(line.text)) continue;
      if (!compiled) compiled.emplace(text, RE2::Quiet);
      if (RE2::FullMatch(line.text, *compiled)) unwanted.insert(line.text);
    }
    if (!unwanted.empty()) {
      fail(ErrorCode::clue_needs_list,
           "the plain flavour would match {word}, which the search leaves out",
           fact<"word">(quote(*unwanted.begin())));
    }
    return text + or_lines(exceptions_of(survey).added);
  }

  /// The accents that `plain` and `pcre` name: those of the selected lines, and these others.
  [[nodiscard]] Accents accents_for(const Survey& survey, std::string_view others) const {
    Accents accents;
    add_accents(to_utf8(alphabet_.capitals()), alphabet_, accents);
    if (!options_.ascii) add_accents(others, alphabet_, accents);
    const auto is_new = [&](char32_t character) {
      return !is_plain(character, alphabet_) && !accents.contains(character);
    };
    for (const ListLine& line : survey.unusual) {
      if (line.is_selected && has_character(line.text, is_new)) {
        add_accents(line.text, alphabet_, accents);
      }
    }
    return accents;
  }

  /// `plain` and `pcre` spell out their classes. So they match no line that has an odd character,
  /// and are right on the others, except that a back-reference to several letters minds their
  /// accents.
  [[nodiscard]] Exceptions exceptions_of(const Survey& survey) const {
    const bool minds_accents = std::ranges::any_of(query_.tests, has_long_variable);
    Exceptions exceptions{{}, survey.left_out};
    for (const auto& [text, is_selected] : survey.unusual) {
      if (!is_selected) continue;
      if (has_odd_character(text, alphabet_) || (minds_accents && mixes_accents(text, alphabet_))) {
        exceptions.added.insert(text);
      }
    }
    return exceptions;
  }

  [[nodiscard]] Regex from_parts(const std::vector<Part>& parts) const {
    const Translation* language = options_.facts_language.empty()
                                      ? translation_in_force()
                                      : translation_named(options_.facts_language);
    Regex regex;
    for (const Part& part : parts) {
      regex.text += part.text;
      regex.parts.push_back({part.text, part.fact.text_in(language)});
    }
    return regex;
  }

  RegexOptions options_;
  Alphabet alphabet_;
  Query whole_;
  Query query_;  // With no list test. The lines that those leave out are exceptions.
  std::vector<Term> terms_;
};

}  // namespace
}  // namespace regexes

Regex write_regex(const Clues& clues, const RegexOptions& options) {
  RegexOptions settled = options;
  settled.list_options.alphabet = alphabet_of(clues, options.list_options.alphabet);
  return regexes::Writer(clues, std::move(settled)).write();
}

}  // namespace sutomgrep
