// The reader's third step: which column holds the words. It is the one that is asked for, else the
// one that the header names so, else the first that holds words. Other rows of the same table give
// the same column, since one word is enough for a column to count.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "list/layout.hpp"
#include "list/notes.hpp"
#include "list/rows/head.hpp"
#include "sutomgrep/list.hpp"

namespace sutomgrep {

/// Completes a layout that has its row syntax: the preamble, the header and the column of words.
/// Throws Error.
void read_columns(Layout& layout, const Head& head, const ListOptions& options,
                  const ListNotes& notes);

/// The last part of that, for these rows below the layout's header.
void choose_word_column(Layout& layout, std::span<const Cells> rows, const std::string& asked,
                        const ListNotes& notes);

/// In any one column. Yes and no do not count.
std::size_t most_different_words(std::span<const Cells> rows, const RowSyntax& syntax);

/// The column that a user means by a name or a number from 1. Throws Error.
std::size_t column_asked_for(const std::string& asked, const Layout& layout, std::size_t width,
                             const std::string& list_name);

/// "2 ('freq') and 3"
Message describe_columns(const Layout& layout, const std::vector<std::size_t>& columns);

}  // namespace sutomgrep
