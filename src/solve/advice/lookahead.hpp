// The `best` strategy, which chooses a guess in three steps.
//
//  1. It measures how each legal guess splits the answers.
//  2. It plays the most promising guesses out against every answer: see rollout.hpp.
//  3. It takes the one whose games cost the least, in tries and in losses.
//
// Its effort depends only on the size of the position, and has a ceiling. So a player never waits
// long, and gets the same advice on every machine.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solve/shared/rating.hpp"

namespace sutomgrep {

struct RankedGuess {
  Split split;
  std::optional<Outlook> outlook;  ///< if it was played out
};

/// The `top` best guesses: those played out, then the others by their promise.
/// A stop leaves fewer played out.
std::vector<RankedGuess> look_ahead(Workers workers, const Node& node, std::size_t top);

/// What `look_ahead` would find for these guesses, played one after the other. Nothing if stopped.
std::optional<Outlook> look_ahead_from(Splitter& splitter, const Node& node,
                                       std::span<const WordId> opening);

}  // namespace sutomgrep
