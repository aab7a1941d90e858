#include "solve/shared/opening.hpp"

namespace sutomgrep {
namespace {

void open_from(Splitter& splitter, const Node& node, std::span<const WordId> guesses, Lines* lines,
               Opened& opened) {
  const Puzzle& puzzle = splitter.puzzle();
  opened.tries += node.weight;
  if (lines != nullptr) {
    for (const WordId answer : node.answers) (*lines)[answer].push_back(guesses.front());
    if (node.has(guesses.front())) splitter.advance(Watch::Counting::games, 1);
  }
  for (Node& next : splitter.outcomes(Secrets(puzzle, node), guesses.front())) {
    if (guesses.size() > 1 && next.tries_left > 0 && puzzle.obeys_hard_mode(next, guesses[1])) {
      open_from(splitter, next, guesses.subspan(1), lines, opened);
    } else {
      opened.nodes.push_back(std::move(next));
    }
  }
}

}  // namespace

Opened play_opening(Splitter& splitter, const Node& node, std::span<const WordId> guesses,
                    Lines* lines) {
  Opened opened;
  open_from(splitter, node, guesses, lines, opened);
  return opened;
}

}  // namespace sutomgrep
