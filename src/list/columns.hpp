// Which row of a table is its header, and which column holds its words.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "list/layout.hpp"

namespace sutomgrep {

/// For each column, how many different words it has. Yes and no do not count.
std::vector<std::size_t> different_words(std::span<const Cells> rows, Alphabet alphabet);

struct Header {
  /// The header and the titles above it, or 0 where there is none.
  std::size_t rows = 0;
  /// If not, its cells might be those of a word, and the user should be told.
  bool is_certain = false;
};

Header find_header(std::span<const Cells> rows, Alphabet alphabet);

/// Whether the last row is called a total, and has the sum of some column above it.
bool ends_with_sum(std::span<const Cells> rows);

/// The column that a user means by a name or a number from 1. Throws Error.
std::size_t column_asked_for(const std::string& asked, const Layout& layout, std::size_t width,
                             const std::string& list_name);

/// "2 ('freq') and 3"
Message describe_columns(const Layout& layout, const std::vector<std::size_t>& columns);

/// Sets the layout's column of words from its header and these rows, with a note if in doubt.
void choose_word_column(Layout& layout, std::span<const Cells> rows, const std::string& asked,
                        const std::string& list_name);

}  // namespace sutomgrep
