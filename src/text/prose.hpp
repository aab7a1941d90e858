// Small pieces of English for messages.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/alphabet.hpp"

namespace sutomgrep {

/// "1st" for place 0.
std::string ordinal(std::size_t place);

/// "1 word", "1,002 words"
std::string counted(std::size_t count, std::string_view noun, std::string_view plural = {});

/// "A", "A and B", "A, B and C"
std::string listed(const std::vector<std::string>& items, std::string_view last_link = "and");

/// "A, E or I"
std::string any_of_letters(LetterSet letters);

/// How many columns text takes on a terminal.
std::size_t display_width(std::string_view text);

/// Indented lines that fit in 80 columns, each ending in a newline.
std::string wrapped(std::string_view text, std::size_t indent = 0);

}  // namespace sutomgrep
