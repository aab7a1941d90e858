// A shared result that is pasted into `assist`. It comes a line at a time, and has marks but no
// words, so the player is asked for those.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/clue.hpp"

namespace sutomgrep::cli {

/// Whether a line is the start of a shared result. A heading is: it has a score such as 3/6, a
/// number such as #12, or the title of a game of several boards. So is a row of tiles that was
/// pasted with more lines. A single row is not, since it gives the marks of the advised word.
bool opens_a_result(std::string_view line, bool is_amid_paste);

class PastedResult {
 public:
  /// Takes a line of the result, or some of its words. Returns the result once each row has its
  /// word. Throws Error for words that do not suit it, which are then forgotten.
  std::optional<SharedResult> take(std::string_view line, const Game& game);

  /// Whether the rows have come, and this line has only words, or nothing.
  [[nodiscard]] bool are_its_words(std::string_view line, Alphabet alphabet) const;

  /// Whether this is a word of the rows' length.
  [[nodiscard]] bool could_be_played(std::string_view word, Alphabet alphabet) const;

  [[nodiscard]] bool has_rows() const { return tiles_a_line_ > 0; }
  /// The lines so far, without the words that were given for them.
  [[nodiscard]] const std::string& text() const { return text_; }

  [[nodiscard]] std::string question() const;

 private:
  std::string text_;
  std::size_t tiles_a_line_ = 0;
  std::vector<std::string> words_;
};

}  // namespace sutomgrep::cli
