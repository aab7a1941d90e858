// Exact branch and bound, on one thread. Its costs put losses before tries: see `Board::loss_cost`.
//
// A guess is bounded three times, each more dearly, and dropped as soon as it reaches the limit:
// by the ideal cost of each of its groups; by the best such bound of any next guess in each group
// (a glance); and by the groups' exact costs.
//
// Below its limit, a result is exact. At or above it, it is a lower bound. Among equal guesses, the
// one that is chosen depends on neither the limit nor the memo.
#pragma once

#include <deque>
#include <functional>
#include <vector>

#include "solve/guess_bounds.hpp"

namespace sutomgrep {

/// What the provers of one proof have in common.
struct ProofContext {
  Memo& memo;
  /// With no table, a prover builds its own for a node that fits in `table_bytes`, and scores as it
  /// goes above that.
  const CodeTable* table = nullptr;
  std::size_t table_bytes = 0;
  /// The most groups that any guess leaves, its own win aside.
  std::size_t most_groups = SIZE_MAX;
  std::function<bool()> must_stop;
};

class Prover {
 public:
  /// It throws Stopped when it must, and is then of no further use.
  Prover(Splitter& splitter, ProofContext context);

  Verdict solve(const Node& node, Cost limit = impossible);

  /// The cost of the best play that starts with this guess.
  Cost try_guess(const Node& node, WordId guess, Cost limit);

  /// A lower bound on that, from a glance at each group.
  Cost glance_at_guess(const Node& node, WordId guess, Cost limit);

 private:
  /// A group that is not settled, and what is known of its cost.
  struct Branch {
    Groups::Group group;
    Key answers;
    Cost cost;
  };

  /// Scratch space for one depth of the search.
  struct Level {
    std::vector<BoundedGuess> guesses;
    Groups groups;
    std::vector<Branch> branches;
  };

  [[nodiscard]] Cost ladder_cost(const Node& node) const;
  [[nodiscard]] Cost with_certain_loss(const Node& node, Cost bound) const;
  Verdict solve_afresh(const Node& node, Cost floor, Cost limit);
  Verdict search(const Node& node, Cost floor, Cost limit);
  void try_guesses(const Node& node, Cost floor, Cost& limit, Verdict& best);
  [[nodiscard]] Level& level();
  void heed_stop(const Node& node);

  Splitter& splitter_;
  const Board& board_;
  ProofContext context_;
  Memo& memo_;
  GuessBounds bounds_;
  std::deque<Level> levels_;
  std::size_t depth_ = 0;
  std::size_t answers_since_stop_check_ = 0;
};

}  // namespace sutomgrep
