#include "list/rows/cells.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "text/decimal.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

char other_sign(char sign) { return sign == '.' ? ',' : '.'; }

/// Whether the sign at `at` could be grouping thousands.
bool may_group(std::string_view number, std::size_t at) {
  const std::size_t end = std::min(number.find_first_not_of(ascii_digits, at + 1), number.size());
  return at > 0 && end - at == 4 && !number.starts_with('0') && number.find_first_of(".,") <= 3;
}

/// Whether the character at `at` parts two cells of a table with `any_blank`. In 0,5 and 12:30, the
/// sign is part of a number.
bool is_blank(std::string_view row, std::size_t at) {
  switch (row[at]) {
    case ',':
    case ':':
      return at == 0 || at + 1 == row.size() || !is_ascii_digit(row[at - 1]) ||
             !is_ascii_digit(row[at + 1]);
    case ' ':
    case '\t':
    case ';':
    case '|':
    case '=':
    case '[':
      return true;
    default:
      return false;
  }
}

}  // namespace

std::size_t closing_quote(std::string_view text, std::size_t open) {
  std::size_t close = text.find('"', open + 1);
  while (close != nowhere && text.substr(close).starts_with("\"\"")) {
    close = text.find('"', close + 2);
  }
  return close;
}

std::string_view unquote(std::string_view cell) {
  constexpr std::pair<std::string_view, std::string_view> quotes[] = {
      {"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"«", "»"}};
  cell = trim(cell);
  if (cell.empty() || is_ascii_letter(cell.back()) || is_ascii_digit(cell.back())) return cell;
  for (const auto& [open, close] : quotes) {
    if (cell.size() >= open.size() + close.size() && cell.starts_with(open) &&
        cell.ends_with(close)) {
      return trim(cell.substr(open.size(), cell.size() - open.size() - close.size()));
    }
  }
  return cell;
}

bool has_content(std::string_view line) {
  line = trim(line);
  // Excel names its separator in a line such as "sep=;".
  if (line.size() == 5 && line.starts_with("sep=")) return false;
  // "#12" is the number of a puzzle.
  return !line.empty() && (!line.starts_with('#') || (line.size() > 1 && is_ascii_digit(line[1])));
}

std::string_view less_comment(std::string_view text) {
  if (text.find('#') == nowhere) return text;
  return text.substr(0, std::min(text.find(" #"), text.find("\t#")));
}

std::string_view take_cell(std::string_view& row, char separator) {
  std::size_t start = 0;
  while (start < row.size() &&
         (row[start] == ' ' || (separator == any_blank && row[start] == '\t'))) {
    ++start;
  }
  // A separator between quotes is part of the cell.
  const std::size_t close =
      row.substr(start).starts_with('"') ? closing_quote(row, start) : nowhere;
  std::size_t end = close == nowhere ? start : close;
  while (end < row.size() &&
         (separator == any_blank ? !is_blank(row, end) : row[end] != separator)) {
    ++end;
  }
  const std::string_view cell = row.substr(start, end - start);
  while (separator == any_blank && end + 1 < row.size() && is_blank(row, end + 1)) ++end;
  row.remove_prefix(std::min(end + 1, row.size()));
  return cell;
}

Cells split_cells(std::string_view row, char separator) {
  Cells cells;
  while (!row.empty() && cells.size() < max_columns) {
    cells.push_back(unquote(take_cell(row, separator)));
  }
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
  if (cell.empty() || !is_ascii_digit(cell.back()) || is_ascii_letter(cell.front())) {
    return std::nullopt;
  }
  if (cell.find_first_not_of(ascii_digits) == nowhere) return parse_decimal(cell);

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

bool has_letter(std::string_view text) {
  while (!text.empty()) {
    if (is_unicode_letter(take_character(text))) return true;
  }
  return false;
}

bool has_foreign_letter(std::string_view text, Alphabet alphabet) {
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (letter_of(c, alphabet) == no_letter && is_foreign_letter(c, alphabet)) return true;
  }
  return false;
}

bool is_entry(std::string_view cell, bool or_phrase) {
  if (!has_letter(cell)) return false;
  while (!cell.empty()) {
    const char32_t c = take_character(cell);
    if (is_unicode_letter(c)) continue;
    const bool joins = c == ' ' ? or_phrase : is_joiner(c) || (or_phrase && c == '.');
    if (!joins && !is_accent(c) && !is_invisible(c)) return false;
  }
  return true;
}

bool is_capitalised(std::string_view cell) {
  const std::u32string start = characters(first_characters(cell, 2));
  return start.size() == 2 && start[0] != lower_case(start[0]) && start[1] != upper_case(start[1]);
}

bool is_date(std::string_view cell) {
  constexpr std::ptrdiff_t fewest_digits = 4;
  return std::ranges::count_if(cell, is_ascii_digit) >= fewest_digits &&
         is_ascii_digit(cell.front()) && cell.find_first_not_of("0123456789-/.: TZ+") == nowhere;
}

}  // namespace sutomgrep
