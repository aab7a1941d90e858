#pragma once

#include <string>
#include <string_view>

#include "list/layout.hpp"
#include "sutomgrep/word.hpp"

namespace sutomgrep {

/// Finds the word in a line of a list. The views last until the next line is parsed.
class LineParser {
 public:
  explicit LineParser(const Layout& layout) : syntax_(layout.rows) {}

  /// Returns whether the line's entry is a word.
  bool parse(std::string_view line);

  /// Takes a line as holding no word, such as a header.
  void pass_over(std::string_view line);

  /// The word alone, or else the whole line in a table or when it has no word.
  [[nodiscard]] std::string_view shown() const { return shown_; }
  /// The whole line, composed.
  [[nodiscard]] std::string_view row() const { return row_; }
  [[nodiscard]] std::string_view spelling() const { return spelling_; }
  /// What stands where the word should, even if it is none.
  [[nodiscard]] std::string_view entry() const { return entry_; }
  [[nodiscard]] const Word& word() const { return word_; }

 private:
  [[nodiscard]] bool is_a_header() const;
  [[nodiscard]] bool shows_its_row() const;

  RowSyntax syntax_;
  std::string storage_;
  std::string_view row_;
  std::string_view shown_;
  std::string_view entry_;
  std::string_view spelling_;
  Word word_;
};

}  // namespace sutomgrep
