#include "list/rows/row_parser.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "list/rows/records.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

using Kind = RowSyntax::Kind;

std::size_t end_of_digits(std::string_view text, std::size_t from) {
  while (from < text.size() && is_ascii_digit(text[from])) ++from;
  return from;
}

/// Without the "words.txt:12:" that -H and -n print. Several boards add one more number.
std::string_view less_origin(std::string_view row, const RowSyntax& syntax) {
  if (syntax.has_file_names) row.remove_prefix(row.find(':') + 1);
  while (true) {
    const std::size_t end = end_of_digits(row, 0);
    if (end == 0 || !row.substr(end).starts_with(':')) return row;
    row.remove_prefix(end + 1);
  }
}

/// Without a bullet, or a number such as "12." or "(3)".
std::string_view less_marker(std::string_view row) {
  const std::string_view text = trim(row);
  if (text.empty() || is_ascii_letter(text[0])) return row;
  const std::size_t start = text[0] == '#' || text[0] == '(' ? 1 : 0;
  const std::size_t end = end_of_digits(text, start);
  const bool is_numbered = end > start;
  using Signs = std::array<std::string_view, 5>;
  constexpr Signs bullets{"- ", "* ", "+ ", "•", "– "};
  const Signs after_numbers{".", ")", " - ", " – ", text[0] == '#' ? " " : "."};
  for (const std::string_view sign : is_numbered ? after_numbers : bullets) {
    const std::string_view rest = text.substr(is_numbered ? end : 0);
    if (!rest.starts_with(sign) || rest == sign) continue;
    // In "1.5 crane", the dot belongs to a weight.
    if (!is_ascii_digit(rest[sign.size()])) return trim(rest.substr(sign.size()));
  }
  return row;
}

/// A cell without its comment and its quotes, and without what follows a word in lists such as
/// 12dicts' ("lemons%") and hunspell's ("mundo/NS").
std::string_view cleaned(std::string_view cell) {
  cell = unquote(less_comment(trim(cell)));
  const std::size_t last = cell.find_last_not_of("*%!");
  if (last != nowhere && !is_ascii_digit(cell[last]) && cell[0] != '#') {
    cell = cell.substr(0, last + 1);
  }
  return has_hunspell_flags(cell) ? stem_of(cell) : cell;
}

/// Of a plain list's row, what lies between the numbers that open it and those that end it. A sign
/// that parts it from no number stays, as in "=fcYA", but for the empty cells of "crane;;".
std::string_view between_numbers(std::string_view body) {
  std::size_t start = nowhere;
  std::size_t end = 0;
  for (std::string_view rest = body; !rest.empty();) {
    const std::string_view cell = take_cell(rest, any_blank);
    if (is_number_or_date(unquote(cell))) continue;
    const auto at = static_cast<std::size_t>(cell.data() - body.data());
    start = std::min(start, at);
    end = at + cell.size();
  }
  if (start == nowhere) return {};
  if (body.find_first_not_of("=[", end) == nowhere) end = body.size();
  return body.substr(start, end - start);
}

}  // namespace

std::string_view body_of(std::string_view row, const RowSyntax& syntax) {
  row = less_marker(less_origin(row, syntax));
  // In a table with tabs, a leading one ends an empty cell. Anywhere else it is an indent.
  if (syntax.separator == '\t') return row;
  const bool is_cut_at_spaces = syntax.separator == no_separator || syntax.separator == any_blank;
  return is_cut_at_spaces ? less_comment(trim(row)) : row;
}

Cells cells_of(std::string_view row, const RowSyntax& syntax) {
  const std::string_view body = body_of(row, syntax);
  const std::string_view entry = syntax.separator == no_separator ? between_numbers(body) : "";
  Cells cells;
  if (entry.empty()) {
    cells = split_cells(body, syntax.separator == no_separator ? any_blank : syntax.separator);
  } else {
    const auto start = static_cast<std::size_t>(entry.data() - body.data());
    cells = split_cells(body.substr(0, start), any_blank);
    cells.push_back(entry);
    std::ranges::remove_copy(split_cells(body.substr(start + entry.size()), any_blank),
                             std::back_inserter(cells), std::string_view());
  }
  for (std::string_view& cell : cells) cell = cleaned(cell);
  return cells;
}

