// The search for a guess, which is all that differs between one board and several.
//
// On one board, a guess is played out against every answer, in whole numbers, and can be proved the
// best. The secrets of several boards combine in too many ways for that, so the joint search plays
// a sample of deals.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "solve/joint/joint_node.hpp"
#include "solve/shared/opening.hpp"

namespace sutomgrep {

/// What one call to the solver works with. Its parts refer to one another, so it stays in place.
struct Workbench {
  /// The position has the words of every open board. Throws Error.
  Workbench(const Position& position, SolveOptions given);

  SolveOptions options;
  Puzzle puzzle;
  Watch watch;
  NamedGuesses named;
  std::vector<Splitter> workers;
};

class Search {
 public:
  virtual ~Search() = default;

  /// The open boards, before any guess of the solver's.
  [[nodiscard]] virtual const JointNode& root() const = 0;

  /// The `top` best guesses at the root, or else those that were named. There may be more.
  virtual Advice rank(std::size_t top) = 0;

  /// Every legal guess at the root, by one step alone and the best first.
  virtual std::vector<Suggestion> rank_all() = 0;

  /// The guess to play at a node. It is shown the candidates, and never the secrets.
  virtual WordId choose(Workers workers, const JointNode& node) = 0;

  /// Whether an opening goes on with this guess.
  [[nodiscard]] virtual bool may_open_with(const JointNode& node, WordId guess) const = 0;

  /// The guesses for each answer, if the strategy settles them all at once, as a proof does.
  virtual std::optional<Lines> settled_lines() { return std::nullopt; }

  /// Plays every deal out. Throws Error where there are too many.
  virtual Evaluation evaluate() = 0;
};

std::unique_ptr<Search> single_search(Workbench& bench, const Position& position);
std::unique_ptr<Search> joint_search(Workbench& bench, JointNode root);

}  // namespace sutomgrep
