// The small pieces that messages are made of: numbers, counted nouns and lists.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/alphabet.hpp"
#include "text/message.hpp"

namespace sutomgrep {

/// "1st" for place 0.
Message ordinal(std::size_t place);

/// "1,002"
Message grouped(std::size_t number);

enum class Noun { letter, place, mark, row, guess, attempt, word, match, other, board, game };

/// "1 word", "1,002 words"
Message counted(std::size_t count, Noun noun);

/// "A", "A and B", "A, B and C"
Message listed(std::vector<Message> items);
Message listed(const std::vector<std::string>& items);

/// "A, B or C"
Message either(std::vector<Message> items);
Message either(const std::vector<std::string>& items);

/// "one A", "2 copies of A"
Message copies_of(std::size_t count, char letter);

/// "A, E or I"
Message any_of_letters(LetterSet letters);

/// How many columns text takes on a terminal.
std::size_t display_width(std::string_view text);

/// Indented lines that fit in 80 columns, each ending in a newline.
std::string wrapped(std::string_view text, std::size_t indent = 0);

}  // namespace sutomgrep
