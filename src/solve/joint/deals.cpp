#include "solve/joint/deals.hpp"

#include <random>
#include <utility>

namespace sutomgrep {
namespace {

Deals every_deal(const Puzzle& puzzle, const JointNode& node, std::size_t ways) {
  Deals deals{{}, std::vector<double>(ways, 1)};
  for (std::size_t deal = 0; deal < ways; ++deal) {
    std::size_t digits = deal;
    for (const Node& board : node.boards) {
      deals.secrets.push_back(board.answers[digits % board.answers.size()]);
      deals.shares[deal] *= static_cast<double>(puzzle.weight(deals.secrets.back())) / board.weight;
      digits /= board.answers.size();
    }
  }
  return deals;
}

}  // namespace

std::size_t count_deals(const JointNode& node, std::size_t most) {
  std::size_t ways = 1;
  for (const Node& board : node.boards) ways = std::min(most, ways * board.answers.size());
  return ways;
}

Deals sample_deals(const Puzzle& puzzle, const JointNode& node, std::size_t most) {
  const std::size_t ways = count_deals(node, most + 1);
  if (ways <= most) return every_deal(puzzle, node, ways);

  // Each board gives one secret from each equal slice of its weight, shuffled among the deals.
  const std::size_t boards = node.boards.size();
  Deals deals{WordIds(most * boards), std::vector(most, 1.0 / static_cast<double>(most))};
  std::mt19937 random(most);
  for (std::size_t index = 0; index < boards; ++index) {
    const Node& board = node.boards[index];
    auto answer = board.answers.begin();
    std::uint64_t weight_so_far = puzzle.weight(*answer);
    for (std::size_t deal = 0; deal < most; ++deal) {
      const std::uint64_t point =
          (std::uint64_t{board.weight} * deal + random() % board.weight) / most;
      while (weight_so_far <= point) weight_so_far += puzzle.weight(*++answer);
      deals.secrets[deal * boards + index] = *answer;
      std::swap(deals.secrets[deal * boards + index],
                deals.secrets[random() % (deal + 1) * boards + index]);
    }
  }
  return deals;
}

}  // namespace sutomgrep
