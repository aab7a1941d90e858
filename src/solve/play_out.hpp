// Playing games to their end with a strategy, which is shown the candidates and never the secret.
#pragma once

#include <functional>
#include <vector>

#include "solve/lookahead.hpp"

namespace sutomgrep {

/// For each answer, its guesses so far.
using Lines = std::vector<WordIds>;

using Chooser = std::function<WordId(const Node&)>;

/// The `top` best guesses of any strategy but `optimal`, which ranks as `best` here.
std::vector<RankedGuess> rank_guesses(Crew crew, const Node& node, Strategy strategy,
                                      std::size_t top);

/// The first of that ranking, with no work where the choice is plain.
WordId choose_guess(Crew crew, const Node& node, Strategy strategy);

/// Adds the guess to the lines of the node's answers, and returns where it may lead.
std::vector<Node> play_guess(Splitter& splitter, const Node& node, WordId guess, Lines& lines);

/// Extends the lines of the node's answers until each is found.
void play_out(Splitter& splitter, const Node& node, const Chooser& choose, Lines& lines);

/// The same with a strategy, on one thread.
void play_out(Splitter& splitter, const Node& node, Strategy strategy, Lines& lines);

}  // namespace sutomgrep
