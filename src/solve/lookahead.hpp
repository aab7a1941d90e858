// The `best` strategy: measure the guesses, play the promising ones out, and keep the cheapest.
// Its effort is set by the position's size alone, and has a ceiling.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solve/rating.hpp"

namespace sutomgrep {

struct RankedGuess {
  Split split;
  std::optional<Outlook> outlook;  ///< if it was played out
};

/// The `top` best guesses: those played out, then the others by their promise.
/// A stop leaves fewer played out.
std::vector<RankedGuess> look_ahead(Crew crew, const Node& node, std::size_t top);

/// What `look_ahead` would find for these guesses, played one after the other. Nothing if stopped.
std::optional<Outlook> look_ahead_from(Splitter& splitter, const Node& node,
                                       std::span<const WordId> opening);

}  // namespace sutomgrep
