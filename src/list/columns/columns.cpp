#include "list/columns/columns.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <set>

#include "list/columns/header.hpp"
#include "list/columns/names.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// What the head shows of one column.
struct Contents {
  std::set<Word> words;
  std::size_t cells_of_words = 0;
  bool has_entry = false;  // A word that is no label, or an entry such as "anti-g".
  bool has_phrase = false;

  /// One word again and again, such as a language or a file's name, sorts the rows as a label does.
  [[nodiscard]] bool holds_entries() const {
    constexpr std::size_t repeats_of_a_label = 10;
    return has_entry && (words.empty() || cells_of_words < repeats_of_a_label * words.size());
  }
};

std::vector<Contents> contents_of(std::span<const Cells> rows, const RowSyntax& syntax) {
  const Alphabet alphabet = syntax.alphabet;
  const bool has_columns = std::ranges::any_of(rows, [](auto& row) { return row.size() > 1; });
  std::vector<Contents> columns;
  for (const Cells& row : rows) {
    const std::size_t width = std::min(row.size(), max_columns);
    columns.resize(std::max(columns.size(), width));
    if (width == 1 && has_columns) continue;  // It may be a title.
    for (std::size_t at = 0; at < width; ++at) {
      const std::string_view cell = row[at];
      Contents& column = columns[at];
      const bool is_sum = &row == &rows.back() && rows.size() > 2 && names_a_sum(cell);
      if (is_missing(cell) || is_sum) continue;
      std::string storage;
      if (Word word; syntax.fold_entry(composed(cell, storage), word)) {
        column.words.insert(word);
        ++column.cells_of_words;
        column.has_entry = column.has_entry || !(is_label(cell) || is_yes_or_no(cell));
      } else {
        const std::string_view start = cell.substr(0, cell.find_first_of("-'. "));
        const bool is_compound = is_bare_entry(cell) && (start.empty() || alphabet.fold(start));
        column.has_entry = column.has_entry || is_compound;
        column.has_phrase = column.has_phrase || alphabet.fold(start);
      }
    }
  }
  return columns;
}

/// "word" goes before "lemma", unless that is the first column.
std::optional<std::size_t> column_named_as_words(const std::vector<std::string>& header,
                                                 const std::vector<Contents>& columns) {
  // A sorted list may open with a hundred entries that are not words, but then so do its others.
  const bool has_words = std::ranges::any_of(columns, &Contents::holds_entries);
  for (const bool is_strict : {true, false}) {
    for (std::size_t at = 0; at < header.size(); ++at) {
      const bool is_named =
          is_strict && at > 0 ? names_the_words(header[at]) : may_name_the_words(header[at]);
      const bool has_own =
          at < columns.size() && (!columns[at].words.empty() || columns[at].has_entry);
      if (is_named && (has_own || (is_strict && (at == 0 || !has_words)))) return at;
    }
  }
  return std::nullopt;
}

/// Whether the user may have meant another column than the one that is read.
bool is_rival(const std::vector<Contents>& columns, std::size_t other, std::size_t chosen) {
  const Contents& column = columns[other];
  const bool has_as_many =
      column.words.size() >= std::max<std::size_t>(columns[chosen].words.size(), 1);
  return other < chosen ? column.has_entry || column.has_phrase || has_as_many
                        : other > chosen && column.has_entry && has_as_many;
}

/// How many of the rows are titles and a header. It sets the names of the columns.
Header read_header(Layout& layout, std::span<const std::string> texts, const ListOptions& options) {
  if (options.has_header == false) return {};
  std::vector<Cells> rows;
  for (const std::string& text : texts) {
    const Cells cells = cells_of(text, layout.rows);
    // Names between spaces have no number to show that they are cells.
    const bool may_be_names = cells.size() == 1 && layout.rows.delimiter == '\0';
    const Cells names = may_be_names ? split_cells(cells[0], ' ') : Cells();
    rows.push_back(std::ranges::any_of(names, is_usual_column_name) ? names : cells);
  }
  Header header = layout.rows.has_columns ? find_header(rows, options.alphabet) : Header();
  // Whoever names a column says that there is a header.
  const auto is_asked_for = [&](std::string_view cell) {
    return !column_key(cell).empty() && is_same_name(options.word_column, cell);
  };
  if (options.has_header.value_or(std::ranges::any_of(rows[0], is_asked_for))) {
    header = {std::max<std::size_t>(header.rows, 1), true};
  }
  if (header.rows == 0) return header;
  const Cells& names = rows[header.rows - 1];
  layout.header.assign(names.begin(), names.end());
  if (names.size() > 1) layout.rows.other_rows.push_back(texts[header.rows - 1]);
  return header;
}

/// A title is told from a word by its capital, above rows that all have cells or markers.
bool opens_with_title(std::span<const std::string> texts, const RowSyntax& syntax) {
  const auto is_marked = [](const std::string& text) { return after_marker(text).has_value(); };
  const auto has_cells = [&](const std::string& text) {
    const Cells cells = cells_of(text, syntax);
    return cells.size() > 1 && !is_capitalised(cells[0]);
  };
  const Cells first = cells_of(texts[0], syntax);
  return texts.size() > 2 && first.size() == 1 && is_capitalised(first[0]) &&
         !is_marked(texts[0]) &&
         (std::ranges::all_of(texts.subspan(1), is_marked) ||
          std::ranges::all_of(texts.subspan(1), has_cells));
}

}  // namespace

