#include "list/formats.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "list/cells.hpp"
#include "list/columns.hpp"
#include "list/sample.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

using SampledRows = std::vector<SampledRow>;

/// One way to read the sample.
struct Reading {
  RowSyntax syntax;
  std::size_t words = 0;   // How many different ones its best column has.
  std::size_t column = 0;  // The first that has about as many.
  bool is_doubtful = false;

  /// A wrong delimiter may also cut a few words out of a definition, but not out of the first cell.
  [[nodiscard]] bool beats(const Reading& other) const {
    if (words * 2 < other.words || other.words * 2 < words || column == other.column) {
      return words > other.words;
    }
    return column < other.column;
  }
};

/// A count of stems, then stems with flags or fields.
bool is_hunspell(const SampledRows& lines, Alphabet alphabet) {
  const auto has_flags = [](const SampledRow& line) {
    return entry_in(line.text, {ListFormat::hunspell}) != trim(line.text) &&
           line.text.find_first_of("/:") != line.text.npos;
  };
  // With no count, it takes most lines, and flags that are not the "ou" of "et/ou".
  const auto has_sure_flags = [&](const SampledRow& line) {
    const std::string_view text = trim(line.text);
    const std::string_view stem = entry_in(text, {ListFormat::hunspell});
    return has_flags(line) && alphabet.fold(stem) && text.find_first_of("\t,;") == text.npos &&
           text.find_first_not_of("/abcdefghijklmnopqrstuvwxyz", stem.size()) != text.npos;
  };
  return std::ranges::all_of(trim(lines[0].text), is_digit)
             ? std::ranges::any_of(lines, has_flags)
             : std::ranges::count_if(lines, has_sure_flags) * 2 > std::ssize(lines);
}

/// Between spaces, a table is told from phrases by its numbers, and by rows of one shape.
std::size_t keep_rows_of_numbers(std::vector<Cells>& rows, RowSyntax& syntax) {
  const auto shape_of = [](const Cells& row) {
    const auto first_text = std::ranges::find_if_not(row, is_number_or_date);
    return texts_beside(row, static_cast<std::size_t>(first_text - row.begin()));
  };
  std::erase_if(rows, [](const Cells& row) {
    return row.size() < 2 || std::ranges::none_of(row, is_number_or_date);
  });
  constexpr std::size_t most_other_texts = 3;
  std::array<std::size_t, most_other_texts + 1> by_shape{};
  for (const Cells& row : rows) {
    if (shape_of(row) <= most_other_texts) ++by_shape[shape_of(row)];
  }
  // "pomme de terre 12" is a phrase, unless nearly every row is of its shape.
  const auto commonest = std::ranges::max_element(by_shape);
  if (rows.size() > 1 && *commonest * 10 >= rows.size() * 9) {
    syntax.other_texts = static_cast<std::size_t>(commonest - by_shape.begin());
  }
  std::erase_if(rows, [&](const Cells& row) { return shape_of(row) > syntax.other_texts; });
  return rows.size();
}

std::optional<Reading> as_table(std::string_view sample, RowSyntax syntax, char delimiter) {
  if (sample.find(delimiter) == sample.npos) return std::nullopt;
  syntax.format = ListFormat::table;
  syntax.delimiter = delimiter;
  const SampledRows lines = sampled_rows(sample, delimiter);
  std::vector<Cells> rows;
  std::size_t delimited = 0;
  for (const SampledRow& line : lines) {
    const std::string_view row =
        syntax.has_markers ? after_marker(line.text).value_or(line.text) : line.text;
    if (find_delimiter(row, {&delimiter, 1}) != row.npos) ++delimited;
    rows.push_back(cells_of(line.text, syntax));
  }
  if (delimiter == ' ') delimited = keep_rows_of_numbers(rows, syntax);
  // There is slack for a title and a header above a very short table, but not for signs of prose.
  const bool is_in_prose = delimiter == ',' || delimiter == ':' || delimiter == '=';
  if (delimited == 0 || delimited * 2 + 1 < lines.size() + (is_in_prose ? 2 : 0)) {
    return std::nullopt;
  }

  const auto fills = [](const Cells& row) {
    return std::ranges::count_if(row, [](auto cell) { return !cell.empty(); }) > 1;
  };
  const bool is_indented = delimiter == '\t' && std::ranges::none_of(rows, fills);
  syntax.has_columns =
      !is_indented && std::ranges::any_of(rows, [](const Cells& row) { return row.size() > 1; });
  const std::vector<std::size_t> words = different_words(rows, syntax.alphabet);
  Reading reading{syntax, words.empty() ? 0 : std::ranges::max(words)};
  while (reading.column < words.size() && words[reading.column] * 2 < reading.words) {
    ++reading.column;
  }
  return reading;
}

/// Whether something marks the rest of the line as a definition: a change of case, or a sign.
bool is_set_off(std::string_view head, std::string_view rest, Alphabet alphabet) {
  const auto has_small_letter = [&](std::string_view text) {
    return characters(text).find_first_of(alphabet.table().small_letters) != std::u32string::npos;
  };
  const std::string_view first = rest.substr(0, rest.find(' '));
  return (!has_small_letter(head) && has_small_letter(rest)) ||
         !alphabet.fold(first.substr(0, first.find_first_of(",;-'", 1)));
}

