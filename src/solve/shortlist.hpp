// Choosing the few guesses that are worth a closer look.
#pragma once

#include <vector>

#include "solve/splitter.hpp"

namespace sutomgrep {

/// The heaviest `candidates`, and the `probes` legal guesses whose tiles, each taken alone, tell
/// the most. That costs a look-up for each letter, where a split costs one for each answer.
WordIds likely_guesses(const Board& board, const Node& node, std::size_t candidates,
                       std::size_t probes);

/// At most `width` guesses that split the node: in turn the one with the most promise, and the one
/// with the least bound on its cost.
std::vector<Split> most_promising(const Board& board, std::vector<Split> splits, std::size_t width);

}  // namespace sutomgrep
