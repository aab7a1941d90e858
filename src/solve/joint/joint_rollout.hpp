// What a guess is worth on several boards, found by playing it out against a sample of deals.
//
// Each later turn is a quick one. It plays a certain word, or else the most promising of a few
// candidates and probes. Deals that have had the same marks so far are played together.
//
// A guess is charged for its chance of winning nothing, and not for whether it did win. The mean is
// the same, and much of the sample's luck is gone from it.
#pragma once

#include <span>

#include "solve/advice/shortlist.hpp"
#include "solve/joint/deals.hpp"

namespace sutomgrep {

struct JointOutlook {
  double tries = 0;  ///< a lost game ends with its last try
  double loss_chance = 0;

  [[nodiscard]] double cost() const { return tries + tries_a_loss * loss_chance; }
};

/// The outlook of the guesses, played one after the other. Later turns take their probes from the
/// pool. Throws Stopped.
JointOutlook roll_out_jointly(Splitter& splitter, const JointNode& node,
                              std::span<const WordId> opening, const Deals& deals,
                              const Pool& pool);

}  // namespace sutomgrep
