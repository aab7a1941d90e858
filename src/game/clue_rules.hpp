#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include "sutomgrep/clue.hpp"
#include "text/message.hpp"

namespace sutomgrep {

/// Throws Error for a clue of another alphabet.
void check_alphabet(const Clues& clues, Alphabet alphabet);

/// A to Z where there is no game.
inline Alphabet alphabet_for(const Game* game) {
  return game != nullptr ? game->alphabet : Alphabet();
}

/// Throws Error past `max_clues`.
void check_clue_count(std::size_t count);

/// Throws Error unless a game may have this many.
void check_board_count(std::size_t count);

/// Throws the Error for what only a game of one board can have.
[[noreturn]] void refuse_several_boards(const Message& what);

/// The two sides of a typed row's colon. Throws Error.
std::pair<Word, std::string_view> guess_and_marks(std::string_view row, Alphabet alphabet);

}  // namespace sutomgrep
