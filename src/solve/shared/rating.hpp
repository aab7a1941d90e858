// The strategies that look one step ahead: measure every guess, then sort.
#pragma once

#include <span>
#include <vector>

#include "base/parallel.hpp"
#include "solve/shared/splitter.hpp"

namespace sutomgrep {

/// One Splitter for each thread that may work.
using Workers = std::span<Splitter>;

/// Calls `work(index, splitter)` for each index below `count`, shared among the workers.
template <typename Work>
void share_out(Workers workers, std::size_t count, const Work& work) {
  parallel_for(count, static_cast<unsigned>(workers.size()),
               [&](std::size_t index, unsigned worker) { work(index, workers[worker]); });
}

/// Throws Stopped.
std::vector<Split> measure_all(Workers workers, const Secrets& secrets,
                               std::span<const WordId> guesses);

/// The same, but a stop only leaves out the guesses that were still to come.
std::vector<Split> measure_until_stopped(Workers workers, const Secrets& secrets,
                                         std::span<const WordId> guesses);

/// Whether a guess is to be played before another. For `best` and `optimal`, this is only their
/// promise: the order in which to look further.
bool is_better(const Puzzle& puzzle, Strategy strategy, const Split& left, const Split& right);

/// Keeps the `top` best, in order.
void keep_best(const Puzzle& puzzle, Strategy strategy, std::vector<Split>& splits,
               std::size_t top);

}  // namespace sutomgrep
