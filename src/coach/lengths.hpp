#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "compile/match_hints.hpp"
#include "sutomgrep/clue.hpp"

namespace sutomgrep {

inline Clue length_clue(std::size_t length) { return Clue::length(std::to_string(length)); }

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

}  // namespace sutomgrep
