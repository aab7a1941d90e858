// Playing deals to their end, on any number of boards, and one at a time so that none is kept.
//
// The search never sees a secret, so deals that have had the same marks get the same next guess.
// Each choice is remembered under those marks, and is made only once.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "solve/search.hpp"

namespace sutomgrep {

/// The secrets of the next deal, which must be among the root's; or nothing, to end early.
using NextDeal = std::function<std::optional<WordIds>()>;

/// Takes the guesses that won all the boards of a deal, which is known by its number from 0.
using TakeGame = std::function<void(std::size_t deal, const WordIds& guesses)>;

/// Plays up to `count` deals. The two functions are called by one thread at a time.
void play_deals(Workbench& bench, Search& search, std::size_t count, const NextDeal& next_deal,
                const TakeGame& take);

}  // namespace sutomgrep
