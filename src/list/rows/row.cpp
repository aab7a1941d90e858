#include "list/rows/row.hpp"

#include <algorithm>

#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

constexpr std::string_view ten_digits = "0123456789";

std::string_view less_comment(std::string_view text) {
  if (text.find('#') == nowhere) return text;
  return text.substr(0, std::min(text.find(" #"), text.find("\t#")));
}

bool has_small_letter(std::string_view text) {
  return std::ranges::any_of(characters(text), [](char32_t c) { return c != upper_case(c); });
}

/// "crane 30", "900 aback", "crane NOUN 30". With a second word, it is a phrase.
bool is_word_and_numbers(std::string_view body) {
  if (body.find(' ') == nowhere || body.find_first_of(ten_digits) == nowhere) return false;
  std::size_t numbers = 0;
  std::size_t words = 0;
  while (!body.empty() && words < 2) {
    const std::string_view cell = take_cell(body, ' ');
    if (is_number_or_date(cell)) {
      ++numbers;
    } else if (cell.find_first_of(";,|:=") != nowhere) {
      return false;
    } else if (words == 0 || !(is_missing(cell) || is_label(cell))) {
      ++words;
    }
  }
  return numbers > 0 && words == 1;
}

/// The list's delimiter if the row has it, and else the row's own.
char delimiter_in(std::string_view body, const RowSyntax& syntax) {
  const bool has_it = syntax.delimiter != '\0' && body.find(syntax.delimiter) != nowhere;
  return has_it ? syntax.delimiter : sure_sign(less_comment(trim(body)));
}

std::string_view cell_in(std::string_view body, char delimiter, std::optional<std::size_t> column) {
  std::string_view cell = take_cell(body, delimiter);
  for (std::size_t at = 0; column ? at < *column : !body.empty() && is_number_or_date(cell); ++at) {
    cell = take_cell(body, delimiter);
  }
  return unquote(less_comment(cell));
}

}  // namespace

bool RowSyntax::fold_entry(std::string_view entry, Word& word) const {
  return fold_into(entry, word, alphabet) ||
         (has_phrases && fold_phrase_into(entry, word, alphabet));
}

bool has_content(std::string_view line) {
  line = trim(line);
  // "#12" is the number of a puzzle.
  return !line.empty() && (!line.starts_with('#') || (line.size() > 1 && is_digit(line[1])));
}

std::string_view less_origin(std::string_view row, const RowSyntax& syntax) {
  if (syntax.has_file_names) row.remove_prefix(row.find(':') + 1);
  // Several boards put their own number before the line's.
  while (!row.empty() && is_digit(row[0]) && !syntax.has_counts_before_colons) {
    const std::size_t end = row.find_first_not_of(ten_digits);
    if (end == nowhere || row[end] != ':' || row.substr(end).starts_with(": ")) break;
    row.remove_prefix(end + 1);
  }
  return row;
}

