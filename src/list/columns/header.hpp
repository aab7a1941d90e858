// Which rows of a table hold no entry: its titles, its header and its sum.
#pragma once

#include <cstddef>
#include <span>

#include "list/rows/cells.hpp"
#include "sutomgrep/alphabet.hpp"

namespace sutomgrep {

struct Header {
  /// The header and the titles above it, or 0 where there is none.
  std::size_t rows = 0;
  /// If not, its cells might be those of a word, and the user should be told.
  bool is_certain = false;
};

Header find_header(std::span<const Cells> rows, Alphabet alphabet);

/// Whether a row has nothing but the usual names of columns, one of them that of the words. Such a
/// row is a header wherever it stands, as it does after `sort`.
bool is_all_names(const Cells& row);

/// Whether the last row is called a total, and has the sum of some column above it.
bool ends_with_sum(std::span<const Cells> rows);

}  // namespace sutomgrep
