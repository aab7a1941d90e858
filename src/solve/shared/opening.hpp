// Guesses that are fixed in advance, and the lines of play that record every guess.
#pragma once

#include <span>
#include <vector>

#include "solve/shared/splitter.hpp"

namespace sutomgrep {

/// For each answer, its guesses so far.
using Lines = std::vector<WordIds>;

/// Where an opening leads.
struct Opened {
  Cost tries = 0;  ///< that it takes
  /// With the games that it does not win. In a lost game, it ends with the last try.
  std::vector<Node> nodes;
};

/// Plays the guesses one after the other, and adds them to the lines if there are any.
/// The first must be legal. A later one that breaks hard mode ends the opening there.
Opened play_opening(Splitter& splitter, const Node& node, std::span<const WordId> guesses,
                    Lines* lines = nullptr);

}  // namespace sutomgrep
