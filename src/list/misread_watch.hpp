#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "list/layout.hpp"
#include "list/lines.hpp"

namespace sutomgrep {

/// Watches a list until its first word, so that one that is not understood never passes for one
/// in which nothing fits. Each method may return a note for the user.
class MisreadWatch {
 public:
  /// The layout must outlive the watch.
  explicit MisreadWatch(const Layout& layout) : layout_(layout) {}

  std::optional<Message> see(std::string_view lines);

  /// For every chunk: whether another program has appended lines in UTF-16.
  std::optional<Message> see_encoding(std::string_view lines);

  /// `is_last` says that the list is known to end with this line.
  std::optional<Message> see_long_line(std::string_view start, bool is_last);

  /// Throws Error if the list had content and no word.
  [[nodiscard]] std::optional<Message> finish(const std::string& name) const;

 private:
  [[nodiscard]] std::optional<Message> doubt_about_sample() const;
  [[nodiscard]] std::pair<ErrorCode, Message> cause() const;

  const Layout& layout_;
  std::size_t bytes_seen_ = 0;
  bool saw_utf16_ = false;
  bool saw_word_ = false;
  bool saw_compound_ = false;
  bool saw_long_line_ = false;
  std::string first_puzzle_;
  std::string last_row_;
};

}  // namespace sutomgrep
