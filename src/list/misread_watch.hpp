#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "list/layout.hpp"
#include "list/lines.hpp"

namespace sutomgrep {

/// Watches a list until its first word, so that one that is not understood never passes for one
/// in which nothing fits. Each method may return a note for the user.
class MisreadWatch {
 public:
  /// The layout must outlive the watch.
  MisreadWatch(const Layout& layout, bool split) : layout_(layout), split_(split) {}

  std::optional<std::string> see(std::string_view lines);

  /// `is_last` says that the list is known to end with this line.
  std::optional<std::string> see_long_line(std::string_view start, bool is_last);

  /// Throws Error if the list had content and no word.
  [[nodiscard]] std::optional<std::string> finish(const std::string& name) const;

 private:
  [[nodiscard]] std::optional<std::string> doubt_about_sample() const;
  [[nodiscard]] std::string way_out() const;

  const Layout& layout_;
  bool split_;
  bool saw_word_ = false;
  bool saw_compound_ = false;
  bool saw_long_line_ = false;
  std::string first_puzzle_;
};

}  // namespace sutomgrep
