#include "text/prose.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>

#include "text/unicode.hpp"

namespace sutomgrep {

std::string ordinal(std::size_t place) {
  constexpr std::array endings{"th", "st", "nd", "rd"};
  const std::size_t number = place + 1;
  const bool regular = number % 10 > 3 || number / 10 % 10 == 1;
  return fmt::format("{}{}", number, endings[regular ? 0 : number % 10]);
}

std::string counted(std::size_t count, std::string_view noun, std::string_view plural) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  if (count != 1 && !plural.empty()) return fmt::format("{} {}", digits, plural);
  return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items, std::string_view last_link) {
  std::string text;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) text += at + 1 < items.size() ? ", " : fmt::format(" {} ", last_link);
    text += items[at];
  }
  return text;
}

std::string any_of_letters(LetterSet letters) {
  std::vector<std::string> names;
  for (const char letter : letters_of(letters)) names.emplace_back(1, letter);
  return listed(names, "or");
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (const char32_t c : characters(text)) {
    width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(c)));
  }
  return width;
}

std::string wrapped(std::string_view text, std::size_t indent) {
  constexpr std::size_t columns = 80;
  std::string lines(indent, ' ');
  for (std::size_t column = indent; !text.empty();) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    if (column > indent && column + 1 + display_width(word) >= columns) {
      (lines += '\n').append(indent, ' ');
      column = indent;
    } else if (column > indent) {
      lines += ' ';
      ++column;
    }
    lines += word;
    column += display_width(word);
  }
  return lines + '\n';
}

}  // namespace sutomgrep
