#include "list/columns/header.hpp"

#include <algorithm>
#include <cmath>

#include "list/columns/names.hpp"

namespace sutomgrep {
namespace {

/// What no column is called: a number, a date, or a yes or no.
bool is_a_value(std::string_view cell) { return is_number_or_date(cell) || is_yes_or_no(cell); }

bool holds_values(std::span<const Cells> rows, std::size_t column) {
  std::size_t filled = 0;
  std::size_t values = 0;
  for (const Cells& row : rows) {
    if (column >= row.size() || is_missing(row[column])) continue;
    ++filled;
    values += is_a_value(row[column]) ? 1 : 0;
  }
  return values * 2 > filled;
}

enum class Likeness { none, likely, certain };

/// How much a row looks like the header of the rows below.
Likeness likeness_to_header(const Cells& row, std::span<const Cells> below) {
  const auto is_unnamed_value = [](std::string_view cell) {
    return is_a_value(cell) && !is_usual_column_name(cell);
  };
  if (row.size() < 2 || std::ranges::any_of(row, is_unnamed_value)) return Likeness::none;
  if (is_all_names(row)) return Likeness::certain;

  const bool names_words = std::ranges::any_of(row, may_name_the_words);
  Likeness likeness = Likeness::none;
  bool has_cell_of_rows = false;
  for (std::size_t column = 0; column < row.size(); ++column) {
    const std::string_view cell = row[column];
    if (is_missing(cell)) continue;
    const auto some_row_below = [&](auto has) {
      return std::ranges::any_of(below, [&](const Cells& other) {
        return column < other.size() && other != row && has(other[column]);
      });
    };
    if (some_row_below([&](std::string_view other) { return other == cell; })) {
      has_cell_of_rows = has_cell_of_rows || !may_name_the_words(cell);
    } else if (holds_values(below, column)) {
      if (names_words || is_usual_column_name(cell)) return Likeness::certain;
      likeness = Likeness::likely;
    } else if (names_the_words(cell) && is_capitalised(cell) && below.size() > 1 &&
               !some_row_below(is_capitalised)) {
      return Likeness::certain;
    }
  }
  const auto may_be_a_name = [](std::string_view cell) {
    return cell.empty() || is_usual_column_name(cell) ||
           (!is_missing(cell) && !is_label(cell) && cell.find(' ') == cell.npos);
  };
  if (has_cell_of_rows) return Likeness::none;
  return names_words && std::ranges::all_of(row, may_be_a_name) ? Likeness::likely : likeness;
}

/// A title is narrower than the table, or lacks a value where the rows below have one.
bool may_be_a_title(const Cells& row, const Cells& header, std::span<const Cells> below,
                    Alphabet alphabet) {
  if (row.size() != header.size()) return true;
  for (std::size_t column = 0; column < row.size(); ++column) {
    const auto has_number = [&](const Cells& other) {
      return column < other.size() && parse_number(other[column]);
    };
    const bool is_numeric = std::ranges::count_if(below, has_number) * 2 > std::ssize(below);
    if (is_numeric && !is_missing(row[column]) && !has_number(row)) return true;
  }
  return std::ranges::any_of(row, [](std::string_view cell) { return cell.ends_with(':'); }) ||
         std::ranges::none_of(
             row, [&](std::string_view cell) { return alphabet.fold(cell).has_value(); });
}

}  // namespace

bool is_all_names(const Cells& row) {
  const auto is_name = [](auto cell) { return cell.empty() || is_usual_column_name(cell); };
  // "mot,mot" is a word and its lemma, and "word,n" may be a word and its part of speech.
  return row.size() > 1 && row[0] != row[1] && !is_label(row[1]) &&
         std::ranges::any_of(row, may_name_the_words) && std::ranges::all_of(row, is_name);
}

Header find_header(std::span<const Cells> rows, Alphabet alphabet) {
  constexpr std::size_t longest_title = 10;
  Header likely;
  for (std::size_t at = 0; at < std::min(rows.size(), longest_title); ++at) {
    const std::span<const Cells> below = rows.subspan(at + 1);
    const Likeness likeness = likeness_to_header(rows[at], below);
    const bool is_certain = likeness == Likeness::certain;
    const auto is_title = [&](const Cells& row) {
      return is_certain ? may_be_a_title(row, rows[at], below, alphabet) : row.size() < 2;
    };
    if (likeness == Likeness::none || !std::ranges::all_of(rows.first(at), is_title)) continue;
    if (is_certain) return {at + 1, true};
    likely = {at + 1, false};
  }
  return likely;
}

bool ends_with_sum(std::span<const Cells> rows) {
  const Cells& last = rows.back();
  if (rows.size() < 3 || last.empty() || !names_a_sum(last[0])) return false;
  for (std::size_t column = 1; column < last.size(); ++column) {
    double sum = 0;
    for (const Cells& row : rows.first(rows.size() - 1)) {
      if (column < row.size()) sum += parse_number(row[column]).value_or(0);
    }
    constexpr double rounding = 1e-4;
    if (std::abs(parse_number(last[column]).value_or(NAN) - sum) <= rounding * sum) return true;
  }
  return false;
}

}  // namespace sutomgrep
