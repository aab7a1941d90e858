#include "text/wrap.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

constexpr char glue = '\x1F';

/// The text up to the first space at which a line may end. French sets some signs off with a space,
/// and a line must not end there.
std::string_view first_piece(std::string_view text) {
  for (std::size_t space = text.find(' '); space != text.npos; space = text.find(' ', space + 1)) {
    const std::string_view after = text.substr(space + 1);
    const std::string_view next = after.substr(0, after.find_first_of(" ,.)"));
    const bool is_lone_sign = next == "»" || (next.size() == 1 && next.find_first_of(":;!?%") == 0);
    if (!is_lone_sign && !text.substr(0, space).ends_with("«")) return text.substr(0, space);
  }
  return text;
}

}  // namespace

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (const char32_t c : characters(text)) {
    width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(c)));
  }
  return width;
}

std::string unbroken(std::string item) {
  std::ranges::replace(item, ' ', glue);
  return item;
}

std::string wrapped(std::string_view text, std::size_t indent, std::size_t columns) {
  std::string lines(indent, ' ');
  for (std::size_t column = indent; !text.empty();) {
    std::string piece(first_piece(text));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    std::ranges::replace(piece, glue, ' ');
    if (column > indent && column + 1 + display_width(piece) >= columns) {
      (lines += '\n').append(indent, ' ');
      column = indent;
    } else if (column > indent) {
      lines += ' ';
      ++column;
    }
    lines += piece;
    column += display_width(piece);
  }
  return lines + '\n';
}

std::string defined(const std::string& term, std::string_view meaning, std::size_t indent,
                    std::size_t columns) {
  std::string text = wrapped(meaning, indent, columns);
  if (display_width(term) + 2 > indent) return term + '\n' + text;
  return text.replace(0, display_width(term), term);
}

std::string right_aligned(std::string_view text, std::size_t width) {
  return std::string(width - std::min(width, display_width(text)), ' ').append(text);
}

}  // namespace sutomgrep
