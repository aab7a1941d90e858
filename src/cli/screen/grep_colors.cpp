#include "cli/screen/grep_colors.hpp"

#include "cli/home/folders.hpp"
#include "text/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sutomgrep::cli {

GrepColors GrepColors::from_environment(bool is_inverted) {
  GrepColors colors;
  const std::string_view variable = environment("GREP_COLORS");
  if (variable.empty()) return colors;
  colors.separator = "36";
  colors.erases = true;
  std::string context;
  bool swaps = false;
  for (const std::string_view setting : parts_between(variable, ':')) {
    const std::string_view name = setting.substr(0, setting.find('='));
    const std::string value(setting.substr(std::min(name.size() + 1, setting.size())));
    // Anything else could send the terminal any code, and grep stops there too.
    if (value.find_first_not_of("0123456789;") != std::string::npos) break;
    if (name == "ne") colors.erases = false;
    if (name == "rv") swaps = true;
    if (name == setting) continue;
    if (name == "mt" || name == "ms") colors.match = value;
    if (name == "sl") colors.line = value;
    if (name == "cx") context = value;
    if (name == "fn") colors.file = value;
    if (name == "ln") colors.line_number = value;
    if (name == "se") colors.separator = value;
  }
  if (swaps && is_inverted) colors.line = context;
  return colors;
}

std::string GrepColors::opening(const std::string& color) const {
  return fmt::format("\x1b[{}m{}", color, erases ? "\x1b[K" : "");
}

std::string GrepColors::painted(std::string_view text, const std::string& color) const {
  if (color.empty() || text.empty()) return std::string(text);
  return fmt::format("{}{}{}", opening(color), text, opening(""));
}

}  // namespace sutomgrep::cli
