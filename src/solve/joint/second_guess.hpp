// Choosing an opener for several boards, by what the second guess can then do.
//
// Good openers differ by a few hundredths of a try, and a sample that could show as much would take
// many seconds to play out. This looks only two guesses ahead, and so can afford far more deals.
// The second guesses are measured once on each group that the opener leaves. A deal is one group
// for each board, and its best second guess is found by adding up their figures.
#pragma once

#include "solve/advice/shortlist.hpp"
#include "solve/joint/deals.hpp"

namespace sutomgrep {

/// Whether the node is a first turn with few enough words and groups for this to be quick.
bool can_look_to_second_guess(const JointNode& node, const JointSplit& opener);

/// The mean `promise` of the opener and the best guess after it, but for a constant. Throws
/// Stopped.
double promise_with_second_guess(Splitter& splitter, const JointNode& node, WordId opener,
                                 const Deals& deals, const Pool& pool);

}  // namespace sutomgrep
