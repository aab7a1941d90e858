// What some clues say about their board.
#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "compile/match_hints.hpp"
#include "sutomgrep/board.hpp"
#include "sutomgrep/clue.hpp"
#include "sutomgrep/coach.hpp"

namespace sutomgrep {

inline Clue length_clue(const Game& game, std::size_t length) {
  return Clue::read(Clue::Kind::length, std::to_string(length), game.alphabet);
}

/// The shortest and the longest word that the clues allow. If they state no length, the game's own
/// limits apply too, and may leave none.
inline std::pair<std::size_t, std::size_t> lengths_allowed(const Game& game, const Clues& clues,
                                                           const Constraints& known) {
  const auto states_length = [](const Clue& clue) {
    return clue.min_length() > 1 || clue.max_length() < max_word_length ||
           (clue.kind() == Clue::Kind::match &&
            compile_with_hints({clue}).max_length < max_word_length);
  };
  if (std::ranges::any_of(clues, states_length)) return {known.min_length, known.max_length};
  return {std::max(game.min_length, known.min_length), std::min(game.max_length, known.max_length)};
}

/// Nothing if they leave several boards open, or none.
inline std::optional<Board> settled_board(const Game& game, const Clues& clues) {
  const std::vector<Clues> possible = boards(game, clues);
  if (possible.size() != 1) return std::nullopt;
  const Constraints known = compile_with_hints(possible.front(), game.alphabet);
  return Board(game, known.max_length, known.initial());
}

}  // namespace sutomgrep
