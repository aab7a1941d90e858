// Choosing the few guesses that are worth a closer look.
//
// Measuring a split takes a step for each answer, which is too slow for every guess at every turn
// of a rollout. Instead, each tile (a letter in a place) is given a value: what its mark alone
// would tell about the answers. A guess is then worth the sum of its tiles, which takes a step for
// each letter. Tiles are not independent, so this only makes a shortlist, which is then measured.
#pragma once

#include <vector>

#include "solve/shared/splitter.hpp"

namespace sutomgrep {

/// Guesses to choose probes from, laid out for the kernel.
class Pool {
 public:
  Pool(const Puzzle& puzzle, WordIds guesses);

  [[nodiscard]] const WordIds& guesses() const { return guesses_; }
  [[nodiscard]] std::size_t size() const { return guesses_.size(); }

  /// For each guess, the sum of its tiles' values; then zeros, to the end of a block.
  [[nodiscard]] std::vector<std::int16_t> sums(std::span<const std::uint8_t> values) const;

 private:
  WordIds guesses_;
  std::size_t stride_;
  std::size_t kinds_;
  std::vector<std::uint8_t> tiles_;
};

/// The shortlist has three parts: the heaviest `candidates`, as many other candidates whose tiles
/// tell the most, and the `probes` of the pool whose tiles do. All of the pool must be legal.
WordIds likely_guesses(const Puzzle& puzzle, const Node& node, std::size_t candidates,
                       const Pool& pool, std::size_t probes);

/// All the legal guesses, unless measuring them would take more than this work. Then it is a
/// shortlist, of which about a quarter are candidates and the rest probes.
WordIds guesses_within_reach(const Puzzle& puzzle, const Node& node, const WordIds& legal,
                             Work budget);

/// The probes of the pool whose tiles tell the most about several nodes together, in any order.
WordIds likely_probes(const Puzzle& puzzle, std::span<const Node> nodes, const Pool& pool,
                      std::size_t probes);

/// The work of a shortlist for a small node. For each place, valuing the tiles is a fixed cost, and
/// the kernel adds up about eight guesses in a unit. Choosing then takes a unit a guess.
inline Work shortlist_work(const Puzzle& puzzle, std::size_t pool) {
  return (500 + pool / 8) * puzzle.length() + pool;
}

/// At most `width` guesses that split the node. They are taken in turn from two rankings: by
/// `is_better`, and by `least_cost`.
std::vector<Split> most_promising(const Puzzle& puzzle, std::vector<Split> splits,
                                  std::size_t width);

}  // namespace sutomgrep
