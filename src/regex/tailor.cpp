#include "regex/tailor.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <unordered_set>

#include "list/rows/lines.hpp"
#include "regex/notation.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// Naming more signs than this takes longer than naming the letters.
constexpr std::size_t most_signs = 10;

/// A regex that has to list more words than this, to follow a --match, is too long to read.
constexpr std::size_t most_words_for_a_match = 12;

std::unique_ptr<RE2> compile_for_lines(const std::string& regex, Alphabet alphabet) {
  RE2::Options options;
  options.set_case_sensitive(!ignores_case(alphabet));
  options.set_never_capture(true);
  options.set_log_errors(false);
  auto compiled = std::make_unique<RE2>(regex, options);
  if (!compiled->ok()) {
    fail(ErrorCode::regex_too_large, "this regex is too large to check: {cause}",
         fact<"cause">(printable(compiled->error())));
  }
  return compiled;
}

bool finds(const RE2& regex, std::string_view line, RE2::Anchor anchor) {
  return regex.Match({line.data(), line.size()}, 0, line.size(), anchor, nullptr, 0);
}

struct SurveyedLine {
  std::u32string text;
  std::string_view utf8;
  bool is_selected;
};

class Tailor {
 public:
  Tailor(Shape shape, const Survey& survey, const Clues& clues)
      : shape_(std::move(shape)), alphabet_(shape_.alphabet), clues_(clues) {
    std::unordered_set<std::string_view> seen;
    std::u32string text;
    const bool lists_forms = !std::ranges::all_of(shape_.patterns, &PatternTest::has_general);
    for (std::string_view rest = survey.selected; !rest.empty();) {
      const std::string_view line = LineEnds(false).take(rest);
      if (is_plain(line, alphabet_) && !lists_forms) continue;
      text.clear();
      for (std::string_view bytes = line; !bytes.empty();) text += take_character(bytes);
      if (note_selected(text) && seen.insert(line).second) add_line(line, true);
    }
    for (const std::string& line : survey.rejected) add_line(line, false);
    matches_.resize(shape_.matches.size());
  }

  Shape fit() {
    add_layouts();
    add_extras();
    for (std::size_t index = 0; index < matches_.size(); ++index) compile_match(index);
    add_forms();
    for (const SurveyedLine& line : lines_) {
      if (!is_right(line)) make_exception(line);
    }
    add_barred_lines();
    do {
      trim_symbols();
    } while (trim_layouts());
    trim_longest_length();
    shape_.drop_plain_ceilings();
    try_pattern_for_places();
    return std::move(shape_);
  }

 private:
  /// Returns whether the line needs anything of the shape. No accent that is added turns it away.
  bool note_selected(std::u32string_view line) {
    bool has_ligature = false;
    for (const char32_t character : line) {
      if (is_plain(character, alphabet_)) continue;
      in_selected_.insert(character);
      has_ligature = has_ligature || letter_of(character, alphabet_) == no_letter;
    }
    return has_ligature || !shape_.matches.empty() || !shape_.holds(line);
  }

  void add_line(std::string_view line, bool is_selected) {
    lines_.push_back({characters(line), line, is_selected});
    for (const char32_t character : lines_.back().text) {
      if (is_plain(character, alphabet_)) continue;
      std::vector<std::size_t>& having = lines_having_[character];
      if (having.empty() || having.back() + 1 != lines_.size()) having.push_back(lines_.size() - 1);
    }
  }

  [[nodiscard]] bool passes_match(std::size_t index, const SurveyedLine& line) const {
    return finds(*matches_[index], line.utf8, RE2::UNANCHORED) ||
           std::ranges::count(shape_.matches[index].also, line.text) > 0;
  }

  [[nodiscard]] bool is_right(const SurveyedLine& line) const {
    bool matches = shape_.holds(line.text);
    for (std::size_t index = 0; index < matches_.size(); ++index) {
      matches = matches && passes_match(index, line);
    }
    return matches == line.is_selected;
  }

