#include "list/layout.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "list/columns/heading.hpp"
#include "list/columns/names.hpp"
#include "list/rows/records.hpp"
#include "text/folding.hpp"

namespace sutomgrep {
namespace {

using Rows = std::vector<std::string>;

template <typename Test>
bool half_are(const Rows& rows, Test is_so) {
  return std::ranges::count_if(rows, is_so) * 2 >= std::ssize(rows);
}

Sample sample_of(const Rows& rows, const RowSyntax& syntax) {
  Sample sample{.has_phrases = syntax.has_phrases, .alphabet = syntax.alphabet};
  for (const std::string& row : rows) sample.rows.push_back(cells_of(row, syntax));
  return sample;
}

/// Whether the rows open with the name of a file, as in "words.txt:crane" but not "crane:bird". A
/// name with no dot and no slash shows only by standing on every one of several rows.
bool open_with_file_names(const Rows& rows) {
  const auto name_in = [](std::string_view row) {
    const std::size_t colon = row.find(':');
    const bool has_name = colon != nowhere && colon == row.find_first_of(":\t;,|\"") &&
                          !row.substr(colon).starts_with(": ");
    return has_name && has_letter(row.substr(0, colon)) ? row.substr(0, colon) : "";
  };
  constexpr std::size_t several = 5;
  return std::ranges::all_of(rows, [&](std::string_view row) {
    const std::string_view name = name_in(row);
    if (name.empty()) return false;
    return (name.find_first_of("./") != nowhere && name.find(' ') == nowhere) ||
           (name.starts_with('(') && name.ends_with(')')) ||
           (rows.size() >= several && name == name_in(rows[0]) && name == name_in(rows.back()));
  });
}

/// A row up to where it leaves the alphabet for another script, as a translation does.
std::string_view before_translation(std::string_view row, Alphabet alphabet) {
  bool has_own_letter = false;
  for (std::string_view rest = row; !rest.empty();) {
    const std::size_t size = row.size() - rest.size();
    const char32_t c = take_character(rest);
    if (has_own_letter && is_foreign_letter(c, alphabet)) return row.substr(0, size);
    has_own_letter = has_own_letter || letter_of(c, alphabet) != no_letter;
  }
  return row;
}

/// Whether a row has a separator where prose would have none: a tab, or a sign with no space after.
bool is_surely_in_cells(std::string_view row) {
  for (std::size_t at = 1; at < row.size(); ++at) {
    const char next = at + 1 < row.size() ? row[at + 1] : '\n';
    const bool is_in_number = row[at] == ',' && is_ascii_digit(row[at - 1]) && is_ascii_digit(next);
    if (row[at] == '\t' ||
        (csv_separators.find(row[at]) != nowhere && next != ' ' && !is_in_number)) {
      return true;
    }
  }
  return false;
}

/// The separator that gives a column with the most different entries.
char best_separator(const Rows& rows, RowSyntax syntax, ListShape shape) {
  char best = no_separator;
  std::optional<std::size_t> most;
  std::size_t in_first_column = 0;
  const bool is_prose = !half_are(rows, [&](std::string_view row) {
    return is_surely_in_cells(before_translation(row, syntax.alphabet));
  });
  // A separator wins if it gives over `factor` times as many as the best so far.
  const auto consider = [&](char separator, std::size_t factor) {
    const auto has_it = [&](const std::string& row) {
      return body_of(row, syntax).find(separator) != nowhere;
    };
    syntax.separator = separator;
    const bool is_usual =
        separator == no_separator || separator == any_blank ||
        (shape == ListShape::table ? std::ranges::any_of(rows, has_it) : half_are(rows, has_it));
    if (!is_usual) return;
    const std::vector<std::size_t> counts = sample_of(rows, syntax).entry_counts();
    const std::size_t count = std::ranges::max(counts);
    // In "chat: cat, tomcat", the comma is prose, and so gives way to a word that opens the row.
    const bool opens_prose = is_prose && counts[0] >= most && in_first_column * 4 < most;
    if (most && count <= factor * *most && !opens_prose) return;
    best = separator;
    most = count;
    in_first_column = counts[0];
  };
  for (const char separator : std::string_view("\t;|,")) consider(separator, 1);
  consider(no_separator, 1);
  // Prose has these too. They must not make "pomme" of "pomme de terre" in a list of other words.
  consider(':', shape == ListShape::table ? 1 : 2);
  consider('=', 2);
  if (is_prose) consider(any_blank, 2);
  return best;
}

/// Whether a table has nothing but different words, and all of one length or all on one line.
bool is_grid_of_words(const Head& head, const RowSyntax& syntax) {
  // A line may have more cells than a table can, and the head may end in the middle of one.
  const std::size_t last = head.is_cut() ? max_columns - 1 : max_columns;
  std::set<Word> words;
  std::set<std::size_t> lengths;
  std::size_t count = 0;
  for (const std::string& row : head.rows()) {
    const Cells cells = cells_of(row, syntax);
    for (const std::string_view cell : std::span(cells).first(std::min(cells.size(), last))) {
      const std::optional<Word> word = syntax.alphabet.fold(cell);
      if (!word && cells.size() < last) return false;
      if (!word) continue;
      lengths.insert(letter_count(*word));
      words.insert(*word);
      ++count;
    }
  }
  const std::size_t rows = head.rows().size();
  if (count < 3 || count * 2 < rows * 3 || words.size() * 10 < count * 9) return false;
  return lengths.size() == 1 || (rows == 1 && count > (syntax.separator == any_blank ? 7U : 3U));
}

/// Whether the last row is called "Total" or the like, and adds up a column of the others.
bool ends_with_sum(const Sample& sample) {
  const std::span rows = sample.rows;
  if (rows.size() < 3 || std::ranges::none_of(rows.back(), names_a_sum)) return false;
  for (std::size_t column = 0; column < rows.back().size(); ++column) {
    double sum = 0;
    for (const std::string_view cell : values_in(rows.first(rows.size() - 1), column)) {
      sum += parse_number(cell).value_or(0);
    }
    const double stated = parse_number(rows.back()[column]).value_or(0);
    if (stated > 0 && std::abs(sum - stated) <= stated / 1000) return true;
  }
  return false;
}

/// Finds the heading of a table, and takes it out of the sample.
void read_heading(Layout& layout, Sample& sample, const Head& head, const ListOptions& options,
                  const ListNotes& notes) {
  const char separator = layout.rows.separator;
  if (separator == no_separator && sample.width() > 1 && sample.rows[0].size() == 1) {
    // A header such as "word count" has no number to part its cells.
    const Cells names = split_cells(head.rows()[0], any_blank);
    if (names.size() == sample.rows.back().size()) sample.rows[0] = names;
  }
  const std::size_t size = take_heading(sample, separator == any_blank, options, notes);
  if (size > 0) layout.heading_bytes = head.end_of(size - 1);
  if (sample.header.size() > 1) layout.rows.other_rows.push_back(head.rows()[size - 1]);
  if (head.rows().size() < head_rows && ends_with_sum(sample)) {
    notes.tell(NoteCode::other,
               "the last row, {text}, is read as a sum; if it is a word, move it up",
               fact<"text">(quote(head.rows().back())));
    layout.rows.other_rows.push_back(head.rows().back());
    sample.rows.pop_back();
  }
}

}  // namespace

Layout table_layout(const Head& head, ListShape shape, const ListOptions& options,
                    const ListNotes& notes) {
  const Rows& rows = head.rows();
  Layout layout{.rows = {.has_phrases = options.phrases, .alphabet = options.alphabet}};
  RowSyntax& syntax = layout.rows;
  if (rows.empty()) return layout;
  // Cutting <li class="word">crane</li> into cells would make a word of "class".
  const auto is_markup = [](std::string_view row) {
    return trim(row).starts_with('<') && trim(row).ends_with('>');
  };
  if (shape == ListShape::table || (shape == ListShape::unknown && !half_are(rows, is_markup))) {
    syntax.has_file_names = open_with_file_names(rows);
    syntax.separator = best_separator(rows, syntax, shape);
  }
  const bool asks_for_columns =
      options.format || options.has_header || !options.word_column.empty();
  if (syntax.separator != no_separator && !asks_for_columns && is_grid_of_words(head, syntax) &&
      !std::ranges::all_of(cells_of(rows[0], syntax), is_usual_column_name)) {
    if (rows.size() > 1) notes.tell(NoteCode::every_cell_read, "every cell is read as a word");
    syntax.kind = RowSyntax::Kind::split;
    return layout;
  }

  Sample sample = sample_of(rows, syntax);
  const bool has_only_words = std::ranges::all_of(rows, [&](const std::string& row) {
    return &row == rows.data() || (body_of(row, syntax) == row && cells_of(row, syntax).size() < 2);
  });
  // Among bare words, a capital makes a name and not a title.
  const bool may_have_heading = !has_only_words || rows.size() == 1 || asks_for_columns ||
                                sample.rows[0].size() > 1 || names_the_words(rows[0]);
  if (shape != ListShape::plain && may_have_heading) {
    read_heading(layout, sample, head, options, notes);
  }

  const std::size_t word_column = choose_word_column(sample, options.word_column, notes);
  if (syntax.separator != no_separator || !options.word_column.empty()) {
    syntax.word_column = word_column;
  }
  if (syntax.separator == any_blank && options.word_column.empty() && word_column == 0 &&
      half_are(rows, [](std::string_view row) { return is_entry(row, true); })) {
    notes.tell(NoteCode::first_word_read, "only the first word of each line is read");
  }
  // A plain list is answered before its head is read, so there each row must speak for itself.
  syntax.has_columns = syntax.separator != no_separator && sample.width() > 1;
  // The numbers in "Jun 19 2021 Day 0 CIGAR" are a date, and no weights.
  const bool follows_prose = syntax.separator == any_blank && sample.header.empty() &&
                             word_column > 1 && options.weight_column.empty();
  if (!options.ignore_weights && !follows_prose) {
    layout.weights = WeightColumn::find(sample, word_column, options.weight_column, notes);
  }
  if (layout.weights) settle_decimal_sign(*layout.weights, sample, notes);
  return layout;
}

}  // namespace sutomgrep
