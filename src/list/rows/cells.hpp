// The cells of a table's row, and the numbers in them.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "sutomgrep/alphabet.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {

/// The words and the weights are looked for among the first columns only.
inline constexpr std::size_t max_columns = 256;

inline constexpr std::size_t nowhere = std::string_view::npos;

/// As a separator, a space stands for any run of spaces, tabs and the signs ; | , : = [
inline constexpr char any_blank = ' ';

using Cells = std::vector<std::string_view>;

/// The quote that closes the one at `open`, or else `npos`. A doubled quote closes nothing.
std::size_t closing_quote(std::string_view text, std::size_t open);

/// Without the spaces and quotes around it.
std::string_view unquote(std::string_view cell);

/// Whether a line is more than a blank or a comment.
bool has_content(std::string_view line);

/// Without what follows a space and a #.
std::string_view less_comment(std::string_view text);

/// Removes the first cell and its separator. The cell keeps its quotes. It is empty if the row
/// opens with a sign that separates.
std::string_view take_cell(std::string_view& row, char separator);

/// The cells, unquoted, less the empty ones at the end.
Cells split_cells(std::string_view row, char separator);

/// Which of '.' and ',' a number shows to be its decimal sign: none for 12, nor for 1,234.
std::optional<char> decimal_sign(std::string_view number);

/// Reads 12, 0.5, 0,5, 1 234,5, 1,234.5, 1e-6 and 3%. `usual_sign` settles 1,234.
std::optional<double> parse_number(std::string_view cell, char usual_sign = '.');

/// An empty cell, or one such as "NA".
bool is_missing(std::string_view cell);

bool has_letter(std::string_view text);

/// Whether a text has a letter that does not fold to this alphabet, as "слово" has for A to Z.
bool has_foreign_letter(std::string_view text, Alphabet alphabet);

/// An entry is a word in any script, or words joined by hyphens or apostrophes: "séance", "sit-in".
/// A phrase may also have spaces and dots: "ice cream", "c.-à-d.".
bool is_entry(std::string_view cell, bool or_phrase = false);

/// A capital and then a small letter, as a title has.
bool is_capitalised(std::string_view cell);

/// In digits, in any order, with or without a time.
bool is_date(std::string_view cell);

inline bool is_number_or_date(std::string_view cell) { return parse_number(cell) || is_date(cell); }

}  // namespace sutomgrep
