// Playing games to their end with a strategy, which is shown the candidates and never the secret.
#pragma once

#include <functional>
#include <vector>

#include "solve/advice/lookahead.hpp"
#include "solve/shared/opening.hpp"

namespace sutomgrep {

using Chooser = std::function<WordId(const Node&)>;

/// The `top` best guesses of any strategy but `optimal`, which ranks as `best` here.
/// There is always one, even after a stop.
std::vector<RankedGuess> rank_guesses(Workers workers, const Node& node, Strategy strategy,
                                      std::size_t top);

/// The first of that ranking, with no work where the choice is plain. After a stop it is the
/// likeliest candidate, so that every game still ends, and soon.
WordId choose_guess(Workers workers, const Node& node, Strategy strategy);

/// A lost game is played on, to see how long it would take.
Node played_on(Node node);

/// Extends the lines of the node's answers until each is found.
void play_out(Splitter& splitter, const Node& node, const Chooser& choose, Lines& lines);

/// The same with a strategy, on one thread.
void play_out(Splitter& splitter, const Node& node, Strategy strategy, Lines& lines);

/// The lines of an opening, and then of a strategy.
Lines play_all(Workers workers, const Node& node, std::span<const WordId> opening,
               Strategy strategy);

/// For lines that start at the node.
Outlook outlook_of_lines(const Puzzle& puzzle, const Node& node, const Lines& lines);

}  // namespace sutomgrep
