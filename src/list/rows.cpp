#include "list/rows.hpp"

#include <algorithm>

#include "list/cells.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

std::string_view less_comment(std::string_view text) {
  return text.substr(0, std::min(text.find(" #"), text.find("\t#")));
}

std::string_view less_marker(std::string_view row, const RowSyntax& syntax) {
  return syntax.has_markers ? after_marker(row).value_or(row) : row;
}

/// Flags follow a slash. Fields such as "st:foot" follow a tab or a space.
std::string_view stem_of(std::string_view row) {
  row = row.substr(0, row.find_first_of("/\t"));
  for (std::size_t space = row.find(' '); space != row.npos; space = row.find(' ', space + 1)) {
    if (space + 3 < row.size() && row[space + 3] == ':') return row.substr(0, space);
  }
  return row;
}

/// A list may turn into a table below the lines that it was judged from.
std::string_view first_entry_of(std::string_view row) {
  if (is_word_and_counts(row)) return row.substr(0, row.find(' '));
  const std::size_t end = find_delimiter(row, "\t;,|");
  const bool is_phrase = end != row.npos && row.substr(end).starts_with(", ") &&
                         !parse_number(trim(row.substr(end + 1)));
  return is_phrase ? row : row.substr(0, end);
}

std::string_view spaced_entry_of(std::string_view row, const RowSyntax& syntax) {
  const Cells cells = split_cells(row, ' ');
  if (cells.size() < 2 || cells.size() <= syntax.word_column) return first_entry_of(row);
  return texts_beside(cells, syntax.word_column) > syntax.other_texts ? row
                                                                      : cells[syntax.word_column];
}

std::string_view table_entry_of(std::string_view row, const RowSyntax& syntax) {
  // In a real table, a leading tab ends an empty cell. Elsewhere it is an indent.
  if (!syntax.has_columns) row = trim(row);
  const std::string_view delimiter(&syntax.delimiter, 1);
  std::size_t end = find_delimiter(row, delimiter);
  if (end == row.npos && syntax.word_column == 0) return first_entry_of(less_comment(trim(row)));
  for (std::size_t column = 0; column < syntax.word_column; ++column) {
    if (end == row.npos) return {};
    row.remove_prefix(end + 1);
    end = find_delimiter(row, delimiter);
  }
  return less_comment(row.substr(0, end));
}

}  // namespace

bool has_content(std::string_view line) {
  line = trim(line);
  // "#12" is the number of a puzzle.
  return !line.empty() && (!line.starts_with('#') || (line.size() > 1 && is_digit(line[1])));
}

std::optional<std::string_view> after_marker(std::string_view row) {
  row = trim(row);
  const std::size_t start = row.starts_with('#') || row.starts_with('(') ? 1 : 0;
  const std::size_t digits_end = std::min(row.find_first_not_of("0123456789", start), row.size());
  const auto after_one_of = [](std::string_view text,
                               std::initializer_list<std::string_view> signs) {
    for (const std::string_view sign : signs) {
      if (text.starts_with(sign)) return std::optional(text.substr(sign.size()));
    }
    return std::optional<std::string_view>();
  };
  const std::optional<std::string_view> rest =
      digits_end == start ? after_one_of(row, {"- ", "* ", "+ ", "•", "– "})
                          : after_one_of(row.substr(digits_end),
                                         {".", ")", ": ", " - ", " – ", row[0] == '#' ? " " : "."});
  // "1.5 crane" is a weight.
  if (!rest || trim(*rest).empty() || is_digit(rest->front())) return std::nullopt;
  return trim(*rest);
}

Cells cells_of(std::string_view row, const RowSyntax& syntax) {
  if (syntax.format == ListFormat::table) {
    return split_cells(less_marker(row, syntax), syntax.delimiter);
  }
  Cells cells;
  for (std::size_t start = 0; syntax.format == ListFormat::data && start <= row.size();) {
    const std::size_t end = std::min(row.find('\t', start), row.size());
    cells.push_back(trim(row.substr(start, end - start)));
    start = end + 1;
  }
  return cells;
}

std::size_t texts_beside(const Cells& cells, std::size_t column) {
  std::size_t texts = 0;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (at != column && !is_missing(cells[at]) && !is_number_or_date(cells[at])) ++texts;
  }
  return texts;
}

std::string_view entry_in(std::string_view row, const RowSyntax& syntax) {
  if (!has_content(row) && syntax.format != ListFormat::data) return row;
  if (std::ranges::count(syntax.other_rows, row) > 0) return {};
  row = less_marker(row, syntax);
  const std::string_view bare = less_comment(trim(row));
  switch (syntax.format) {
    case ListFormat::table:
      return unquote(syntax.delimiter == ' ' ? spaced_entry_of(bare, syntax)
                                             : table_entry_of(row, syntax));
    case ListFormat::headwords:
      return unquote(bare.substr(0, bare.find_first_of(" \t:,;")));
    case ListFormat::hunspell:
      return trim(stem_of(bare));
    case ListFormat::data: {
      const Cells cells = cells_of(row, syntax);
      return syntax.word_column < cells.size() ? cells[syntax.word_column] : std::string_view();
    }
    case ListFormat::plain:
    case ListFormat::split:
      break;
  }
  return unquote(first_entry_of(bare));
}

}  // namespace sutomgrep
