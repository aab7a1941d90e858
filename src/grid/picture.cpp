#include "grid/picture.hpp"

#include <algorithm>

#include "sutomgrep/grid.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

using TypedLine = std::u32string;

constexpr std::u32string_view upright_bars = U"|│┃║";
constexpr std::u32string_view brackets = U"[]()";

constexpr bool is_box_drawing(char32_t sign) { return sign >= U'─' && sign <= U'╿'; }
constexpr bool is_bracket(char32_t sign) { return brackets.find(sign) != brackets.npos; }
bool is_grid_space(char32_t sign) { return trim(to_utf8(sign)).empty(); }

/// Whether a sign only parts the squares, or marks one.
bool is_spacing(char32_t sign) {
  return is_grid_space(sign) || sign == '|' || is_box_drawing(sign) || is_bracket(sign);
}

TypedLine without_spacing(TypedLine line) {
  std::erase_if(line, is_spacing);
  return line;
}

/// Appends the squares that one sign stands for. A word processor turns three dots into "…", and
/// "œ" is two tiles.
void append_squares(char32_t sign, std::size_t row, std::string& squares) {
  if (std::string letters; append_folded(sign, letters)) {
    squares += lower_case(sign) == sign ? lower_cased(letters) : letters;
  } else if (sign == U'\uFFFD') {
    fail(ErrorCode::bad_grid,
         "row {row}, column {column} of the grid is not UTF-8: save it as UTF-8, or leave the "
         "accents out",
         fact<"row">(row + 1), fact<"column">(squares.size() + 1));
  } else if (sign == '?' || sign < ' ' || is_unicode_letter(sign)) {
    fail(ErrorCode::bad_grid,
         "row {row}, column {column} of the grid has {character}: a tile is a letter from A to Z, "
         "and a blank is the small letter that it stands for",
         fact<"row">(row + 1), fact<"column">(squares.size() + 1),
         fact<"character">(quote(to_utf8(sign))));
  } else {
    squares.append(sign == U'…' ? 3 : 1, Grid::empty);
  }
}

/// For a row in which every square has a sign.
void add_dense_row(const TypedLine& line, Picture& picture) {
  const std::size_t row = picture.rows.size();
  std::string& squares = picture.rows.emplace_back();
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (is_spacing(line[at])) continue;
    if (at > 0 && is_bracket(line[at - 1]) && is_unicode_letter(line[at])) {
      picture.marked.emplace_back(row, squares.size());
    }
    append_squares(line[at], row, squares);
  }
}

/// The inside of a frame with a dot for each square that is only spaces, if its width shows where
/// the squares are. They are either parted by bars, or evenly spaced.
TypedLine with_dots_for_spaces(const TypedLine& inside, std::size_t size) {
  std::vector<TypedLine> cells(1);
  for (const char32_t sign : inside) {
    upright_bars.find(sign) != TypedLine::npos ? void(cells.emplace_back())
                                               : void(cells.back() += sign);
  }
  if (cells.size() == 1 && size > 1 && inside.size() >= size) {
    const std::size_t pitch = (inside.size() - 1) / (size - 1);
    const std::size_t margins = inside.size() - pitch * (size - 1) - 1;
    if (margins > (pitch > 1 ? 2 : 0)) return inside;
    cells.assign(size, {});
    for (std::size_t at = 0; at < inside.size(); ++at) {
      cells[std::min((std::max(at, margins / 2) - margins / 2) / pitch, size - 1)] += inside[at];
    }
  }
  TypedLine line;
  for (const TypedLine& cell : cells) line += without_spacing(cell).empty() ? U"." : cell;
  return line;
}

/// Whatever stands outside the frame is a label, or a panel such as Quackle's.
Picture read_framed(const std::vector<TypedLine>& lines) {
  Picture picture;
  for (const TypedLine& line : lines) {
    const std::size_t start = line.find_first_of(upright_bars) + 1;
    TypedLine inside = line.substr(start, line.find_last_of(upright_bars) - start);
    // A table may have the row's number in a cell of its own.
    const TypedLine label = characters(std::to_string(picture.rows.size() + 1));
    const std::size_t bar = inside.find_first_of(upright_bars);
    if (bar != TypedLine::npos && without_spacing(inside.substr(0, bar)) == label) {
      inside.erase(0, bar + 1);
    }
    const bool is_dense = without_spacing(inside).size() >= lines.size() ||
                          std::ranges::none_of(inside, is_grid_space);
    add_dense_row(is_dense ? inside : with_dots_for_spaces(inside, lines.size()), picture);
  }
  return picture;
}

