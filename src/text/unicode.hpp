// Bytes to characters. A byte that is not UTF-8 is read as Windows-1252, which includes Latin-1,
// so any bytes decode, and a file may mix the two.
#pragma once

#include <string>
#include <string_view>

namespace sutomgrep {

/// `take_character` for a first byte that is not ASCII.
char32_t take_wide_character(std::string_view& text);

/// Removes the first character of a text that is not empty.
inline char32_t take_character(std::string_view& text) {
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte >= 0x80) return take_wide_character(text);
  text.remove_prefix(1);
  return byte;
}

std::u32string characters(std::string_view text);

void append_utf8(char32_t character, std::string& text);

std::string to_utf8(char32_t character);
std::string to_utf8(std::u32string_view characters);

bool is_ascii(std::string_view text);

/// The text in valid, composed UTF-8: itself where it is so already, or else a view of `storage`.
std::string_view composed(std::string_view text, std::string& storage);

/// Without the spaces around it, no-break and zero-width ones and byte-order marks included.
std::string_view trim(std::string_view text);

}  // namespace sutomgrep
