#include "list/rows/cells.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "sutomgrep/word.hpp"
#include "text/decimal.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

char other_sign(char sign) { return sign == '.' ? ',' : '.'; }

/// Whether the sign at `at` could be grouping thousands.
bool may_group(std::string_view number, std::size_t at) {
  const std::size_t end = std::min(number.find_first_not_of("0123456789", at + 1), number.size());
  return at > 0 && end - at == 4 && !number.starts_with('0') && number.find_first_of(".,") <= 3;
}

}  // namespace

std::size_t closing_quote(std::string_view text, std::size_t open) {
  std::size_t close = text.find('"', open + 1);
  while (close != nowhere && text.substr(close).starts_with("\"\"")) {
    close = text.find('"', close + 2);
  }
  return close;
}

std::size_t find_delimiter(std::string_view row, std::string_view delimiters) {
  const std::size_t open = row.find_first_not_of(' ');
  const std::size_t close =
      open != nowhere && row[open] == '"' ? closing_quote(row, open) : nowhere;
  const std::size_t from = close == nowhere ? 0 : close;
  return delimiters.size() == 1 ? row.find(delimiters[0], from)
                                : row.find_first_of(delimiters, from);
}

std::string_view unquote(std::string_view cell) {
  constexpr std::pair<std::string_view, std::string_view> quotes[] = {
      {"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"«", "»"}};
  cell = trim(cell);
  for (const auto& [open, close] : quotes) {
    if (cell.size() >= open.size() + close.size() && cell.starts_with(open) &&
        cell.ends_with(close)) {
      return trim(cell.substr(open.size(), cell.size() - open.size() - close.size()));
    }
  }
  return cell;
}

std::string_view take_cell(std::string_view& row, char delimiter) {
  if (delimiter == ' ') row = trim(row);
  const std::size_t end = std::min(find_delimiter(row, {&delimiter, 1}), row.size());
  const std::string_view cell = row.substr(0, end);
  row.remove_prefix(std::min(end + 1, row.size()));
  return unquote(cell);
}

Cells split_cells(std::string_view row, char delimiter) {
  Cells cells;
  while (!row.empty()) cells.push_back(take_cell(row, delimiter));
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

std::optional<char> decimal_sign(std::string_view number) {
  const std::size_t first = number.find_first_of(".,");
  const std::size_t last = number.find_last_of(".,");
  if (first == nowhere) return std::nullopt;
  if (first != last) return number[first] == number[last] ? other_sign(number[last]) : number[last];
  return may_group(number, last) ? std::nullopt : std::optional(number[last]);
}

std::optional<double> parse_number(std::string_view cell, char usual_sign) {
  if (cell.ends_with('%')) cell = trim(cell.substr(0, cell.size() - 1));
  if (cell.starts_with('+')) cell.remove_prefix(1);
  if (cell.empty() || !is_digit(cell.back())) return std::nullopt;

  const char sign = decimal_sign(cell).value_or(usual_sign);
  std::string plain;
  for (std::string_view rest = cell; !rest.empty();) {
    const char32_t c = take_character(rest);
    if (c == char32_t(other_sign(sign))) {
      if (!may_group(cell, cell.size() - rest.size() - 1)) return std::nullopt;
    } else if (std::u32string_view(U" \u00A0\u202F\u2009'’").find(c) == nowhere) {
      append_utf8(c == char32_t(sign) ? U'.' : c, plain);
    }
  }
  return parse_decimal(plain);
}

bool is_missing(std::string_view cell) {
  constexpr std::array<std::string_view, 16> names{
      "—",   "?",    "NA",   "N/A",  "n/a",  "n.a.", "n.d.",    "NaN",
      "nan", "null", "NULL", "None", "#N/A", "\\N",  "unknown", "inconnu"};
  // Dashes also rule off the header of a table in Markdown. A spreadsheet's errors are like #REF!.
  const bool is_error = cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'));
  return is_error || cell.find_first_not_of("-:") == nowhere ||
         std::ranges::find(names, cell) != names.end();
}

bool is_yes_or_no(std::string_view cell) {
  constexpr std::array<std::string_view, 10> names{"TRUE", "FALSE", "YES", "NO", "VRAI",
                                                   "FAUX", "OUI",   "NON", "Y",  "N"};
  return std::ranges::count(names, fold(cell).value_or("")) > 0;
}

bool is_label(std::string_view cell) {
  constexpr std::string_view labels =
      " N V NOM NOUN PROPN VER VERB VERBE AUX ADJ ADJECTIVE ADJECTIF ADV ADVERB ADVERBE PRO PRON"
      " PRONOUN PRONOM PRE PREP ADP PREPOSITION ART ARTICLE DET CON CONJ CCONJ SCONJ ONO INTJ "
      "INTERJ"
      " NN NNS NNP VB VBD VBG VBN VBZ JJ RB"
      " MON TUE WED THU FRI SAT SUN MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY SUNDAY"
      " LUNDI MARDI MERCREDI JEUDI VENDREDI SAMEDI DIMANCHE"
      " JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC JANUARY FEBRUARY MARCH APRIL JUNE JULY"
      " AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER"
      " JANVIER FEVRIER MARS AVRIL MAI JUIN JUILLET AOUT SEPTEMBRE OCTOBRE NOVEMBRE DECEMBRE ";
  const std::optional<Word> word = fold(cell);
  return word && labels.find(' ' + *word + ' ') != nowhere;
}

bool is_bare_entry(std::string_view cell) {
  const std::u32string text = composed_characters(first_characters(cell, 4 * max_word_length));
  const auto belongs = [](char32_t c) {
    return is_unicode_letter(c) || std::u32string_view(U"-'’.").find(c) != nowhere;
  };
  return std::ranges::all_of(text, belongs) && std::ranges::any_of(text, is_unicode_letter);
}

bool is_capitalised(std::string_view cell) {
  const std::u32string start = characters(first_characters(cell, 2));
  return start.size() == 2 && start[0] != lower_case(start[0]) && start[1] != upper_case(start[1]);
}

bool is_date(std::string_view cell) {
  constexpr std::ptrdiff_t fewest_digits = 4;
  return std::ranges::count_if(cell, is_digit) >= fewest_digits && is_digit(cell.front()) &&
         cell.find_first_not_of("0123456789-/.: TZ+") == nowhere;
}

}  // namespace sutomgrep
