// The top of a proof: sharing the first guesses among threads, and stopping in good order.
#pragma once

#include <cstddef>

#include "solve/play_out.hpp"

namespace sutomgrep {

/// What a proof may take, whatever the board. Past its tables, it scores as it goes.
struct ProofMemory {
  std::size_t table_bytes = std::size_t{128} << 20;
  std::size_t memo_bytes = std::size_t{128} << 20;
};

struct ProofGoal {
  WordId favourite;  ///< tried first, for a tight limit, and played if the proof is stopped
  bool favourite_only;
  bool wants_lines;
};

struct Proof {
  WordId guess = no_word;
  Lines lines;  ///< if they were wanted
  Cost cost = 0;
  Cost lower_bound = 0;
  bool proven = false;
};

/// The cheapest play from the node within its tries or, where none is, with no limit on them.
/// If it is stopped, the part that is not proven is played as `best` would.
Proof prove(Crew crew, const Node& node, const ProofGoal& goal, const SolveOptions& options,
            const ProofMemory& memory = {});

}  // namespace sutomgrep
