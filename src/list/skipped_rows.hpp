// No row is lost in silence. A row that is not a word, a blank, a comment or the heading is
// skipped, and one note counts the skipped rows that matter to the user's question.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "list/notes.hpp"
#include "list/rows/row_parser.hpp"

namespace sutomgrep {

/// The number of a line. Where the list is in memory, the lines are counted only if it is asked
/// for.
struct LineNumber {
  std::uint64_t counted = 1;
  std::string_view uncounted;  ///< more text that comes before the line

  [[nodiscard]] std::uint64_t value() const { return counted + count_line_ends(uncounted); }
};

/// Whether a skipped row shows a wrong encoding: it has U+FFFD, or "Ã©" where "é" was meant. Such a
/// row always matters, since nobody can tell what its word was.
bool is_garbled(std::string_view row);

class SkippedRows {
 public:
  /// Counts a row that is a `phrase`, `skipped` or `swallowed`.
  void add(RowKind kind, std::string_view row, Alphabet alphabet);
  void add_long_line(std::string_view start);
  void add_invalid_line(LineNumber line);
  /// Adds the rows of a later part of the list.
  void add(const SkippedRows& later);

  /// Gives the note, if any row was counted. Then throws Error if a line was invalid.
  void report(const ListNotes& notes) const;

 private:
  std::uint64_t count_ = 0;
  std::string first_;
  NoteCode cause_ = NoteCode::other;  // Of the first.
  std::optional<LineNumber> first_invalid_;
};

}  // namespace sutomgrep
