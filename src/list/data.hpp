// Word lists in JSON or in source code. Such a file is parsed whole into a tree, the containers
// that hold its words are chosen, and those are written out as rows for the rest of the reader.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "list/layout.hpp"

namespace sutomgrep {

enum class DataSign {
  none,
  inside,   ///< some line assigns a list, though the file may yet be a table
  opening,  ///< it opens with a bracket and a literal
};

DataSign sign_of_data(std::string_view head);

struct DataRows {
  Layout layout;
  /// Each row ends in `word_separator`, on the line that it had in the file.
  std::string text;
  std::size_t words = 0;
};

/// Returns nothing if no container has a word. Throws Error.
std::optional<DataRows> read_data(std::string_view text, const ListOptions& options,
                                  const std::string& name);

}  // namespace sutomgrep
