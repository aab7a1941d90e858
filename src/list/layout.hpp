#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "list/rows/lines.hpp"
#include "list/rows/row.hpp"

namespace sutomgrep {

/// How a list is laid out. It is settled once, before any row is searched.
struct Layout {
  RowSyntax rows;
  std::size_t preamble_bytes = 0;   ///< the title and header, which hold no entry
  std::vector<std::string> header;  ///< the columns' names, if they have any
  /// The rows of the head below the preamble. Bare words have none, unless weights are wanted.
  std::vector<std::string> sample;

  /// The formats that are rewritten upstream have several rows on a line.
  [[nodiscard]] LineEnds line_ends() const {
    return LineEnds(rows.kind == RowSyntax::Kind::split || rows.kind == RowSyntax::Kind::code);
  }
};

}  // namespace sutomgrep
