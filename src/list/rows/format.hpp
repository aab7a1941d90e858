// The reader's second step: text becomes rows. The format is the one that is asked for, else that
// of the file's extension, else that of the first sign that the head shows. The signs are tried in
// the order of the table in docs/word-lists.md.
#pragma once

#include <optional>

#include "list/notes.hpp"
#include "list/rows/head.hpp"
#include "list/rows/row.hpp"
#include "sutomgrep/list.hpp"

namespace sutomgrep {

std::optional<ListFormat> format_by_extension(const ListSource& source);

/// Whether the list is one of bare words, which needs no more of its head. It reads one row, or two
/// if the first may be a title.
bool opens_with_bare_word(Head& head);

/// Whether a row has a word by its own sure signs, as a line of source code hardly does.
bool is_plain_row(std::string_view row);

/// For a list that goes by lines, once its head is read. A doubtful reading gets a note.
RowSyntax syntax_of(const Head& head, std::optional<ListFormat> format, const ListOptions& options,
                    const ListNotes& notes);

/// Whether the first row is the count of a hunspell dictionary's stems.
bool opens_with_count(const Head& head);

}  // namespace sutomgrep