  [[nodiscard]] bool all_are_right_with(char32_t character) const {
    return std::ranges::all_of(lines_having_.at(character),
                               [&](std::size_t index) { return is_right(lines_[index]); });
  }

  void compile_match(std::size_t index) {
    matches_[index] =
        compile_for_lines(match_text(shape_.matches[index], {Syntax::perl, alphabet_}), alphabet_);
  }

  /// A word's outline has a dot for each single letter, up to its last ligature.
  void add_layouts() {
    std::set<std::u32string> outlines;
    for (const SurveyedLine& line : lines_) {
      if (!line.is_selected) continue;
      std::u32string outline = line.text;
      std::ranges::replace_if(
          outline, [&](char32_t c) { return letter_of(c, alphabet_) != no_letter; }, U'.');
      outline.erase(outline.find_last_not_of(U'.') + 1);
      if (!outline.empty()) outlines.insert(outline);
    }
    // From the earliest ligature to the latest, since the dot sorts before any of them.
    std::for_each(outlines.rbegin(), outlines.rend(), [&](const std::u32string& outline) {
      shape_.layouts.push_back(layout_for(outline));
    });
  }

  [[nodiscard]] PlaceLayout layout_for(std::u32string_view outline) const {
    const PlaceLayout& plain = shape_.layouts.front();
    const Run& last = plain.back();
    PlaceLayout layout;
    std::size_t place = 0;
    for (const char32_t character : outline) {
      const bool is_letter = character == '.';
      layout.push_back(
          {is_letter ? plain[std::min(place, last.place)].symbol : Symbol{0, false, {character}},
           place});
      place += is_letter ? 1 : letter_count(spelled_letters(character, alphabet_));
    }
    for (; place < last.place; ++place) layout.push_back(plain[place]);
    const std::size_t taken = place - last.place;
    layout.push_back(
        {last.symbol, place, last.least - std::min(last.least, taken), last.most - taken});
    return layout;
  }

  void add_extras() {
    std::u32string signs;
    for (const auto& [character, lines] : lines_having_) {
      if (is_part_of_words(character, alphabet_)) {
        add_letter(character);
      } else {
        signs += character;
      }
    }
    const std::string shown = to_utf8(signs);
    if (signs.size() <= most_signs && printable(shown) == shown) {
      shape_.barred.extras += signs;
    } else {
      shape_.spelled_with = {
          all_letters(alphabet_), false, {in_selected_.begin(), in_selected_.end()}};
    }
  }

  void add_letter(char32_t character) {
    const LetterSet letters = set_of(spelled_letters(character, alphabet_), alphabet_);
    const bool is_ligature = letter_of(character, alphabet_) == no_letter;
    for (PlaceLayout& layout : shape_.layouts) {
      for (Run& run : layout) {
        Symbol& symbol = run.symbol;
        if (is_ligature ? symbol.negated : (symbol.letters & letters) != 0) {
          symbol.extras += character;
        }
      }
    }
    for (PatternTest& test : shape_.patterns) {
      for (Symbol& symbol : test.general.symbols) {
        if (!is_ligature && (symbol.letters & letters) != 0) symbol.extras += character;
      }
    }
    for (CountTest& count : shape_.counts) {
      if (has(letters, count.letter)) count.symbol.extras += character;
    }
    if (is_ligature ? !in_selected_.contains(character) : (shape_.barred.letters & letters) != 0) {
      shape_.barred.extras += character;
    }
    for (MatchTest& match : shape_.matches) {
      if (!is_ligature) match.accents += character;
    }
  }

  void add_forms() {
    for (PatternTest& test : shape_.patterns) {
      for (const SurveyedLine& line : lines_) {
        if (line.is_selected) test.let_in(line.text, alphabet_);
        // Each sign takes a byte at least, and to go on would take long.
        if (test.spelled_out.size() * test.general.symbols.size() > max_regex_bytes) {
          refuse_long_regex();
        }
      }
    }
  }

