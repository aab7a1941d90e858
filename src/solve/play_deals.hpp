// Playing given deals to their end, on any number of boards.
//
// The search never sees a secret, so deals that have had the same marks get the same next guess.
// They are played together, as one branch of a tree, and each choice is made only once.
#pragma once

#include <span>
#include <vector>

#include "solve/search.hpp"

namespace sutomgrep {

/// For each deal, the guesses that win all of its boards. Its secrets must be among the root's.
std::vector<WordIds> play_deals(Workbench& bench, Search& search, std::span<const WordIds> deals);

}  // namespace sutomgrep
