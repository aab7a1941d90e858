#include "list/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "list/cells.hpp"
#include "list/lines.hpp"
#include "text/alphabet.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

using Cells = std::vector<std::string_view>;

struct SampledLine {
  std::string text;
  std::size_t end;  // In the sample, past its terminator.
};

bool has_content(std::string_view line) {
  line = trim(line);
  return !line.empty() && !line.starts_with('#');
}

std::vector<SampledLine> content_lines(std::string_view sample) {
  std::vector<SampledLine> lines;
  std::string storage;
  for (std::string_view rest = sample; !rest.empty();) {
    const std::string_view line = composed(LineEnds(false).take(rest), storage);
    if (has_content(line)) lines.push_back({std::string(trim(line)), sample.size() - rest.size()});
  }
  return lines;
}

/// A count of stems, then stems with flags.
bool is_hunspell(const std::vector<SampledLine>& lines) {
  return !lines.empty() && lines[0].text.find_first_not_of("0123456789") == std::string::npos &&
         std::ranges::any_of(lines,
                             [](auto& line) { return line.text.find('/') != line.text.npos; });
}

char find_table_delimiter(const std::vector<SampledLine>& lines) {
  // In this order, since a decimal comma may stand in a table with any other delimiter.
  for (const char delimiter : std::string_view("\t; ,|")) {
    const auto rows = std::ranges::count_if(lines, [&](const SampledLine& line) {
      return delimiter == ' ' ? is_word_and_counts(line.text)
                              : line.text.find(delimiter) != std::string::npos;
    });
    // The slack is for a title and a header above a very short table.
    if (rows > 0 && rows * 2 + (delimiter == ',' ? -1 : 1) >= std::ssize(lines)) return delimiter;
  }
  return '\0';
}

bool is_number(std::string_view cell) { return parse_number(cell).has_value(); }

bool is_named_among(std::string_view names, std::string_view cell) {
  return names.find(' ' + column_key(cell) + ' ') != std::string_view::npos;
}

bool names_the_words(std::string_view cell) {
  return is_named_among(
      " WORD WORDS MOT MOTS FORM FORME ORTHO GRAPHIE LEMMA LEMME TERM TERME TOKEN ENTRY ENTREE "
      "ANSWER GUESS ",
      cell);
}

bool is_usual_column_name(std::string_view cell) {
  return names_the_words(cell) ||
         is_named_among(
             " FREQ FREQUENCY FREQUENCE COUNT WEIGHT POIDS TAG TAGS POS CATEG CATEGORY CATEGORIE "
             "CLASS CLASSE NATURE GENRE TYPE DEFINITION MEANING LENGTH LONGUEUR ",
             cell);
}

/// A header has names where the rows below have numbers, or else the usual names.
bool is_header(const Cells& row, std::span<const Cells> below) {
  if (row.size() < 2 || std::ranges::any_of(row, is_number)) return false;
  bool above_numbers = false;
  for (std::size_t column = 1; column < row.size(); ++column) {
    if (is_missing(row[column])) continue;
    std::size_t numbers = 0;
    for (const Cells& other : below) {
      if (column >= other.size()) continue;
      if (other[column] == row[column] && other[0] != row[0]) return false;
      if (is_number(other[column])) ++numbers;
    }
    above_numbers = above_numbers || numbers * 2 > below.size();
  }
  return above_numbers || is_usual_column_name(row[1]) ||
         (is_usual_column_name(row[0]) && !std::ranges::all_of(below, [](const Cells& other) {
            return std::ranges::all_of(other, [](auto cell) { return fold(cell).has_value(); });
          }));
}

std::optional<std::size_t> find_header(const std::vector<Cells>& rows) {
  constexpr std::size_t longest_title = 10;
  std::optional<std::size_t> header;
  bool after_data = false;
  for (std::size_t at = 0; at < std::min(rows.size(), longest_title); ++at) {
    const Cells& row = rows[at];
    if (row.size() < 2) continue;
    const bool named = is_usual_column_name(row[0]);
    if ((named || !after_data) && is_header(row, std::span(rows).subspan(at + 1))) {
      if (named) return at;
      header = at;
    } else if (std::exchange(after_data, true)) {
      break;  // One row that looks like data may be a title with a date; two are the table.
    }
  }
  return header;
}

/// One cell alone, above rows that all have more.
bool opens_with_title(const std::vector<Cells>& rows) {
  return rows.size() > 2 && rows[0].size() == 1 &&
         std::all_of(rows.begin() + 1, rows.end(), [](auto& row) { return row.size() != 1; });
}

bool is_grid_of_words(std::span<const Cells> rows) {
  const auto is_word_cell = [](std::string_view cell) { return fold(cell).has_value(); };
  return std::ranges::any_of(rows, [](const Cells& row) { return row.size() > 1; }) &&
         std::ranges::all_of(rows,
                             [&](auto& row) { return std::ranges::all_of(row, is_word_cell); });
}

/// Returns how many of the lines are the preamble.
std::size_t read_table_head(const std::vector<SampledLine>& lines, Layout& layout) {
  std::vector<Cells> rows;
  rows.reserve(lines.size());
  for (const SampledLine& line : lines) rows.push_back(split_cells(line.text, layout.delimiter));

  layout.has_columns = std::ranges::any_of(rows, [](const Cells& row) { return row.size() > 1; });
  if (const auto header = find_header(rows)) {
    layout.header.assign(rows[*header].begin(), rows[*header].end());
    const auto words = std::ranges::find_if(layout.header, names_the_words);
    if (words != layout.header.begin() && words != layout.header.end()) {
      layout.notes.push_back(fmt::format(
          "the words are read from the first column, not from {}; cut or awk can move it there",
          quote(*words)));
    }
    return *header + 1;
  }
  if (opens_with_title(rows)) {
    if (fold(rows[0][0])) {
      layout.notes.push_back(say("{text} is read as a title", quote(rows[0][0])));
    }
    return 1;
  }
  if (is_grid_of_words(rows)) {
    layout.notes.emplace_back("only the first word of each line is read; --split reads them all");
  }
  return 0;
}

}  // namespace

Sample take_sample(std::string_view head) {
  const LineEnds ends(false);
  std::size_t lines = 0;
  std::string_view rest = head;
  while (lines < sample_lines && ends.end(rest, 0) < rest.size()) {
    if (has_content(ends.take(rest))) ++lines;
  }
  return {head.substr(0, head.size() - rest.size()), lines == sample_lines};
}

Layout detect_layout(std::string_view sample) {
  std::vector<SampledLine> lines = content_lines(sample);
  Layout layout;
  std::size_t preamble = 0;
  if (is_hunspell(lines)) {
    layout.hunspell = true;
    layout.notes.emplace_back("a hunspell dictionary holds stems only: no plurals or verb forms");
  } else if (layout.delimiter = find_table_delimiter(lines); layout.delimiter != '\0') {
    preamble = read_table_head(lines, layout);
  }
  if (preamble > 0) layout.preamble_bytes = lines[preamble - 1].end;
  for (SampledLine& line : std::span(lines).subspan(preamble)) {
    layout.sample.push_back(std::move(line.text));
  }
  return layout;
}

std::string column_key(std::string_view name) {
  std::string key;
  for (const char32_t character : characters(name)) append_folded(character, key);
  return key;
}

}  // namespace sutomgrep
