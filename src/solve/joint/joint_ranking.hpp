// Ranking the guesses for several boards together.
//
// `best` measures the candidates and a shortlist of probes, plays the most promising out, and takes
// the one that costs the least in tries and in losses. As on one board, its effort depends only on
// the position. The other strategies add up their one figure over the boards.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solve/joint/joint_rollout.hpp"

namespace sutomgrep {

struct JointRanked {
  JointSplit split;
  std::optional<JointOutlook> outlook;  ///< if it was played out
};

class JointRanker {
 public:
  JointRanker(const Puzzle& puzzle, Strategy strategy);

  /// The `top` best guesses. There is always one, even after a stop.
  [[nodiscard]] std::vector<JointRanked> rank(Workers workers, const JointNode& node,
                                              std::size_t top) const;

  /// Every legal guess, by one step alone and the best first.
  [[nodiscard]] std::vector<JointRanked> rank_all(Workers workers, const JointNode& node) const;

  /// The first guesses of these openings, each played out.
  [[nodiscard]] std::vector<JointRanked> rank_openings(Workers workers, const JointNode& node,
                                                       std::span<const WordIds> openings) const;

  /// The first of `rank`, with no work where the choice is plain.
  [[nodiscard]] WordId choose(Workers workers, const JointNode& node) const;

 private:
  [[nodiscard]] std::vector<JointRanked> in_order(Workers workers, const JointNode& node,
                                                  WordIds guesses) const;
  [[nodiscard]] std::vector<JointRanked> play_openings(Workers workers, const JointNode& node,
                                                       std::span<const WordIds> openings,
                                                       std::size_t most_deals) const;
  [[nodiscard]] std::vector<JointRanked> shortlist(Workers workers, const JointNode& node,
                                                   std::size_t top) const;
  [[nodiscard]] std::vector<JointRanked> look_ahead(Workers workers, const JointNode& node,
                                                    std::size_t top) const;

  const Puzzle& puzzle_;
  Strategy strategy_;
  Pool pool_;
};

}  // namespace sutomgrep
