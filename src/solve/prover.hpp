// Exact branch and bound, on one thread.
//
// A guess is bounded three times, each more dearly, and dropped as soon as it reaches the limit:
// by the ideal cost of each of its groups; by the best such bound of any next guess in each group
// (a glance); and by the groups' exact costs.
//
// Below its limit, a result is exact. At or above it, it is a lower bound.
#pragma once

#include <deque>
#include <exception>
#include <functional>
#include <vector>

#include "solve/guess_bounds.hpp"

namespace sutomgrep {

class ProofInterrupted : public std::exception {};

class Prover {
 public:
  /// Where it is given no table, it builds its own for a node that fits in `table_bytes`, and
  /// scores as it goes above that. It throws ProofInterrupted when `must_stop` says so, and is
  /// then of no further use.
  Prover(Splitter& splitter, Memo& memo, const CodeTable* table, std::size_t table_bytes,
         std::function<bool()> must_stop);

  Verdict solve(const Node& node, Cost limit = impossible);

  /// The cost of the best play that starts with this guess.
  Cost try_guess(const Node& node, WordId guess, Cost limit);

  /// A lower bound on that, from a glance at each group.
  Cost glance_at_guess(const Node& node, WordId guess, Cost limit);

 private:
  /// A group of three or more, and what is known of its cost.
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

  Verdict search(const Node& node, Cost floor, Cost limit);
  void try_guesses(const Node& node, Cost floor, Cost& limit, Verdict& best);
  [[nodiscard]] Level& level();
  void heed_stop(const Node& node);

  Splitter& splitter_;
  const Board& board_;
  Memo& memo_;
  GuessBounds bounds_;
  std::size_t table_bytes_;  // 0 once there is a table.
  std::function<bool()> must_stop_;
  std::deque<Level> levels_;
  std::size_t depth_ = 0;
  std::size_t work_since_stop_check_ = 0;
};

}  // namespace sutomgrep