  /// Mends the counts where one character is several copies, and a --match across a ligature.
  void make_exception(const SurveyedLine& line) {
    for (CountTest& count : shape_.counts) {
      std::u32string copies = line.text;
      std::erase_if(copies,
                    [&](char32_t character) { return !count.symbol.holds(character, alphabet_); });
      std::size_t total = 0;
      for (const char32_t copy : copies) {
        total += counts_of(spelled_letters(copy, alphabet_), alphabet_)[count.letter];
      }
      if (total >= count.copies && !reaches(count, line.text, alphabet_) &&
          count.is_wanted == line.is_selected) {
        count.also.push_back(copies);
      }
    }
    for (std::size_t index = 0; index < matches_.size() && line.is_selected; ++index) {
      if (passes_match(index, line)) continue;
      MatchTest& match = shape_.matches[index];
      if (match.also.size() == most_words_for_a_match) {
        fail(ErrorCode::ligatures_in_match,
             "this regex cannot hold {clue}: too many words, such as {word}, match it only once "
             "their ligatures are spelled out",
             fact<"clue">(to_string(clues_[match.clue])), fact<"word">(quote(line.utf8)));
      }
      match.also.push_back(line.text);
    }
  }

  /// What is still wrong by now is barred by name: excluded words, mostly.
  void add_barred_lines() {
    std::vector<std::u32string> barred;
    for (const SurveyedLine& line : lines_) {
      if (!line.is_selected && !is_right(line)) barred.push_back(line.text);
    }
    std::ranges::sort(barred);
    shape_.barred_lines = std::move(barred);
  }

  template <typename OnChange>
  void trim(std::u32string& extras, const OnChange& on_change) {
    for (std::size_t at = extras.size(); at-- > 0;) {
      const char32_t character = extras[at];
      extras.erase(at, 1);
      on_change();
      if (all_are_right_with(character)) continue;
      extras.insert(at, 1, character);
      on_change();
    }
  }

  /// What lets lines in goes first, as less of it leaves fewer lines to keep out. What is barred
  /// goes last, and so is kept in preference: there, one mention serves every place.
  void trim_symbols() {
    const auto trim_symbol = [&](Symbol& symbol) { trim(symbol.extras, [] {}); };
    for (const bool lets_in : {true, false}) {
      for (PlaceLayout& layout : shape_.layouts) {
        for (Run& run : layout) {
          const bool is_ligature = !run.symbol.negated && run.symbol.letters == 0;
          if (run.symbol.negated != lets_in && !is_ligature) trim_symbol(run.symbol);
        }
      }
      for (PatternTest& test : shape_.patterns) {
        for (Symbol& symbol : test.general.symbols) {
          if (test.has_general && symbol.negated != lets_in) trim_symbol(symbol);
        }
      }
      for (CountTest& count : shape_.counts) {
        if (count.is_wanted == lets_in) trim_symbol(count.symbol);
      }
      for (std::size_t index = 0; index < matches_.size(); ++index) {
        trim(shape_.matches[index].accents, [&] { compile_match(index); });
      }
    }
    trim_symbol(shape_.barred);
  }

  /// With a range of lengths, the plain layout may take in a word with a ligature by itself.
  /// Returns whether any layout was dropped.
  bool trim_layouts() {
    std::vector<PlaceLayout>& layouts = shape_.layouts;
    const std::size_t before = layouts.size();
    for (auto at = std::ssize(layouts) - 1; at > 0; --at) {
      const PlaceLayout layout = layouts[at];
      const auto ligature = std::ranges::find_if(
          layout, [](const Run& run) { return !run.symbol.negated && run.symbol.letters == 0; });
      layouts.erase(layouts.begin() + at);
      if (!all_are_right_with(ligature->symbol.extras[0])) {
        layouts.insert(layouts.begin() + at, layout);
      }
    }
    return layouts.size() < before;
  }

