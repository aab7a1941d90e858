#include "text/quote.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// The controls proper, and the marks that reorder or break a line.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

bool is_alphanumeric_or(std::string_view others, char c) {
  return is_ascii_digit(c) || is_ascii_letter(c) || others.find(c) != std::string_view::npos;
}

}  // namespace

std::string printable(std::string_view text, std::u32string_view kept) {
  std::string shown;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (!is_control(c) || kept.find(c) != std::u32string_view::npos) {
      append_utf8(c, shown);
    } else {
      const auto code = static_cast<unsigned>(c);
      shown += c < 0x80 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
    }
  }
  return shown;
}

Message quote(std::string_view text) {
  constexpr std::size_t longest = 48;
  const std::string_view start = first_characters(text, longest);
  const std::string shown = printable(start) + (start.size() < text.size() ? "…" : "");
  return phrase("'{text}'", shown).standing_for(shown);
}

std::string single_quoted(std::string_view text) {
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

std::string shell_quote(std::string_view text) {
  const auto is_plain = [](char c) { return is_alphanumeric_or("_-.,:/+@", c); };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  if (printable(text) == text) return single_quoted(text);

  // Plain quotes would pass control characters and stray bytes on to the terminal, and sh has no
  // $'...'. So printf writes them. A line break at the end stays outside, or $(...) would drop it.
  const std::size_t end = text.find_last_not_of('\n') + 1;
  std::string escaped;
  for (const char c : text.substr(0, end)) {
    escaped += is_plain(c) && c != '-' ? std::string(1, c)
                                       : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  }
  return fmt::format("\"$(printf '{}'){}\"", escaped, text.substr(end));
}

std::string percent_encode(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    if (is_alphanumeric_or("-._~", c)) {
      encoded += c;
    } else {
      encoded += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
  }
  return encoded;
}

}  // namespace sutomgrep
