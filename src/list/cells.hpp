// The cells of a table's row, and the numbers in them.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace sutomgrep {

/// The words and the weights are looked for among this many columns.
inline constexpr std::size_t max_columns = 256;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Where the first cell ends: at a delimiter outside quotes, or else `npos`.
std::size_t find_delimiter(std::string_view row, std::string_view delimiters);

/// Without the spaces and quotes around it.
std::string_view unquote(std::string_view cell);

/// The unquoted cells, less the empty ones at the end. A space stands for any run of spaces.
std::vector<std::string_view> split_cells(std::string_view row, char delimiter);

/// Which of '.' and ',' a number shows to be its decimal sign: none for 12, nor for 1,234.
std::optional<char> decimal_sign(std::string_view number);

/// Reads 12, 0.5, 0,5, 1 234,5, 1,234.5, 1e-6 and 3%. `usual_sign` settles 1,234.
std::optional<double> parse_number(std::string_view cell, char usual_sign = '.');

/// An empty cell, or one such as "NA".
bool is_missing(std::string_view cell);

bool is_yes_or_no(std::string_view cell);

bool starts_with_capital(std::string_view cell);

/// In digits, in any order, with or without a time.
bool is_date(std::string_view cell);

inline bool is_number_or_date(std::string_view cell) { return parse_number(cell) || is_date(cell); }

/// Whether the row is one word and then only numbers, with spaces between.
bool is_word_and_counts(std::string_view row);

}  // namespace sutomgrep
