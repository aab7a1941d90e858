// The encodings of one byte a letter, in which lists beyond Western Europe are still saved.
#pragma once

#include <optional>
#include <string_view>

#include "sutomgrep/alphabet.hpp"

namespace sutomgrep {

/// The characters of the bytes from 0x80 up, in the code page that gives the most letters of the
/// alphabet. Nothing for a sample in UTF-8, or one that Windows-1252 reads as well.
std::optional<std::u32string_view> code_page_of(std::string_view sample, Alphabet alphabet);

}  // namespace sutomgrep
