// The solver's one face: positions in, words out, on any number of boards.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "solve/search.hpp"
#include "sutomgrep/moves.hpp"

namespace sutomgrep {

using OpenBoards = std::vector<std::reference_wrapper<const Position>>;

/// It answers one question, as the functions of Session do. The positions must outlive it.
class Solver {
 public:
  /// Throws Error, as sutomgrep/solve.hpp says. Several boards have neither hard mode nor proofs.
  Solver(const OpenBoards& boards, const SolveOptions& options);

  Advice suggest(std::size_t top);
  Advice suggest_worst(std::size_t top);
  std::vector<std::vector<Move>> solve(std::span<const Deal> deals);
  GameCounts count_tries(std::size_t games, const std::function<std::optional<Deal>()>& next_deal);
  Evaluation evaluate() { return search_->evaluate(); }

 private:
  std::unique_ptr<Workbench> bench_;
  std::unique_ptr<Search> search_;
};

}  // namespace sutomgrep
