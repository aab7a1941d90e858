#include "regex/pattern_parts.hpp"

#include <fmt/ranges.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "text/fail.hpp"
#include "text/prose.hpp"

namespace sutomgrep {
namespace {

/// Python reads no more than two digits after a backslash.
constexpr std::size_t most_groups = 99;

/// How many groups these parts open, and so number.
std::size_t groups_in(const std::vector<Part>& parts) {
  std::string text;
  for (const Part& part : parts) text += part.text;
  static const RE2 no_group(R"(\\.|\[(?:\\.|[^]])*\]|\(\?)");
  RE2::GlobalReplace(&text, no_group, "");
  return static_cast<std::size_t>(std::ranges::count(text, '('));
}

/// The signs from `first` up to `last`, with their digits as they come: open places.
std::string form_text(const Form& form, Notation notation, std::size_t first = 0,
                      std::size_t last = SIZE_MAX) {
  PlaceLayout runs;
  for (std::size_t at = first; at < std::min(last, form.symbols.size()); ++at) {
    const bool is_star = form.pattern.signs[at].is_star;
    runs.push_back({form.symbols[at], at, is_star ? 0U : 1U, is_star ? Run::endless : 1});
  }
  return layout_text(runs, notation);
}

std::string spelled_out_text(const PatternTest& test, Notation notation) {
  std::vector<std::string> texts;
  texts.reserve(test.spelled_out.size());
  for (const auto& [key, form] : test.spelled_out) texts.push_back(form_text(form, notation));
  return fmt::format("{}", fmt::join(texts, "|"));
}

/// Writes the general form from left to right, and numbers its groups as it goes.
class GeneralWriter {
 public:
  GeneralWriter(const PatternTest& test, Notation notation, std::size_t groups_before)
      : form_(test.general),
        families_(test.families),
        notation_(notation),
        groups_(groups_before) {}

  std::vector<Part> parts() {
    const std::vector<Sign>& signs = form_.pattern.signs;
    std::vector<Part> parts;
    for (std::size_t at = 0, end = 1; at < signs.size(); at = end++) {
      if (is_tied(at)) {
        parts.push_back(group_of_[signs[at].digit] > 0 ? digit_again(signs[at].digit)
                                                       : new_digit(at));
        continue;
      }
      while (end < signs.size() && signs[end] == signs[at] &&
             form_.symbols[end] == form_.symbols[at]) {
        ++end;
      }
      parts.push_back({form_text(form_, notation_, at, end), fact_of(signs[at], end - at)});
    }
    return parts;
  }

 private:
  [[nodiscard]] bool is_tied(std::size_t at) const {
    return form_.pattern.signs[at].digit > 0 && form_.pattern.has_ties();
  }

  [[nodiscard]] Message fact_of(const Sign& sign, std::size_t count) const {
    if (sign.is_star) return phrase("any letters, or none");
    const Alphabet alphabet = notation_.alphabet;
    const LetterSet barred = all_letters(alphabet) & ~sign.letters;
    const Message letters = barred == 0 ? phrase("any letter")
                            : is_few(sign.letters, alphabet)
                                ? any_of_letters(sign.letters, alphabet)
                                : phrase("not {letters}", any_of_letters(barred, alphabet));
    return count == 1 ? letters : phrase("{letters}, {count} times", letters, count);
  }

  /// The letter of a digit. Before the group that has it, one for each family says whether it is of
  /// that family: at the end of the line, only an empty group still matches.
  [[nodiscard]] std::string same_as(unsigned digit) const {
    std::string text = fmt::format("\\{}", group_of_[digit]);
    std::size_t group = group_of_[digit] - families_.size();
    for (const Symbol& family : families_) {
      text += fmt::format("|(?!.*$\\{}){}", group++, run_text({family}, notation_));
    }
    return text;
  }

  [[nodiscard]] Part digit_again(unsigned digit) const {
    const Message fact =
        phrase("digit {digit} again: \\{group} refers back to the letter in that group", digit,
               group_of_[digit]);
    if (families_.empty()) return {same_as(digit), fact};
    return {"(?:" + same_as(digit) + ')',
            phrase("{fact}; or else the same letter with another accent", fact)};
  }

