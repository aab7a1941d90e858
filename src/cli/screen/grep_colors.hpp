#pragma once

#include <string>
#include <string_view>

namespace sutomgrep::cli {

/// The colours of a search's output, as the parameters of a terminal's escape codes.
struct GrepColors {
  /// Follows GREP_COLORS as GNU grep does, down to its erasing codes and its coloured colons.
  static GrepColors from_environment(bool is_inverted);

  [[nodiscard]] std::string opening(const std::string& color) const;

  /// The text between the codes that turn a colour on and off.
  [[nodiscard]] std::string painted(std::string_view text, const std::string& color) const;

  std::string match = "01;31";
  std::string line;
  std::string file = "35";
  std::string line_number = "32";
  std::string separator;
  bool erases = false;
};

}  // namespace sutomgrep::cli
