#include "solve/joint/joint_node.hpp"

#include <utility>

namespace sutomgrep {

std::size_t JointNode::answer_count() const {
  std::size_t count = 0;
  for (const Node& board : boards) count += board.answers.size();
  return count;
}

std::optional<WordId> JointNode::certain_word() const {
  for (const Node& board : boards) {
    if (board.answers.size() == 1) return board.answers.front();
  }
  return std::nullopt;
}

void JointSplit::add_board(const BoardSplit& split, Weight weight) {
  const double unit = 1.0 / weight;
  const std::uint64_t whole = uncertainty_of(weight);
  ++boards;
  bits += static_cast<double>(whole - std::min(whole, split.uncertainty)) * unit / one_bit;

  wins += split.win * unit;
  next_wins += (split.next_wins + split.certain) * unit;
  wins_none *= (weight - split.win) * unit;
  none_certain *= (weight - split.certain) * unit;
  left += static_cast<double>(split.left) * unit;
  heaviest += split.heaviest * unit;
  groups += split.groups;
  largest += split.largest;
}

double JointSplit::promise() const {
  return wins - none_certain * worth_of_a_certain_word + bits * worth_of_a_bit(boards);
}

BoardSplit split_board(Splitter& splitter, const Secrets& secrets, WordId guess) {
  const std::span<const Code> codes = splitter.codes(secrets, guess);
  const std::span<const Weight> weights = secrets.weights();
  BoardSplit split;
  splitter.for_each_group(
      codes.size(), [&](std::size_t at) { return std::pair(codes[at], weights[at]); },
      [&](std::size_t first, Weight weight, std::uint32_t size) {
        split.add_group(weight, size, weights[first], secrets.node().answers[first] == guess);
      });
  return split;
}

JointSecrets::JointSecrets(const Puzzle& puzzle, const JointNode& node) {
  secrets_.reserve(node.boards.size());
  for (const Node& board : node.boards) {
    repeats_last_.push_back(!secrets_.empty() && secrets_.back().node().answers == board.answers);
    secrets_.emplace_back(puzzle, board);
  }
}

JointSplit JointSecrets::measure(Splitter& splitter, WordId guess) const {
  JointSplit sum{guess};
  BoardSplit split;
  for (std::size_t index = 0; index < secrets_.size(); ++index) {
    const Secrets& board = secrets_[index];
    if (!repeats_last_[index]) split = split_board(splitter, board, guess);
    sum.add_board(split, board.node().weight);
  }
  return sum;
}

WordIds likeliest_candidates(const Puzzle& puzzle, const JointNode& node, std::size_t most) {
  std::vector<std::pair<double, WordId>> ranked;
  for (const Node& board : node.boards) {
    for (const WordId answer : board.answers) {
      if (!puzzle.allows(board, answer)) continue;
      ranked.emplace_back(-static_cast<double>(puzzle.weight(answer)) / board.weight, answer);
    }
  }
  std::ranges::sort(ranked);
  ranked.erase(std::unique(ranked.begin(), ranked.end()), ranked.end());
  WordIds candidates;
  for (const auto& [chance, answer] : std::span(ranked).first(std::min(most, ranked.size()))) {
    candidates.push_back(answer);
  }
  return candidates;
}

}  // namespace sutomgrep
