// The grammar of one row, in each format.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/alphabet.hpp"

namespace sutomgrep {

enum class ListFormat {
  plain,      ///< one entry a line
  table,      ///< cells between delimiters, or a word and its numbers between spaces
  headwords,  ///< a word, and then its definition
  hunspell,
  split,  ///< several words a line, which are cut apart upstream
  data,   ///< JSON or source code, which is made into rows of tab-separated cells upstream
};

struct RowSyntax {
  ListFormat format = ListFormat::plain;
  char delimiter = '\0';
  bool has_columns = false;  ///< and not just delimiters after each word
  bool has_markers = false;  ///< each row opens with a number or a bullet, which is no cell
  std::size_t word_column = 0;
  /// Between spaces, how many cells beside the word are not numbers. A row with more is a phrase.
  std::size_t other_texts = 0;
  /// Rows that hold no entry wherever they stand: the header, which joined files repeat, and a sum.
  std::vector<std::string> other_rows;
  Alphabet alphabet{};
};

using Cells = std::vector<std::string_view>;

/// Whether a line is more than a blank or a comment.
bool has_content(std::string_view line);

/// What follows a marker such as "12.", "3)" or "-", if the row has one.
std::optional<std::string_view> after_marker(std::string_view row);

/// None but in a table and in data.
Cells cells_of(std::string_view row, const RowSyntax& syntax);

/// How many cells, other than this one, are neither numbers nor missing.
std::size_t texts_beside(const Cells& cells, std::size_t column);

/// What stands where the row's word should, even if it is no word.
std::string_view entry_in(std::string_view row, const RowSyntax& syntax);

}  // namespace sutomgrep