std::optional<std::string_view> after_marker(std::string_view row) {
  row = trim(row);
  if (row.empty() || is_ascii_letter(row[0])) return std::nullopt;
  const std::size_t start = row.starts_with('#') || row.starts_with('(') ? 1 : 0;
  const std::size_t digits_end = std::min(row.find_first_not_of(ten_digits, start), row.size());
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

std::string_view body_of(std::string_view row, const RowSyntax& syntax) {
  row = less_origin(row, syntax);
  // In a table, a leading tab ends an empty cell. Elsewhere it is an indent.
  return after_marker(row).value_or(syntax.has_columns ? row : trim(row));
}

char sure_sign(std::string_view body) {
  if (find_delimiter(body, "\t") != nowhere) return '\t';
  if (is_word_and_numbers(body)) return ' ';
  const std::size_t at = find_delimiter(body, ";|,");
  if (at == nowhere || body[at] != ',') return at == nowhere ? '\0' : body[at];

  std::string_view rest = body.substr(at + 1);
  const std::size_t other = find_delimiter(body, ";|");
  if (other != nowhere && parse_number(body.substr(0, other))) return body[other];
  const bool is_prose = rest.starts_with(' ') && body[0] != '"' && !is_digit(body[0]) &&
                        !parse_number(take_cell(rest, ','));
  return is_prose ? '\0' : ',';
}

char weak_sign(std::string_view body) {
  if (find_delimiter(body, "\t") != nowhere || is_word_and_numbers(body)) return '\0';
  const std::size_t end = std::min(find_delimiter(body, " ,:=;|"), body.size());
  const std::string_view head = unquote(body.substr(0, end));
  const std::string_view rest = trim(body.substr(end));
  if (rest.empty() || !(is_bare_entry(head) || parse_number(head))) return '\0';
  if (rest[0] == ':' || rest[0] == '=' || rest.starts_with(", ")) return rest[0];
  if (body[end] != ' ' || is_digit(body[0]) || rest.find_first_of(";|,") == 0) return '\0';
  const bool is_set_off = (!has_small_letter(head) && has_small_letter(rest)) ||
                          !is_bare_entry(rest.substr(0, rest.find_first_of(" ,;|")));
  return is_set_off ? ' ' : '\0';
}

bool has_hunspell_flags(std::string_view body) {
  const std::size_t slash = body.find('/');
  if (slash == nowhere || body.find_first_of(",;") != nowhere) return false;
  const std::string_view stem = body.substr(0, slash);
  const std::string_view flags = body.substr(slash + 1, body.find_first_of(" \t") - slash - 1);
  const bool are_a_word =
      is_bare_entry(flags) && flags.find('.') == nowhere &&
      (is_capitalised(flags) ? flags.size() > 2 : std::ranges::none_of(flags, is_ascii_capital));
  return is_bare_entry(stem) && has_small_letter(stem) && !flags.empty() && !are_a_word;
}

std::string_view stem_of(std::string_view row) {
  // Flags follow a slash. Fields such as "st:foot" follow a tab or a space.
  row = trim(row);
  row = row.substr(0, row.find_first_of("/\t"));
  for (std::size_t space = row.find(' '); space != nowhere; space = row.find(' ', space + 1)) {
    if (space + 3 < row.size() && row[space + 3] == ':') return row.substr(0, space);
  }
  return trim(less_comment(row));
}

Cells cells_of(std::string_view row, const RowSyntax& syntax) {
  if (syntax.kind == RowSyntax::Kind::code) {
    Cells cells = parts_between(row, '\t');
    for (std::string_view& cell : cells) cell = trim(cell);
    return cells;
  }
  if (syntax.kind != RowSyntax::Kind::cells) return {entry_in(row, syntax)};
  const std::string_view body = body_of(row, syntax);
  const char delimiter = delimiter_in(body, syntax);
  return delimiter == '\0' ? Cells{unquote(less_comment(body))} : split_cells(body, delimiter);
}

std::string_view entry_in(std::string_view row, const RowSyntax& syntax) {
  using enum RowSyntax::Kind;
  const std::size_t column = syntax.word_column.value_or(0);
  if (syntax.kind == code) {
    const Cells all = cells_of(row, syntax);
    return column < all.size() ? all[column] : std::string_view();
  }
  // Below a header, "#fr,crane" is a row whose first cell is a tag.
  const bool may_open_with_tag = column > 0 && !syntax.other_rows.empty() && !row.starts_with("# ");
  if (!has_content(row) && !may_open_with_tag) return row;
  if (syntax.kind == hunspell) return stem_of(row);
  if (syntax.kind != cells) return unquote(less_comment(trim(row)));
  if (std::ranges::count(syntax.other_rows, row) > 0) return {};

  const std::string_view body = body_of(row, syntax);
  const char delimiter = delimiter_in(body, syntax);
  if (delimiter != '\0') return cell_in(body, delimiter, syntax.word_column);
  const std::string_view entry = unquote(less_comment(body));
  if (column > 0 && syntax.delimiter != '\0') return {};
  return has_hunspell_flags(entry) ? stem_of(entry) : entry;
}

}  // namespace sutomgrep
