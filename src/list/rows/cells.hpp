// The cells of a table's row, and the numbers in them.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace sutomgrep {

/// The words and the weights are looked for among this many columns.
inline constexpr std::size_t max_columns = 256;

inline constexpr std::size_t nowhere = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

using Cells = std::vector<std::string_view>;

/// The quote that closes the one at `open`, or else `npos`. A doubled quote closes nothing.
std::size_t closing_quote(std::string_view text, std::size_t open);

/// Where the first cell ends: at a delimiter outside quotes, or else `npos`.
std::size_t find_delimiter(std::string_view row, std::string_view delimiters);

/// Without the spaces and quotes around it.
std::string_view unquote(std::string_view cell);

/// Removes the first cell, and returns it unquoted. As a delimiter, a space is any run of spaces.
std::string_view take_cell(std::string_view& row, char delimiter);

/// All the cells, less the empty ones at the end.
Cells split_cells(std::string_view row, char delimiter);

/// Which of '.' and ',' a number shows to be its decimal sign: none for 12, nor for 1,234.
std::optional<char> decimal_sign(std::string_view number);

/// Reads 12, 0.5, 0,5, 1 234,5, 1,234.5, 1e-6 and 3%. `usual_sign` settles 1,234.
std::optional<double> parse_number(std::string_view cell, char usual_sign = '.');

/// An empty cell, or one such as "NA".
bool is_missing(std::string_view cell);

bool is_yes_or_no(std::string_view cell);

/// A word that sorts rows rather than is their subject: a part of speech, a day or a month.
bool is_label(std::string_view cell);

/// Letters of any script, perhaps with hyphens, apostrophes or dots: "séance", "sit-in".
bool is_bare_entry(std::string_view cell);

/// A capital and then a small letter, as a title has.
bool is_capitalised(std::string_view cell);

/// In digits, in any order, with or without a time.
bool is_date(std::string_view cell);

inline bool is_number_or_date(std::string_view cell) { return parse_number(cell) || is_date(cell); }

}  // namespace sutomgrep
