#include "list/layout.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "list/cells.hpp"
#include "list/column_names.hpp"
#include "list/columns.hpp"
#include "list/formats.hpp"
#include "list/sample.hpp"
#include "text/folding.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// One cell alone, above rows that all have more. It may also be a word with nothing beside it.
bool opens_with_lone_cell(std::span<const Cells> rows) {
  return rows.size() > 2 && rows[0].size() == 1 &&
         std::all_of(rows.begin() + 1, rows.end(), [](auto& row) { return row.size() != 1; });
}

/// A title is told from a word by its capital, where the rows below have none.
bool is_styled_as_title(std::span<const Cells> rows) {
  return starts_with_capital(rows[0][0]) &&
         std::none_of(rows.begin() + 1, rows.end(),
                      [](const Cells& row) { return !row.empty() && starts_with_capital(row[0]); });
}

void note_dropped_row(Layout& layout, const Cells& row) {
  const std::size_t column = layout.rows.word_column;
  if (column >= row.size() || !layout.rows.alphabet.fold(row[column])) return;
  layout.notes.push_back(phrase(
      "{text} is read as a title or a header; --header no keeps it as a word", quote(row[column])));
}

void note_kept_row(Layout& layout, std::string_view word) {
  layout.notes.push_back(
      phrase("{text} is read as a word; if it is a header, add --header yes", quote(word)));
}

/// Returns how many of the rows are the preamble.
std::size_t read_table_head(const std::vector<SampledRow>& lines, const ListOptions& options,
                            const std::string& name, Layout& layout) {
  std::vector<Cells> all;
  all.reserve(lines.size());
  for (const SampledRow& line : lines) all.push_back(cells_of(line.text, layout.rows));
  const std::span<const Cells> rows = all;

  // Whoever names a column says that there is a header.
  const auto has_name = [&](std::string_view cell) {
    return !column_key(cell).empty() && is_same_name(options.word_column, cell);
  };
  Header header = options.has_header == false ? Header() : find_header(rows, options.alphabet);
  if (options.has_header.value_or(std::ranges::any_of(rows[0], has_name))) {
    header = {std::max<std::size_t>(header.rows, 1), true};
  }
  const bool has_lone_cell =
      header.rows == 0 && options.has_header != false && opens_with_lone_cell(rows);
  const std::size_t preamble = has_lone_cell && is_styled_as_title(rows) ? 1 : header.rows;
  if (header.rows > 0) {
    const Cells& names = rows[header.rows - 1];
    layout.header.assign(names.begin(), names.end());
    if (names.size() > 1) layout.rows.other_rows.push_back(lines[header.rows - 1].text);
  }
  if (rows.size() > preamble && ends_with_sum(rows.subspan(preamble))) {
    layout.rows.other_rows.push_back(lines.back().text);
  }
  choose_word_column(layout, rows.subspan(preamble), options.word_column, name);

  if (preamble > 0 && !header.is_certain) note_dropped_row(layout, rows[preamble - 1]);
  if (preamble > 0 || options.has_header) return preamble;
  const std::size_t column = layout.rows.word_column;
  const bool may_be_header = column < rows[0].size() && names_the_words(rows[0][column]) &&
                             texts_beside(rows[0], column) + 1 == rows[0].size() &&
                             rows[0].size() > 1;
  if (may_be_header || (has_lone_cell && column == 0 && options.alphabet.fold(rows[0][0]))) {
    note_kept_row(layout, rows[0][column]);
  }
  return 0;
}

/// The only line with no number or bullet.
bool is_title_of_marked_rows(const std::vector<SampledRow>& lines) {
  const auto is_marked = [](const SampledRow& line) { return after_marker(line.text).has_value(); };
  return lines.size() > 2 && !is_marked(lines[0]) &&
         std::all_of(lines.begin() + 1, lines.end(), is_marked);
}

/// A list of one column keeps its first line, since "word" is a word. Only its length can cast
/// doubt.
void check_first_line(const std::vector<SampledRow>& lines, Layout& layout) {
  const auto length = [&](const SampledRow& line) {
    return letter_count(layout.rows.alphabet.fold(entry_in(line.text, layout.rows)).value_or(""));
  };
  if (lines.size() < 4 || !names_the_words(lines[0].text) || length(lines[0]) == 0) return;
  const auto is_as_second = [&](const SampledRow& line) {
    return length(line) == length(lines[1]);
  };
  if (!is_as_second(lines[0]) && std::all_of(lines.begin() + 1, lines.end(), is_as_second)) {
    note_kept_row(layout, entry_in(lines[0].text, layout.rows));
  }
}

}  // namespace

Layout detect_layout(std::string_view sample, const ListOptions& options, const std::string& name) {
  Layout layout{.rows = {.alphabet = options.alphabet}};
  if (!is_one_entry_a_line(sample)) recognise_format(sample, options, layout);
  if (layout.rows.format == ListFormat::split) return layout;
  std::vector<SampledRow> lines = sampled_rows(sample, layout.rows.delimiter);
  if (lines.empty()) return layout;

  std::size_t preamble = 0;
  if (layout.rows.format == ListFormat::table && layout.rows.has_columns) {
    preamble = read_table_head(lines, options, name, layout);
  } else if (options.has_header) {
    preamble = *options.has_header ? 1 : 0;
  } else if (!options.word_column.empty() && is_same_name(options.word_column, lines[0].text)) {
    preamble = 1;
  } else if (layout.rows.has_markers && is_title_of_marked_rows(lines)) {
    preamble = 1;
    note_dropped_row(layout, {trim(lines[0].text)});
  } else {
    check_first_line(lines, layout);
  }
  if (preamble > 0) layout.preamble_bytes = lines[preamble - 1].end;
  for (SampledRow& line : std::span(lines).subspan(preamble)) {
    if (std::ranges::count(layout.rows.other_rows, line.text) > 0) continue;
    layout.sample.push_back(std::move(line.text));
  }
  return layout;
}

}  // namespace sutomgrep
