#include "solve/joint/second_guess.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <vector>

namespace sutomgrep {
namespace {

/// The guesses that suit some group: its likeliest words, and a few probes.
WordIds second_guesses(const Puzzle& puzzle, std::span<const Node> groups, const Pool& pool) {
  // Each is measured on every group, so a few for each of a hundred groups is already hundreds.
  constexpr std::size_t candidates_each = 2;
  constexpr std::size_t probes_each = 3;
  WordIds guesses;
  for (const Node& group : groups) {
    std::ranges::copy_if(
        std::span(group.answers).first(std::min(candidates_each, group.answers.size())),
        std::back_inserter(guesses), [&](WordId guess) { return puzzle.allows(group, guess); });
    if (group.answers.size() <= candidates_each) continue;
    std::ranges::copy(likely_probes(puzzle, {&group, 1}, pool, probes_each),
                      std::back_inserter(guesses));
  }
  std::ranges::sort(guesses);
  guesses.erase(std::unique(guesses.begin(), guesses.end()), guesses.end());
  return guesses;
}

/// For each second guess, the two parts of its promise on one board.
struct GroupFigures {
  std::vector<float> gain;  // Its wins, less the bits that it leaves.
  std::vector<float> none_certain;
};

GroupFigures figures_of(Splitter& splitter, const Node& group, const WordIds& guesses,
                        std::size_t boards) {
  const Secrets secrets(splitter.puzzle(), group);
  splitter.spend(guesses.size() * measuring_work(group.answers.size()));
  const double unit = 1.0 / group.weight;
  GroupFigures figures;
  for (const WordId guess : guesses) {
    const BoardSplit split = split_board(splitter, secrets, guess);
    const double bits_left = static_cast<double>(split.uncertainty) * unit / one_bit;
    figures.gain.push_back(
        static_cast<float>(split.win * unit - bits_left * worth_of_a_bit(boards)));
    figures.none_certain.push_back(static_cast<float>(1 - split.certain * unit));
  }
  return figures;
}

}  // namespace

bool can_look_to_second_guess(const JointNode& node, const JointSplit& opener) {
  // The work grows with the answers times the groups. These limits let in any list of five letters
  // of the size of Wordle's, whose guesses make 243 groups at most.
  constexpr std::size_t most_answers = 20'000;
  constexpr std::size_t most_groups = 400;
  const WordIds& answers = node.boards[0].answers;
  return std::ranges::count(node.boards, answers, &Node::answers) == std::ssize(node.boards) &&
         answers.size() <= most_answers && opener.groups <= most_groups * node.boards.size();
}

double promise_with_second_guess(Splitter& splitter, const JointNode& node, WordId opener,
                                 const Deals& deals, const Pool& pool) {
  const Puzzle& puzzle = splitter.puzzle();
  const std::size_t boards = node.boards.size();
  std::vector<Node> groups = splitter.outcomes(Secrets(puzzle, node.boards[0]), opener);
  const WordIds guesses = second_guesses(puzzle, groups, pool);
  // A board that the opener wins stands here as a group of one word. Its win is added at the end.
  if (node.boards[0].has(opener)) groups.push_back({{opener}, puzzle.weight(opener)});
  std::vector<GroupFigures> figures;
  std::vector<std::size_t> group_of(puzzle.answer_count());
  for (const Node& group : groups) {
    for (const WordId answer : group.answers) group_of[answer] = figures.size();
    figures.push_back(figures_of(splitter, group, guesses, boards));
  }

  double mean = 0;
  GroupFigures sum;
  for (std::size_t deal = 0; deal < deals.shares.size(); ++deal) {
    sum = figures[group_of[deals.secrets[deal * boards]]];
    for (const WordId secret : std::span(deals.secrets).subspan(deal * boards + 1, boards - 1)) {
      const GroupFigures& board = figures[group_of[secret]];
      for (std::size_t at = 0; at < guesses.size(); ++at) {
        sum.gain[at] += board.gain[at];
        sum.none_certain[at] *= board.none_certain[at];
      }
    }
    float best = -HUGE_VALF;
    for (std::size_t at = 0; at < guesses.size(); ++at) {
      best = std::max(best, sum.gain[at] - sum.none_certain[at] * float{worth_of_a_certain_word});
    }
    mean += deals.shares[deal] * best;
  }
  return mean + static_cast<double>(boards) *
                    (node.boards[0].has(opener) ? puzzle.weight(opener) : 0) /
                    node.boards[0].weight;
}

}  // namespace sutomgrep
