#include "list/columns/heading.hpp"

#include <algorithm>

#include "list/columns/names.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// What a row at the top of a table seems to be. Each is a stronger claim than the one before.
enum class RowRole { data, title, likely_header, sure_header };

/// Whether a cell is a number, even a badly written one such as "about 16", rather than a name.
/// A name opens with a letter and has no space, as "top1score" does, or else is a usual one.
bool is_value(std::string_view cell) {
  const bool is_name = (has_letter(first_characters(cell, 1)) && cell.find(' ') == nowhere) ||
                       is_usual_column_name(cell);
  return is_missing(cell) || (std::ranges::any_of(cell, is_ascii_digit) && !is_name);
}

Cells filled_cells(Cells row) {
  std::erase(row, "");
  return row;
}

/// Whether a row is in capitals like "Five-letter words", above words that are not.
bool stands_out(const Cells& row, std::span<const Cells> below, std::size_t word_column,
                bool is_prose) {
  Cells cells = filled_cells(row);
  if (cells.empty()) return false;
  if (is_prose) cells.resize(1);
  // The rest of the heading may be capitalised too.
  const Cells words = values_in(below.subspan(below.size() > 2 ? 1 : 0), word_column);
  return std::ranges::all_of(cells, is_capitalised) && !words.empty() &&
         std::ranges::none_of(words, is_capitalised);
}

RowRole role_of_row(const Cells& row, std::span<const Cells> below, std::size_t word_column,
                    bool is_prose, const ListOptions& options) {
  const Cells cells = filled_cells(row);
  bool has_value = false;        // A number where the rows below have numbers.
  bool is_over_numbers = false;  // A text where they have.
  bool is_repeated = false;      // A cell that a row below has too, such as "noun".
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (row[column].empty()) continue;

    if (below.empty() || are_mostly_numbers(values_in(below, column))) {
      has_value = has_value || is_value(row[column]);
      is_over_numbers = is_over_numbers || (!is_value(row[column]) && !below.empty());
    }
    is_repeated = is_repeated || std::ranges::any_of(below, [&](const Cells& other) {
                    return other != row && column < other.size() && other[column] == row[column];
                  });
  }
  const auto is_asked_for = [&](std::string_view cell) {
    return has_letter(cell) &&
           (is_same_name(options.word_column, cell) || is_same_name(options.weight_column, cell));
  };
  if (std::ranges::any_of(cells, is_asked_for)) return RowRole::sure_header;
  if (has_value) return RowRole::data;
  const bool is_titled = stands_out(row, below, word_column, is_prose);
  if (row.size() < 2) return is_titled ? RowRole::title : RowRole::data;

  const bool has_usual_name = std::ranges::any_of(cells, is_usual_column_name);
  if (is_over_numbers && has_usual_name) return RowRole::sure_header;
  // "mots,mot" and "word,mot" are rows of a lexicon: a header names the words only once.
  const auto namers = std::ranges::count_if(cells, names_the_words);
  if (namers < 2 && std::ranges::all_of(cells, is_usual_column_name) &&
      std::ranges::any_of(cells, may_name_the_words)) {
    return RowRole::sure_header;
  }
  if (is_prose) {
    return is_titled || (is_over_numbers && row.size() == below[0].size()) ? RowRole::title
                                                                           : RowRole::data;
  }
  const bool is_likely = is_over_numbers || is_titled || (namers == 1 && !is_repeated);
  return is_likely ? RowRole::likely_header : RowRole::data;
}

}  // namespace

std::size_t take_heading(Sample& sample, bool is_prose, const ListOptions& options,
                         const ListNotes& notes) {
  if (options.has_header == false || sample.rows.empty()) return 0;
  const std::span<const Cells> rows = sample.rows;
  const std::size_t column = first_rich_column(sample);
  const auto word_of = [&](const Cells& row) {
    return column < row.size() && is_entry(row[column]) ? row[column] : std::string_view();
  };

  constexpr std::size_t longest_heading = 10;
  std::size_t size = 0;
  RowRole last = RowRole::data;
  for (std::size_t at = 0; at < std::min(rows.size(), longest_heading); ++at) {
    const RowRole role = role_of_row(rows[at], rows.subspan(at + 1), column, is_prose, options);
    // Below a likely header, only a sure one is more of the heading.
    if (role != RowRole::data && (last < RowRole::likely_header || role > last)) {
      size = at + 1;
      last = role;
    }
    // A row with one cell, or with no word, may still be a title above a header.
    const bool is_data = !word_of(rows[at]).empty() && filled_cells(rows[at]).size() > 1;
    if (role == RowRole::sure_header || (role == RowRole::data && is_data)) break;
  }
  if (options.has_header == true && last <= RowRole::title) {
    size = 1;
    last = RowRole::sure_header;
  }

  for (std::size_t at = 0; at < size && !options.has_header; ++at) {
    if (word_of(rows[at]).empty() || (at + 1 == size && last == RowRole::sure_header)) continue;
    notes.tell(NoteCode::read_as_header, "{text} is read as a heading, and not as a word",
               fact<"text">(quote(word_of(rows[at]))));
    break;
  }
  if (size == 0 && rows.size() > 3 && names_the_words(word_of(rows[0]))) {
    notes.tell(NoteCode::read_as_word, "{text} in the first row is read as a word",
               fact<"text">(quote(word_of(rows[0]))));
  }
  if (last > RowRole::title) sample.header.assign(rows[size - 1].begin(), rows[size - 1].end());
  sample.rows.erase(sample.rows.begin(), sample.rows.begin() + static_cast<std::ptrdiff_t>(size));
  return size;
}

}  // namespace sutomgrep
