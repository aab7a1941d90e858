// Word lists in JSON or in source code. One rule serves every language: a list is a run of quoted
// strings between brackets. The file is parsed whole into a tree, the lists that hold its words are
// chosen, and those are written out as rows for the rest of the reader.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "list/layout.hpp"
#include "list/notes.hpp"
#include "sutomgrep/list.hpp"

namespace sutomgrep {

/// What a text shows first, outside its comments and strings.
enum class Opening {
  list_in_code,  ///< a bracket and a string, or a string that is assigned or split
  plain_row,     ///< a line that a table or a plain list might have
  neither,
};

Opening opening_of(std::string_view source);

struct CodeRows {
  Layout layout;
  /// Each row ends in `word_separator`, on the line that it had in the file.
  std::string text;
};

/// Returns nothing if no list has a word. Throws Error.
std::optional<CodeRows> read_code(std::string_view text, const ListOptions& options,
                                  const ListNotes& notes);

}  // namespace sutomgrep
