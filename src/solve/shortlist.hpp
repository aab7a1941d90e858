// Choosing the few guesses that are worth a closer look.
#pragma once

#include <vector>

#include "solve/splitter.hpp"

namespace sutomgrep {

/// Guesses to choose probes from, laid out for the kernel.
class Pool {
 public:
  Pool(const Board& board, WordIds guesses);

  [[nodiscard]] const WordIds& guesses() const { return guesses_; }
  [[nodiscard]] std::size_t size() const { return guesses_.size(); }

  /// For each guess, the sum of its tiles' values; then zeros, to the end of a block.
  [[nodiscard]] std::vector<std::int16_t> sums(std::span<const std::uint8_t> values) const;

 private:
  WordIds guesses_;
  std::size_t stride_;
  std::vector<std::uint8_t> tiles_;
};

/// The heaviest `candidates`, as many others, and the `probes` guesses of the pool whose tiles,
/// each taken alone, tell the most. That costs a look-up for each letter, where a split costs one
/// for each answer. All of the pool must be legal.
WordIds likely_guesses(const Board& board, const Node& node, std::size_t candidates,
                       const Pool& pool, std::size_t probes);

/// What that takes for a small node: valuing the tiles, adding them up, and choosing.
inline Work shortlist_work(const Board& board, std::size_t pool) {
  return (500 + pool / 8) * board.length() + pool;
}

/// At most `width` guesses that split the node: in turn the one with the most promise, and the one
/// with the least bound on its cost.
std::vector<Split> most_promising(const Board& board, std::vector<Split> splits, std::size_t width);

}  // namespace sutomgrep
