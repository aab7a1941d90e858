// The grammar of one row. Nearly all of it looks at that row alone, so that the row is read the
// same way whatever comes with it:
//
//     french.tsv:12:3. séance,NOM,18 # a comment
//     file       line marker cells
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "list/rows/cells.hpp"
#include "sutomgrep/alphabet.hpp"

namespace sutomgrep {

/// What the head of a list has settled for all its rows.
struct RowSyntax {
  enum class Kind {
    lines,     ///< the line is the entry
    cells,     ///< the entry is a cell, and a bare word is a row of one cell
    hunspell,  ///< the entry is a stem
    split,     ///< several words a line, which are cut apart upstream
    code,      ///< JSON or source code, which is made into tab-separated cells upstream
  };

  Kind kind = Kind::cells;
  /// A row that lacks it goes by its own sure sign. With a space, the rest is a definition.
  char delimiter = '\0';
  bool has_columns = false;               ///< and not just delimiters after each word
  bool has_file_names = false;            ///< as our own -H writes them
  bool has_counts_before_colons = false;  ///< "900:aback", where 900 is not a line's number
  bool may_have_headers = true;
  bool has_phrases = false;  ///< an entry may be several words, which then spell one
  /// If it is open, a row's entry is its first cell that is neither a number nor a date.
  std::optional<std::size_t> word_column;
  /// Rows that hold no entry wherever they stand: the header, which joined files repeat, and a sum.
  std::vector<std::string> other_rows;
  Alphabet alphabet{};

  /// Returns whether the entry, in composed text, is a word.
  bool fold_entry(std::string_view entry, Word& word) const;
};

/// Whether a line is more than a blank or a comment.
bool has_content(std::string_view line);

/// Without the name of a file and the number of a line.
std::string_view less_origin(std::string_view row, const RowSyntax& syntax);

/// What follows a marker such as "12.", "3)" or "-", if the row has one.
std::optional<std::string_view> after_marker(std::string_view row);

/// The row with nothing but its cells.
std::string_view body_of(std::string_view row, const RowSyntax& syntax);

/// A delimiter that one row is enough to show: a tab, `;`, `|`, a comma that is not prose, or the
/// spaces between a word and its numbers. Else 0.
char sure_sign(std::string_view body);

/// A delimiter that prose has too, just after the first word: ", ", `:`, `=`, or a space before
/// what is set off as a definition. Else 0.
char weak_sign(std::string_view body);

/// Whether it is "mundo/NS", as against "et/ou" and "AC/DC".
bool has_hunspell_flags(std::string_view body);

/// The stem of a row of a hunspell dictionary.
std::string_view stem_of(std::string_view row);

Cells cells_of(std::string_view row, const RowSyntax& syntax);

/// What stands where the row's word should, even if it is no word.
std::string_view entry_in(std::string_view row, const RowSyntax& syntax);

}  // namespace sutomgrep
