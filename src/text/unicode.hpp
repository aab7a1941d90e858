// Bytes to characters. A byte that is not UTF-8 is read as U+FFFD, which is in no word.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sutomgrep {

/// `take_character` for what is neither ASCII nor two bytes of UTF-8.
char32_t take_wide_character(std::string_view& text);

/// Removes the first character of a text that is not empty.
inline char32_t take_character(std::string_view& text) {
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte < 0x80) {
    text.remove_prefix(1);
    return byte;
  }
  if (byte < 0xC2 || byte > 0xDF || text.size() < 2 || (text[1] & 0xC0) != 0x80) {
    return take_wide_character(text);
  }
  const auto character = static_cast<char32_t>((byte & 0x1F) << 6 | (text[1] & 0x3F));
  text.remove_prefix(2);
  return character;
}

bool is_utf8(std::string_view text);

/// Whether a byte of UTF-8 is the second or a later one of its character.
constexpr bool is_continuation_byte(char byte) { return (byte & 0xC0) == 0x80; }

std::u32string characters(std::string_view text);

/// For typed text, in which an accent may follow its letter.
std::u32string composed_characters(std::string_view text);

/// `append_utf8` for what is not ASCII.
void append_wide_utf8(char32_t character, std::string& text);

inline void append_utf8(char32_t character, std::string& text) {
  if (character >= 0x80) return append_wide_utf8(character, text);
  text += static_cast<char>(character);
}

std::string to_utf8(char32_t character);
std::string to_utf8(std::u32string_view characters);

/// Its first characters, or all if it has fewer.
std::string_view first_characters(std::string_view text, std::size_t count);

/// What stands between the separators, which is one part more than there are of those.
std::vector<std::string_view> parts_between(std::string_view text, char separator);

/// How many bytes come before the first that is not ASCII.
std::size_t ascii_bytes_opening(std::string_view text);

inline bool is_ascii(std::string_view text) { return ascii_bytes_opening(text) == text.size(); }

inline constexpr std::string_view ascii_digits = "0123456789";

/// For a byte or a whole character.
inline constexpr auto is_ascii_digit = [](auto c) { return c >= '0' && c <= '9'; };
constexpr bool is_ascii_capital(char c) { return c >= 'A' && c <= 'Z'; }
constexpr char to_lower(char c) {
  return is_ascii_capital(c) ? static_cast<char>(c + 'a' - 'A') : c;
}
constexpr bool is_ascii_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

/// Changes only ASCII, as for a name or a keyword.
std::string lower_cased(std::string text);

// From Unicode's tables.
bool is_unicode_letter(char32_t character);
bool is_accent(char32_t character);     ///< a combining mark, in any script
bool is_invisible(char32_t character);  ///< a soft hyphen, a zero-width space or the like
char32_t lower_case(char32_t character);
char32_t upper_case(char32_t character);
char32_t without_accents(char32_t character);

/// The text in valid, composed UTF-8: itself where it is so already, or else a view of `storage`.
std::string_view composed(std::string_view text, std::string& storage);

/// As `composed`, and without the invisible characters that web pages and editors leave in words.
std::string_view as_seen(std::string_view text, std::string& storage);

/// Without the spaces around it, no-break and zero-width ones and byte-order marks included.
std::string_view trim(std::string_view text);

/// Whether the text has something, and nothing but these bytes.
inline bool has_only(std::string_view text, std::string_view bytes) {
  return !text.empty() && text.find_first_not_of(bytes) == text.npos;
}

}  // namespace sutomgrep