/// With no such mark, the lines may as well be phrases. Then the heads must all have one length, or
/// be in order, and the definitions must be of several words.
std::optional<Reading> as_headwords(const SampledRows& lines, RowSyntax syntax) {
  syntax.format = ListFormat::headwords;
  syntax.has_columns = true;
  std::vector<Word> heads;
  std::size_t set_off = 0;
  std::size_t wordy = 0;
  std::size_t bare = 0;
  for (const SampledRow& line : lines) {
    const std::string_view head = entry_in(line.text, syntax);
    const std::optional<Word> word = syntax.alphabet.fold(head);
    if (!word) continue;
    const std::string_view rest =
        trim(std::string_view(line.text).substr(head.data() + head.size() - line.text.data()));
    if (!has_content(rest) || unquote(rest.substr(1)).empty()) {
      ++bare;
      continue;
    }
    heads.push_back(*word);
    set_off += is_set_off(head, rest, syntax.alphabet) ? 1 : 0;
    wordy += rest.find(' ') != rest.npos ? 1 : 0;
  }
  // Some words may have no definition.
  if (heads.empty() || heads.size() * 3 < (lines.size() - bare) * 2 || heads.size() * 4 < bare) {
    return std::nullopt;
  }
  const std::size_t different = std::set(heads.begin(), heads.end()).size();
  if (set_off * 3 >= heads.size() * 2) return Reading{syntax, different + bare};
  const auto is_as_long = [&](const Word& head) {
    return letter_count(head) == letter_count(heads[0]);
  };
  const bool are_in_order = std::ranges::all_of(heads, is_as_long) || std::ranges::is_sorted(heads);
  if (heads.size() < std::max<std::size_t>(2, 2 * bare) || !are_in_order ||
      wordy * 3 < heads.size() * 2 || different * 4 < heads.size() * 3) {
    return std::nullopt;
  }
  return Reading{syntax, different, 0, true};
}

/// Nothing but words, several a line, and all of one length, all on one line or quoted as in code.
bool is_grid_of_words(const SampledRows& lines, char delimiter, Alphabet alphabet) {
  std::set<std::size_t> lengths;
  std::set<Word> words;
  std::size_t cells = 0;
  for (const SampledRow& line : lines) {
    const Cells row = split_cells(line.text, delimiter);
    for (const std::string_view cell : row) {
      // The sample may end in the middle of a long line.
      if (lines.size() == 1 && row.size() > sample_lines && cell.data() == row.back().data()) break;
      const std::optional<Word> word = alphabet.fold(cell);
      if (!word) return false;
      lengths.insert(letter_count(*word));
      words.insert(*word);
      ++cells;
    }
  }
  const bool is_one_long_line = lines.size() == 1 && delimiter != ' ' && cells > 3;
  // The inside of a list in source code, without its brackets.
  const std::string_view first = trim(lines[0].text);
  const bool is_code = delimiter == ',' && cells * 2 >= lines.size() * 3 &&
                       (first.ends_with("\",") || first.ends_with("',"));
  return is_one_long_line || is_code ||
         (lengths.size() == 1 && cells > 2 && cells * 2 >= lines.size() * 3 &&
          words.size() * 10 >= cells * 9);
}

}  // namespace

void recognise_format(std::string_view sample, const ListOptions& options, Layout& layout) {
  const SampledRows lines = sampled_rows(sample);
  if (lines.empty()) return;
  if (is_hunspell(lines, options.alphabet)) {
    layout.rows.format = ListFormat::hunspell;
    layout.notes.push_back(
        phrase("a hunspell dictionary holds stems only: no plurals or verb forms"));
    return;
  }
  const auto has_marker = [](const SampledRow& line) {
    return after_marker(line.text).has_value();
  };
  layout.rows.has_markers = std::ranges::count_if(lines, has_marker) * 2 >= std::ssize(lines);

  // On a tie the earlier wins, since a decimal comma may stand in a table with any other delimiter.
  std::optional<Reading> best;
  for (const char delimiter : std::string_view("\t; ,|:=")) {
    const std::optional<Reading> table = as_table(sample, layout.rows, delimiter);
    if (table && (!best || table->beats(*best))) best = table;
  }
  const bool is_told_how = !options.word_column.empty() || options.has_header;
  if (!is_told_how &&
      is_grid_of_words(lines, best ? best->syntax.delimiter : ' ', options.alphabet)) {
    layout.rows.format = ListFormat::split;
    if (best && lines.size() > 1) {
      layout.notes.push_back(
          phrase("every cell is read as a word; --word-column reads one column"));
    }
    return;
  }
  // A table whose first column is words has no need of a looser reading.
  if (!best || best->column > 0 || best->words * 2 < lines.size()) {
    const std::optional<Reading> headwords = as_headwords(lines, layout.rows);
    if (headwords && (!best || (!headwords->is_doubtful && headwords->beats(*best)) ||
                      best->words * 2 < headwords->words)) {
      best = headwords;
    }
  }
  if (!best) return;
  layout.rows = best->syntax;
  if (best->is_doubtful) {
    layout.notes.push_back(
        phrase("only the first word of each line is read; --split reads them all"));
  }
}

}  // namespace sutomgrep
