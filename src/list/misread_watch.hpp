#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "list/layout.hpp"
#include "list/notes.hpp"
#include "sutomgrep/list.hpp"

namespace sutomgrep {

/// Watches the chunks go by, so that a list that is misread never passes for one in which nothing
/// fits. It only tells the user, and changes nothing in what is read.
class MisreadWatch {
 public:
  /// The layout and the notes must outlive the watch.
  MisreadWatch(const Layout& layout, const ListNotes& notes,
               std::shared_ptr<const std::string> guessed_encoding, const ListOptions& options);

  void see_rows(std::string_view lines);
  void see_encoding(std::string_view lines);

  /// `is_last` says that the list ends with this line.
  void see_long_line(std::string_view start, bool is_last);

  /// Throws Error if the list had content and no word.
  void finish();

 private:
  void judge_first_rows();
  void doubt_the_first_row() const;
  [[nodiscard]] std::pair<ErrorCode, Message> why_no_word() const;

  const Layout& layout_;
  const ListNotes& notes_;
  std::shared_ptr<const std::string> guessed_encoding_;
  bool is_format_open_;
  bool is_header_open_;

  std::vector<std::string> first_rows_;
  std::string first_puzzle_;  // The first row that is neither a word nor like one.
  std::string last_row_;
  std::size_t bytes_seen_ = 0;
  bool has_judged_ = false;
  bool saw_word_ = false;
  bool saw_compound_ = false;
  bool saw_long_line_ = false;
  bool doubted_encoding_ = false;
};

}  // namespace sutomgrep
