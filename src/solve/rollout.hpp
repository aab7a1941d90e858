// Playing one guess out against every answer, to see what it is worth.
//
// At each later turn, a rollout plays the most promising guess. It goes on to others, and keeps the
// cheapest, only while that turn's share of a budget of work lasts. So it takes its budget, or
// little more than the one guess a turn that no play can do without. Work is counted on one thread
// from the rollout's start, so no result depends on the machine or on other rollouts.
#pragma once

#include <optional>
#include <span>

#include "solve/opening.hpp"
#include "solve/shortlist.hpp"

namespace sutomgrep {

/// What a rollout takes with one guess a turn, and so many probes to choose from.
Work plain_rollout_work(const Board& board, std::size_t answers, std::size_t pool);

/// The outlook of a guess, where its split alone settles it.
std::optional<Outlook> settled_outlook(const Node& node, const Split& split);

/// What `best` keeps low in one choice: the tries, and more for each game that is lost.
class Stakes {
 public:
  Stakes(const Board& board, const Node& root);

  [[nodiscard]] Cost value(const Outlook& outlook) const {
    return outlook.tries_and_losses() + a_lost_word_ * outlook.lost_words;
  }

 private:
  Cost a_lost_word_;
};

/// The outlook of the guesses, played one after the other. Later turns take their probes from the
/// pool. Throws Stopped.
Outlook roll_out(Splitter& splitter, const Node& root, std::span<const WordId> opening,
                 const Pool& pool, Work budget);

}  // namespace sutomgrep
