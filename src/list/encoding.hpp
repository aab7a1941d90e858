// What a file's first bytes say about how the rest is stored.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "list/byte_stream.hpp"

namespace sutomgrep {

/// The same text with UTF-16 and UTF-32 turned to UTF-8, and with no byte-order mark.
/// Throws Error for a compressed file, a spreadsheet and the like.
std::unique_ptr<ByteStream> decoded(std::unique_ptr<ByteStream> bytes, const std::string& name);

/// The text in UTF-8, if its first letters beyond ASCII are in a code page of this alphabet.
std::unique_ptr<ByteStream> from_code_page(std::unique_ptr<ByteStream> bytes, Alphabet alphabet);

/// Throws Error when the head of a list is binary, or in an encoding that would be misread.
void check_is_text(std::string_view head, const std::string& name);

}  // namespace sutomgrep
