// The strategies that look one step ahead: measure every guess, then sort.
#pragma once

#include <span>
#include <vector>

#include "solve/splitter.hpp"

namespace sutomgrep {

/// One Splitter for each thread that may work.
using Crew = std::span<Splitter>;

std::vector<Split> measure_all(Crew crew, const Secrets& secrets, const WordIds& guesses);

/// Whether a guess is to be played before another. For `best` and `optimal`, this is only their
/// promise: the order in which to look further.
bool is_better(const Board& board, Strategy strategy, const Split& left, const Split& right);

/// Keeps the `top` best, in order.
void keep_best(const Board& board, Strategy strategy, std::vector<Split>& splits, std::size_t top);

}  // namespace sutomgrep