  Part new_digit(std::size_t at) {
    const std::span<const Sign> signs = form_.pattern.signs;
    const unsigned digit = signs[at].digit;
    const bool looks_ahead = notation_.syntax != Syntax::grep;
    std::vector<std::string> others;
    for (unsigned other = 1; other < digit_slots && looks_ahead; ++other) {
      if (group_of_[other] > 0) others.push_back(same_as(other));
    }
    Part part{others.empty() ? "" : fmt::format("(?!{})", fmt::join(others, "|")),
              others.empty()
                  ? phrase("digit {digit}: any letter", digit)
                  : phrase("digit {digit}: any letter but those of the digits before", digit)};
    const auto needs_it = [&](const Sign& later) {
      return later.digit == digit ||
             (looks_ahead && later.digit > 0 && group_of_[later.digit] == 0);
    };
    if (std::ranges::none_of(signs.subspan(at + 1), needs_it)) return {part.text + '.', part.fact};

    for (const Symbol& family : families_) {
      part.text += fmt::format("(?=({}?))", run_text({family}, notation_));
    }
    group_of_[digit] = groups_ += families_.size() + 1;
    if (groups_ > most_groups) {
      fail(ErrorCode::regex_too_large, "this regex would need over {most} groups",
           fact<"most">(most_groups));
    }
    return {part.text + "(.)", phrase("{fact}, kept in group {group}", part.fact, groups_)};
  }

  const Form& form_;
  const std::vector<Symbol>& families_;
  Notation notation_;
  std::size_t groups_;
  std::array<std::size_t, digit_slots> group_of_{};
};

/// For each digit but the last, a grep that drops the lines in which a later digit has its letter.
std::vector<Part> stages_that_part_digits(const Form& form, Notation notation) {
  const std::vector<Sign>& signs = form.pattern.signs;
  std::vector<std::size_t> firsts;
  for (std::size_t at = 0; at < signs.size(); ++at) {
    const auto first = std::ranges::find(signs, signs[at].digit, &Sign::digit);
    if (signs[at].digit > 0 && &*first == &signs[at]) firsts.push_back(at);
  }
  // The first grep has seen to the letters, so only the places matter here.
  const Form dots{form.pattern, std::vector(signs.size(), Symbol{0, true})};
  std::vector<Part> stages;
  for (auto digit = firsts.begin(); firsts.end() - digit > 1; ++digit) {
    std::vector<std::string> choices;
    for (const std::size_t later : std::span(digit + 1, firsts.end())) {
      choices.push_back(form_text(dots, notation, *digit + 1, later) + "\\1" +
                        form_text(dots, notation, later + 1));
    }
    const std::string rest =
        choices.size() == 1 ? choices[0] : fmt::format("({})", fmt::join(choices, "|"));
    stages.push_back(
        {grep_for(false, true, form_text(dots, notation, 0, *digit) + "(.)" + rest,
                  notation.alphabet),
         phrase("no later digit is the letter of digit {digit}", signs[*digit].digit)});
  }
  return stages;
}

}  // namespace

void add_pattern_parts(const PatternTest& test, const std::string& clue, bool is_lookahead,
                       Notation notation, std::vector<Part>& parts) {
  const bool has_choices = !test.spelled_out.empty();
  if (is_lookahead) {
    parts.push_back({"(?=", phrase("look ahead: it fits your pattern ({clue})", clue)});
  }
  if (has_choices) parts.push_back({"(", phrase("either a character for each place")});
  for (Part& part : GeneralWriter(test, notation, groups_in(parts)).parts()) {
    parts.push_back(std::move(part));
  }
  if (has_choices) {
    parts.push_back({'|' + spelled_out_text(test, notation) + ')',
                     phrase("or the same, where an accent or a ligature hides a letter")});
  }
  parts.push_back(is_lookahead ? Part{"$)", phrase("the end of the line, and of that look ahead")}
                               : Part{"$", phrase("the end of your pattern ({clue})", clue)});
}

std::vector<Part> pattern_stages(const PatternTest& test, const std::string& clue,
                                 Alphabet alphabet) {
  const Notation notation{Syntax::grep, alphabet};
  const Message fits = phrase("it fits your pattern ({clue})", clue);
  if (!test.has_general) {
    return {{grep_for(true, true, spelled_out_text(test, notation), alphabet),
             phrase("{fact}, in one of the ways that the list has", fits)}};
  }
  std::string text;
  for (const Part& part : GeneralWriter(test, notation, 0).parts()) text += part.text;
  const bool refers_back = text.find("\\1") != std::string::npos;
  if (!test.spelled_out.empty()) text += '|' + spelled_out_text(test, notation);
  std::vector<Part> stages{
      {grep_for(true, true, text, alphabet),
       refers_back ? phrase("{fact}; \\1 refers back to the letter in the first group", fits)
                   : fits}};
  for (Part& stage : stages_that_part_digits(test.general, notation)) {
    stages.push_back(std::move(stage));
  }
  return stages;
}

}  // namespace sutomgrep
