// The small pieces that messages are made of: numbers, counted nouns and lists.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/alphabet.hpp"
#include "text/message.hpp"
#include "text/wrap.hpp"

namespace sutomgrep {

/// "1st" for place 0.
Message ordinal(std::size_t place);

/// "1,002"
Message grouped(std::size_t number);

/// "2.50"
Message decimal(double number, int decimals);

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
Message copies_of(std::size_t count, const std::string& letter);

/// "Sutom" for the game "sutom". As a fact, it is still the name that is typed.
Message proper_name(std::string_view game);

/// "A, E or I"
Message any_of_letters(LetterSet letters, Alphabet alphabet);

}  // namespace sutomgrep