std::string_view cell_of(std::string_view row, std::size_t column, const RowSyntax& syntax) {
  if (syntax.kind == Kind::document) {
    const std::size_t tab = std::min(row.find('\t'), row.size());
    return trim(column == 0 ? row.substr(0, tab) : row.substr(tab));
  }
  if (syntax.separator == no_separator) {
    const Cells cells = cells_of(row, syntax);
    return column < cells.size() ? cells[column] : "";
  }
  std::string_view body = body_of(row, syntax);
  for (; column > 0; --column) take_cell(body, syntax.separator);
  return cleaned(take_cell(body, syntax.separator));
}

RowKind RowParser::parse(std::string_view line, bool is_heading) {
  // Nearly every line of a plain list takes this way, which is most of a search's time.
  if (!is_heading && syntax_.word_column.value_or(0) == 0 &&
      fold_plain_into(line, word_, syntax_.alphabet)) {
    row_ = shown_ = entry_ = line;
    return RowKind::word;
  }
  word_.clear();
  entry_ = {};
  row_ = shown_ = as_seen(line, storage_);
  // Only a line that had to be rewritten can be invalid. A NUL is the sign of UTF-16.
  if ((row_.data() != line.data() && !is_utf8(line)) || line.find('\0') != nowhere) {
    return RowKind::invalid;
  }
  if (row_.starts_with(swallowed_row)) {
    row_.remove_prefix(1);
    shown_ = row_.substr(0, 0);
    return RowKind::swallowed;
  }
  const std::optional<std::string_view> entry = is_heading ? std::nullopt : find_entry();
  if (!entry) return RowKind::nothing;
  entry_ = *entry;
  if (syntax_.kind == Kind::document) shown_ = entry_;
  if (fold_into(entry_, word_, syntax_.alphabet) ||
      (syntax_.has_phrases && fold_phrase_into(entry_, word_, syntax_.alphabet))) {
    if (!shows_its_row()) shown_ = entry_;
    return RowKind::word;
  }
  word_.clear();
  if (is_entry(entry_, true) && !has_foreign_letter(entry_, syntax_.alphabet)) {
    return RowKind::phrase;
  }
  // A row such as ";;" or "|---|---|" is as good as blank.
  return has_letter(row_) || std::ranges::any_of(row_, is_ascii_digit) ? RowKind::skipped
                                                                       : RowKind::nothing;
}

std::optional<std::string_view> RowParser::find_entry() const {
  if (syntax_.kind == Kind::document) return cell_of(row_, 0, syntax_);
  // "#fr,crane" is a row whose first cell is a tag, if the header has put the words after it.
  const bool opens_with_tag =
      syntax_.word_column > 0U && !syntax_.other_rows.empty() && !row_.starts_with("# ");
  if (!has_content(row_) && !opens_with_tag) return std::nullopt;
  if (syntax_.kind == Kind::hunspell) return syntax_.affixes.word_in(row_);
  if (syntax_.kind == Kind::lines) return unquote(less_comment(trim(row_)));
  if (syntax_.kind == Kind::split) return cleaned(row_);
  if (std::ranges::count(syntax_.other_rows, row_) > 0) return std::nullopt;
  return syntax_.word_column ? cell_of(row_, *syntax_.word_column, syntax_)
                             : cleaned(between_numbers(body_of(row_, syntax_)));
}

/// Other cells and an origin are worth showing. Quotes, markers, marks and comments are not.
bool RowParser::shows_its_row() const {
  if (syntax_.kind != Kind::cells) return false;
  if (syntax_.has_columns || less_origin(row_, syntax_).size() < row_.size()) return true;
  return std::ranges::count_if(cells_of(row_, syntax_), has_content) > 1;
}

}  // namespace sutomgrep