std::size_t most_different_words(std::span<const Cells> rows, const RowSyntax& syntax) {
  std::size_t most = 0;
  for (const Contents& column : contents_of(rows, syntax)) {
    if (!std::ranges::all_of(column.words, is_yes_or_no)) {
      most = std::max(most, column.words.size());
    }
  }
  return most;
}

Message describe_columns(const Layout& layout, const std::vector<std::size_t>& columns) {
  constexpr std::size_t most_shown = 12;
  std::vector<Message> names;
  for (const std::size_t column : std::span(columns).first(std::min(columns.size(), most_shown))) {
    const bool is_named = column < layout.header.size() && !layout.header[column].empty();
    names.push_back(is_named
                        ? Message::joined({column + 1, " (", quote(layout.header[column]), ")"})
                        : Message(column + 1));
  }
  if (columns.size() > most_shown) {
    names.push_back(counted(columns.size() - most_shown, Noun::other));
  }
  return listed(std::move(names));
}

std::size_t column_asked_for(const std::string& asked, const Layout& layout, std::size_t width,
                             const std::string& list_name) {
  std::vector<std::size_t> all(std::max(width, layout.header.size()));
  std::iota(all.begin(), all.end(), 0);
  auto named = std::ranges::find(layout.header, asked);
  for (const std::size_t column : all) {
    if (named == layout.header.end() && asked == std::to_string(column + 1)) return column;
  }
  if (named == layout.header.end()) {
    named =
        std::ranges::find_if(layout.header, [&](auto& name) { return is_same_name(asked, name); });
  }
  if (named == layout.header.end()) {
    fail(ErrorCode::unknown_column, "{list} has no column {column}: choose among {columns}",
         fact<"list">(list_name), fact<"column">(quote(asked)),
         fact<"columns">(describe_columns(layout, all)));
  }
  return static_cast<std::size_t>(named - layout.header.begin());
}

void choose_word_column(Layout& layout, std::span<const Cells> rows, const std::string& asked,
                        const ListNotes& notes) {
  const std::vector<Contents> columns = contents_of(rows, layout.rows);
  std::optional<std::size_t>& chosen = layout.rows.word_column;
  chosen = asked.empty() ? column_named_as_words(layout.header, columns)
                         : column_asked_for(asked, layout, columns.size(), notes.name());
  if (chosen) return;
  // After a word, the spaces of a definition make no columns.
  const auto has_words = [](const Contents& column) { return !column.words.empty(); };
  const bool is_defined = layout.rows.delimiter == ' ';
  auto first = is_defined ? columns.end() : std::ranges::find_if(columns, &Contents::holds_entries);
  if (first == columns.end()) first = std::ranges::find_if(columns, has_words);
  if (first == columns.end()) return;
  chosen = static_cast<std::size_t>(first - columns.begin());

  std::vector<std::size_t> rivals;
  for (std::size_t other = 0; other < columns.size() && !is_defined; ++other) {
    // One row says too little of the columns after its word.
    if (is_rival(columns, other, *chosen) && (other < chosen || rows.size() > 1)) {
      rivals.push_back(other);
    }
  }
  if (rivals.empty()) return;
  notes.tell(NoteCode::column_chosen, "the words are read from column {column}, not from {others}",
             fact<"column">(describe_columns(layout, {*chosen})),
             fact<"others">(describe_columns(layout, rivals)));
}

void read_columns(Layout& layout, const Head& head, const ListOptions& options,
                  const ListNotes& notes) {
  const std::span<const std::string> texts = head.rows();
  if (texts.empty()) return;
  Header header = read_header(layout, texts, options);
  if (header.rows == 0 && options.has_header != false && opens_with_title(texts, layout.rows)) {
    header.rows = 1;
  }
  if (header.rows > 0) layout.preamble_bytes = head.end_of(header.rows - 1);

  std::vector<Cells> rows;
  for (const std::string& text : texts.subspan(header.rows)) {
    Cells cells = cells_of(text, layout.rows);
    if (std::ranges::count(layout.rows.other_rows, text) > 0) continue;
    if (options.has_header != false && is_all_names(cells)) continue;
    rows.push_back(std::move(cells));
    layout.sample.push_back(text);
  }
  if (!rows.empty() && ends_with_sum(rows)) {
    layout.rows.other_rows.push_back(layout.sample.back());
    layout.sample.pop_back();
    rows.pop_back();
  }
  if (layout.rows.has_columns) choose_word_column(layout, rows, options.word_column, notes);

  if (header.rows == 0 || header.is_certain) return;
  const Cells dropped = cells_of(texts[header.rows - 1], layout.rows);
  const std::size_t column = layout.rows.word_column.value_or(0);
  if (column < dropped.size() && options.alphabet.fold(dropped[column])) {
    notes.tell(NoteCode::read_as_header, "{text} is read as a title or a header",
               fact<"text">(quote(dropped[column])));
  }
}

}  // namespace sutomgrep
