// The `best` strategy: play each promising guess out to the end of every game, choosing among a
// few guesses at each later step, and keep the cheapest. How many is set by the position's size
// alone, so the result is the same on any machine and with any number of threads.
#pragma once

#include <optional>
#include <vector>

#include "solve/rating.hpp"

namespace sutomgrep {

struct RankedGuess {
  Split split;
  std::optional<Cost> cost;  ///< if it was played out
};

/// The `top` best of these guesses: those played out, then the others by their promise.
std::vector<RankedGuess> look_ahead(Crew crew, const Secrets& secrets, std::vector<Split> splits,
                                    std::size_t top);

/// The cost that `look_ahead` would find for one guess.
Cost play_out_cost(Splitter& splitter, const Secrets& secrets, const Split& split);

/// The legal guesses; but where measuring them all would keep a player waiting, the likeliest.
WordIds guesses_within_reach(const Board& board, const Node& node);

}  // namespace sutomgrep
