#include "list/rows/format.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

using Bodies = std::vector<std::string_view>;

template <typename Test>
bool half_are(const Bodies& bodies, Test is_so) {
  return !bodies.empty() && std::ranges::count_if(bodies, is_so) * 2 >= std::ssize(bodies);
}

bool is_bare_row(std::string_view row) {
  return is_bare_entry(entry_in(row, {.kind = RowSyntax::Kind::lines}));
}

/// "words.txt:crane", as against "crane:bird".
bool opens_with_file_name(std::string_view row) {
  const std::size_t colon = row.find(':');
  const std::string_view name = row.substr(0, colon);
  if (colon == row.npos || name.empty() || row.substr(colon).starts_with(": ") ||
      name.find_first_of("\t;,|\"") != name.npos || is_number_or_date(name)) {
    return false;
  }
  const bool has_extension = name.find('.') != name.npos && name.find(' ') == name.npos;
  const bool is_path = name.find('/') != name.npos && name.find(' ') == name.npos;
  std::error_code unknown;
  return has_extension || is_path || (name.starts_with('(') && name.ends_with(')')) ||
         std::filesystem::is_regular_file(name, unknown);
}

/// The numbers of lines rise, so "900:aback" above "2:crane" has counts.
bool has_counts_before_colons(const std::vector<std::string>& rows) {
  std::vector<double> counts;
  for (const std::string& row : rows) {
    const Cells cells = split_cells(row, ':');
    if (cells.size() != 2 || !parse_number(cells[0]) || !is_bare_entry(cells[1])) return false;
    counts.push_back(*parse_number(cells[0]));
  }
  return !std::ranges::is_sorted(counts);
}

bool has_flags_or_fields(std::string_view row) {
  return stem_of(row) != trim(row) && row.find_first_of("/:") != row.npos;
}

bool is_hunspell(const Head& head) {
  const std::vector<std::string>& rows = head.rows();
  if (!opens_with_count(head)) {
    // With no count, one row of a table may look so: "km/H".
    return !opens_with_file_name(rows[0]) && has_flags_or_fields(rows[0]) &&
           is_bare_entry(stem_of(rows[0])) &&
           half_are({rows.begin(), rows.end()}, has_hunspell_flags);
  }
  const auto has_cells = [](std::string_view row) { return sure_sign(trim(row)) != '\0'; };
  return rows.size() > 1 &&
         (std::ranges::any_of(rows, has_flags_or_fields) || std::ranges::none_of(rows, has_cells));
}

/// A row has to have an entry to show the list's sure sign, since a title may have any.
char delimiter_of(const Bodies& bodies, bool is_surely_a_table) {
  const auto has_sure_sign_alone = [](auto body) { return sure_sign(body) && !weak_sign(body); };
  for (const char sign : std::string_view(half_are(bodies, has_sure_sign_alone) ? "" : ",:= ")) {
    if (half_are(bodies, [&](auto body) { return weak_sign(body) == sign; })) return sign;
  }
  char first_sign = '\0';
  for (const std::string_view body : bodies) {
    char sign = sure_sign(body);
    if (sign == '\0' && is_surely_a_table) sign = weak_sign(body);
    // Spaces are sure only beside numbers, so each such row speaks for itself.
    if (sign == '\0' || sign == ' ') continue;
    if (std::ranges::any_of(split_cells(body, sign), is_bare_entry)) return sign;
    if (first_sign == '\0' && (sign != ',' || bodies.size() == head_rows)) first_sign = sign;
  }
  return first_sign;
}

/// Nothing but different words, several a line, and all of one length, all on one line or quoted
/// as in code.
bool is_grid(const Head& head, const Bodies& bodies, char delimiter, Alphabet alphabet) {
  std::set<std::size_t> lengths;
  std::set<Word> words;
  std::size_t count = 0;
  std::size_t with_label = 0;
  for (const std::string_view body : bodies) {
    Cells cells = split_cells(body, delimiter);
    if (head.is_cut() && body.data() == bodies.back().data() && !cells.empty()) cells.pop_back();
    for (const std::string_view cell : cells) {
      const std::optional<Word> word = alphabet.fold(cell);
      if (!word) return false;
      lengths.insert(letter_count(*word));
      words.insert(*word);
    }
    count += cells.size();
    with_label += cells.size() <= 4 && std::ranges::any_of(cells, is_label) ? 1 : 0;
  }
  if (with_label == bodies.size() || count * 2 < bodies.size() * 3) return false;
  const bool is_one_long_line = bodies.size() == 1 && delimiter != ' ' && count > 3;
  const bool is_inside_of_code = bodies[0].ends_with("\",") || bodies[0].ends_with("',");
  return is_one_long_line || is_inside_of_code ||
         (lengths.size() == 1 && count > 2 && words.size() * 10 >= count * 9);
}

