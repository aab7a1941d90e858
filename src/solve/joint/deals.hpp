// The secrets of several boards combine in too many ways to play them all, as a rollout on one
// board does. So a sample of deals stands for them. Every guess meets the same sample, which makes
// the difference between two guesses far surer than the figure of either.
#pragma once

#include <vector>

#include "solve/joint/joint_node.hpp"

namespace sutomgrep {

struct Deals {
  WordIds secrets;             ///< one deal after the other, each with a secret for each board
  std::vector<double> shares;  ///< of all games, that each deal stands for
};

/// How many deals there are, counted up to `most`.
std::size_t count_deals(const JointNode& node, std::size_t most);

/// Every deal, if there are no more than `most`. Otherwise that many, always the same for a node.
Deals sample_deals(const Puzzle& puzzle, const JointNode& node, std::size_t most);

}  // namespace sutomgrep
