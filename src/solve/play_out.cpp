#include "solve/play_out.hpp"

namespace sutomgrep {

std::vector<RankedGuess> rank_guesses(Crew crew, const Node& node, Strategy strategy,
                                      std::size_t top) {
  const Board& board = crew[0].board();
  const Secrets secrets(board, node);
  const bool looks_ahead = strategy == Strategy::best || strategy == Strategy::optimal;
  const bool candidates_only = strategy == Strategy::first || strategy == Strategy::likeliest;
  std::vector<Split> splits = measure_all(crew, secrets,
                                          looks_ahead       ? guesses_within_reach(board, node)
                                          : candidates_only ? node.answers
                                                            : board.legal_guesses(node));
  std::erase_if(splits, std::mem_fn(&Split::tells_nothing));
  if (looks_ahead) return look_ahead(crew, secrets, std::move(splits), top);

  keep_best(board, strategy, splits, top);
  std::vector<RankedGuess> ranking;
  ranking.reserve(splits.size());
  for (const Split& split : splits) ranking.push_back({split, std::nullopt});
  return ranking;
}

WordId choose_guess(Crew crew, const Node& node, Strategy strategy) {
  if (node.answers.size() <= (strategy == Strategy::first ? 1 : 2)) return node.answers.front();
  return rank_guesses(crew, node, strategy, 1).front().split.guess;
}

std::vector<Node> play_guess(Splitter& splitter, const Node& node, WordId guess, Lines& lines) {
  for (const WordId answer : node.answers) lines[answer].push_back(guess);
  std::vector<Node> outcomes = splitter.outcomes(Secrets(splitter.board(), node), guess);
  // A lost game is played on, to see how long it would take.
  for (Node& next : outcomes) {
    if (next.tries_left == 0) next.tries_left = no_limit;
  }
  return outcomes;
}

void play_out(Splitter& splitter, const Node& node, const Chooser& choose, Lines& lines) {
  for (const Node& next : play_guess(splitter, node, choose(node), lines)) {
    play_out(splitter, next, choose, lines);
  }
}

void play_out(Splitter& splitter, const Node& node, Strategy strategy, Lines& lines) {
  play_out(
      splitter, node,
      [&](const Node& at) {
        return choose_guess({&splitter, 1}, at, strategy);
      },
      lines);
}

}  // namespace sutomgrep