/// With no sign after the first word, the lines may as well be phrases. So each must have three
/// words or more, and their first words be of one length or in order, or all end with a number.
bool may_be_definitions(const Bodies& bodies, Alphabet alphabet) {
  std::vector<Word> firsts;
  bool end_with_numbers = true;
  for (const std::string_view body : bodies) {
    const Cells cells = split_cells(body, ' ');
    const std::optional<Word> first = cells.size() > 2 ? alphabet.fold(cells[0]) : std::nullopt;
    if (!first) continue;
    firsts.push_back(*first);
    end_with_numbers = end_with_numbers && parse_number(cells.back());
  }
  const auto is_as_long = [&](const Word& word) {
    return letter_count(word) == letter_count(firsts[0]);
  };
  const std::size_t different = std::set(firsts.begin(), firsts.end()).size();
  return different >= 2 && different * 3 >= bodies.size() * 2 &&
         (end_with_numbers || std::ranges::all_of(firsts, is_as_long) ||
          std::ranges::is_sorted(firsts));
}

}  // namespace

std::optional<ListFormat> format_by_extension(const ListSource& source) {
  constexpr std::pair<std::string_view, ListFormat> known[] = {
      {" .csv .tsv .tab ", ListFormat::table},
      {" .dic ", ListFormat::hunspell},
      {" .json .jsonl .ndjson ", ListFormat::json},
      {" .c .cc .cpp .cjs .cs .dart .ex .go .h .hpp .hs .java .jl .js .jsx .kt .lua .mjs .php .pl"
       " .py .r .rb .rs .scala .swift .ts .tsx ",
       ListFormat::code}};
  const std::string extension = std::filesystem::path(source.name).extension().string();
  for (const auto& [extensions, format] : known) {
    if (extensions.find(' ' + lower_cased(extension) + ' ') != extensions.npos) return format;
  }
  return std::nullopt;
}

bool opens_with_bare_word(Head& head) {
  if (!head.read(1)) return true;
  if (head.is_cut() || !is_bare_row(head.rows()[0])) return false;
  return !is_capitalised(unquote(head.rows()[0])) || !head.read(2) || is_bare_row(head.rows()[1]);
}

bool is_plain_row(std::string_view row) { return is_bare_entry(entry_in(row, {})); }

bool opens_with_count(const Head& head) {
  return !head.rows().empty() && std::ranges::all_of(trim(head.rows()[0]), is_digit);
}

RowSyntax syntax_of(const Head& head, std::optional<ListFormat> format, const ListOptions& options,
                    const ListNotes& notes) {
  const std::vector<std::string>& rows = head.rows();
  RowSyntax syntax{.has_phrases = options.phrases, .alphabet = options.alphabet};
  if (rows.empty()) return syntax;
  // Word's own .dic files are plain lists, and others are tables.
  const bool is_told_hunspell = format == ListFormat::hunspell &&
                                (options.format || std::ranges::any_of(rows, has_flags_or_fields));
  if (is_told_hunspell || (format != ListFormat::table && is_hunspell(head))) {
    if (std::ranges::any_of(rows, has_flags_or_fields)) {
      notes.tell(NoteCode::other,
                 "a hunspell dictionary holds stems only: no plurals or verb forms");
    }
    syntax.kind = RowSyntax::Kind::hunspell;
    return syntax;
  }

  syntax.has_file_names = opens_with_file_name(rows[0]);
  syntax.has_counts_before_colons = has_counts_before_colons(rows);
  Bodies bodies;
  for (const std::string& row : rows) bodies.push_back(body_of(row, syntax));
  syntax.delimiter = delimiter_of(bodies, format == ListFormat::table);

  const bool is_told_table =
      options.format == ListFormat::table || !options.word_column.empty() || options.has_header;
  const bool has_origins = less_origin(rows[0], syntax) != rows[0];
  const bool is_of_phrases = options.phrases && syntax.delimiter == '\0';
  if (!is_told_table && !has_origins && !is_of_phrases &&
      is_grid(head, bodies, syntax.delimiter == '\0' ? ' ' : syntax.delimiter, options.alphabet)) {
    if (syntax.delimiter != '\0' && rows.size() > 1) {
      notes.tell(NoteCode::every_cell_read, "every cell is read as a word");
    }
    return {.kind = RowSyntax::Kind::split, .alphabet = options.alphabet};
  }
  if (syntax.delimiter != ' ' && !options.phrases && !half_are(bodies, sure_sign) &&
      !half_are(bodies, weak_sign) && may_be_definitions(bodies, options.alphabet)) {
    notes.tell(NoteCode::first_word_read, "only the first word of each line is read");
    syntax.delimiter = ' ';
  }
  syntax.has_columns = std::ranges::any_of(rows, [&](const std::string& row) {
    const Cells cells = cells_of(row, syntax);
    return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, "")) > 1;
  });
  return syntax;
}

}  // namespace sutomgrep
