#include "list/cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "sutomgrep/word.hpp"
#include "text/decimal.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

char other_sign(char sign) { return sign == '.' ? ',' : '.'; }

/// Whether the sign at `at` could be grouping thousands.
bool may_group(std::string_view number, std::size_t at) {
  const std::size_t end = std::min(number.find_first_not_of("0123456789", at + 1), number.size());
  return at > 0 && end - at == 4 && !number.starts_with('0') && number.find_first_of(".,") <= 3;
}

}  // namespace

std::size_t find_delimiter(std::string_view row, std::string_view delimiters) {
  std::size_t from = 0;
  if (const std::size_t open = row.find_first_not_of(' '); open != nowhere && row[open] == '"') {
    std::size_t close = row.find('"', open + 1);
    while (close != nowhere && row.substr(close).starts_with("\"\"")) {
      close = row.find('"', close + 2);
    }
    if (close != nowhere) from = close;
  }
  return row.find_first_of(delimiters, from);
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

std::vector<std::string_view> split_cells(std::string_view row, char delimiter) {
  std::vector<std::string_view> cells;
  while (true) {
    if (delimiter == ' ') row = trim(row);
    const std::size_t end = find_delimiter(row, {&delimiter, 1});
    cells.push_back(unquote(row.substr(0, end)));
    if (end == nowhere) break;
    row.remove_prefix(end + 1);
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

bool starts_with_capital(std::string_view cell) {
  return !cell.empty() && is_ascii_capital(cell.front());
}

bool is_date(std::string_view cell) {
  constexpr std::ptrdiff_t fewest_digits = 4;
  return std::ranges::count_if(cell, is_digit) >= fewest_digits && is_digit(cell.front()) &&
         cell.find_first_not_of("0123456789-/.: TZ+") == nowhere;
}

bool is_word_and_counts(std::string_view row) {
  const std::size_t space = row.find(' ');
  if (space == nowhere || row.find_first_of("\t;,|") < space) return false;
  const std::vector<std::string_view> counts = split_cells(row.substr(space), ' ');
  return !counts.empty() &&
         std::ranges::all_of(counts, [](auto cell) { return parse_number(cell).has_value(); });
}

}  // namespace sutomgrep