  /// No word passes 32 letters, but that needs saying only if a line of the list does.
  void trim_longest_length() {
    for (PlaceLayout& layout : shape_.layouts) {
      Run& last = layout.back();
      if (last.least == last.most || last.place + last.most < max_word_length) continue;
      const std::size_t most = std::exchange(last.most, Run::endless);
      const auto is_fine = [&](const SurveyedLine& line) {
        return line.text.size() < most || is_right(line);
      };
      if (!std::ranges::all_of(lines_, is_fine)) last.most = most;
    }
  }

  /// A person would write ^x.*a$, with no lookahead, where the places say nothing more.
  void try_pattern_for_places() {
    if (shape_.patterns.empty() || !shape_.patterns.back().has_general) return;
    const Form& form = shape_.patterns.back().general;
    const PlaceLayout& layout = shape_.layouts.front();
    const auto is_in_form = [&](const Run& run) {
      return run.symbol == Symbol{0, true} ||
             (run.most == 1 && run.place < form.pattern.head_size() &&
              run.symbol == form.symbols[run.place]);
    };
    const Run& last = layout.back();
    shape_.ends_with_pattern = std::ranges::all_of(layout, is_in_form) &&
                               last.place + last.least <= form.pattern.places() &&
                               (form.pattern.stars() == 0 || last.most == Run::endless);
    if (!shape_.ends_with_pattern) return;
    shape_.ends_with_pattern =
        std::ranges::all_of(lines_, [&](const SurveyedLine& line) { return is_right(line); });
  }

  Shape shape_;
  Alphabet alphabet_;
  const Clues& clues_;
  std::vector<SurveyedLine> lines_;
  std::map<char32_t, std::vector<std::size_t>> lines_having_;  // For all but plain letters.
  std::set<char32_t> in_selected_;
  std::vector<std::unique_ptr<RE2>> matches_;
};

}  // namespace

void refuse_long_regex() {
  fail(ErrorCode::regex_too_large, "this regex would pass {kib} KiB",
       fact<"kib">(max_regex_bytes >> 10));
}

Shape tailored(Shape shape, const Survey& survey, const Clues& clues) {
  return Tailor(std::move(shape), survey, clues).fit();
}

void check_against_search(const Shape& shape, const Survey& survey) {
  // RE2 has no lookahead, so each runs as a regex of its own. Nor has it back-references, so the
  // shape itself answers for those.
  const bool has_ties = shape.is_distinct || !shape.patterns.empty();
  const auto places = compile_for_lines(places_text(shape, Syntax::perl), shape.alphabet);
  std::vector<std::pair<std::unique_ptr<RE2>, bool>> tests;
  for (const LineTest& test : line_tests(shape, Syntax::perl)) {
    if (test.kind == LineTest::Kind::distinct) continue;
    tests.emplace_back(compile_for_lines(test.regex(), shape.alphabet), test.is_wanted);
  }
  const auto check = [&](std::string_view line, bool is_selected) {
    const auto passes = [&](const auto& test) {
      return finds(*test.first, line, RE2::ANCHOR_START) == test.second;
    };
    const bool matches = (shape.ends_with_pattern || finds(*places, line, RE2::ANCHOR_BOTH)) &&
                         std::ranges::all_of(tests, passes) &&
                         (!has_ties || shape.has_right_ties(characters(line)));
    if (matches == is_selected) return;
    fail(ErrorCode::disagreement,
         "the short regex and the search disagree on {line}. Please report this bug",
         fact<"line">(quote(line)));
  };
  for (std::string_view rest = survey.selected; !rest.empty();) {
    check(LineEnds(false).take(rest), true);
  }
  for (const std::string& line : survey.rejected) check(line, false);
}

}  // namespace sutomgrep