/// The length of the label at one end of a row's line: a number, or the row's own letter, which is
/// H for the eighth. It is 0 if there is none.
std::size_t label_length(TypedLine line, std::size_t row, bool at_end) {
  if (at_end) std::ranges::reverse(line);
  if (!line.empty() && upper_case(line.front()) == U'A' + row) return 1;
  return std::ranges::find_if_not(line, is_ascii_digit) - line.begin();
}

/// A letter could be a tile, and a digit a premium square. So labels are taken off only if most
/// rows have theirs, and are too long with it.
void remove_row_labels(std::vector<TypedLine>& lines, bool at_end) {
  std::vector<std::size_t> lengths;
  lengths.reserve(lines.size());
  for (const TypedLine& line : lines) {
    const bool has_room = without_spacing(line).size() != lines.size();
    lengths.push_back(has_room ? label_length(line, lengths.size(), at_end) : 0);
  }
  if (2 * std::ranges::count(lengths, 0U) >= std::ssize(lines)) return;
  for (std::size_t row = 0; row < lines.size(); ++row) {
    const std::size_t length = label_length(lines[row], row, at_end);
    lines[row].erase(at_end ? lines[row].size() - length : 0, length);
  }
  // A label may end in a sign, as in "8:" or "8. ", and every row then has it.
  for (const std::u32string_view ending : {U":", U". "}) {
    const auto has_ending = [&](const TypedLine& line) { return line.starts_with(ending); };
    if (!std::ranges::all_of(lines, has_ending)) continue;
    for (TypedLine& line : lines) line.erase(0, ending.size());
  }
}

}  // namespace

bool is_framed(std::string_view line) {
  const TypedLine signs = characters(line);
  return signs.find_first_of(upright_bars) != signs.find_last_of(upright_bars);
}

bool is_around_picture(std::string_view line) {
  const std::string signs = lower_cased(to_utf8(without_spacing(characters(line))));
  // A rule of bare dashes is told from a row of empty squares by its length.
  const std::size_t dashes = std::min(signs.find_first_not_of("+-=_"), signs.size());
  const bool has_corners = signs.starts_with("+--") && dashes == signs.size();
  const bool is_rule = has_corners || dashes > 3 * max_grid_size / 2;
  const bool is_blank = signs.empty() && (!is_framed(line) || line.find("─") != line.npos);
  return is_blank || is_rule || signs.starts_with("abcdefghij") || signs.starts_with("123456789") ||
         signs.starts_with("0123456789") || signs.starts_with("0102030405");
}

Picture read_picture(std::span<const std::string_view> typed) {
  std::vector<TypedLine> lines;
  for (const std::string_view line : typed) lines.push_back(composed_characters(trim(line)));
  if (std::ranges::all_of(typed, is_framed)) return read_framed(lines);
  remove_row_labels(lines, false);
  remove_row_labels(lines, true);
  Picture picture;
  for (const TypedLine& line : lines) add_dense_row(line, picture);
  return picture;
}

Picture read_cgp_rows(std::string_view text) {
  const TypedLine signs = composed_characters(text);
  std::vector<std::string> rows(1);
  for (std::size_t at = 0; at < signs.size(); ++at) {
    if (signs[at] == '/') {
      if (at + 1 < signs.size()) rows.emplace_back();
    } else if (is_ascii_digit(signs[at])) {
      std::size_t count = signs[at] - '0';
      const bool has_two_digits = at + 1 < signs.size() && is_ascii_digit(signs[at + 1]);
      if (has_two_digits) count = 10 * count + (signs[++at] - '0');
      rows.back().append(count, Grid::empty);
    } else {
      append_squares(signs[at], rows.size() - 1, rows.back());
    }
  }
  return {rows};
}

}  // namespace sutomgrep
