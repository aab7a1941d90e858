// The `optimal` strategy: the first turn of a proof, which threads share. Prover does the later
// turns.
//
// Every first guess, or opener, keeps a lower bound on its cost, which only rises. The guesses that
// `best` favours are solved first, as they set a tight limit. The other openers then have their
// bounds raised, and those that are still under the limit are solved, from the least bound up.
//
// So a proof can stop at any moment, and still give the openers that it has solved and a true bound
// on the rest.
#pragma once

#include <cstddef>

#include "solve/advice/play_out.hpp"

namespace sutomgrep {

/// What a proof may take, whatever the position. Past its tables, it scores as it goes.
struct ProofMemory {
  std::size_t table_bytes = std::size_t{128} << 20;
  std::size_t memo_bytes = std::size_t{128} << 20;
};

struct ProofGoal {
  /// Tried first, for a tight limit. The first of them wins a tie for first place.
  WordIds favourites;
  bool favourites_only = false;
  WordIds then;  ///< the rest of a fixed opening, after the one favourite
  std::size_t top = 1;
  bool wants_lines = false;
};

struct ProvenGuess {
  WordId guess;
  Outlook outlook;
};

struct Proof {
  /// The best of the guesses that were solved, in order. After a stop, there may be none.
  std::vector<ProvenGuess> ranking;
  Lines lines;          ///< of the first, if they were wanted
  Outlook lower_bound;  ///< on the cost of any play
  bool proven = false;
};

/// The plays from the node that lose least, and then take the fewest tries.
/// If it is stopped, the lines that are not proven are those of `best`.
Proof prove(Workers workers, Watch& watch, const Node& node, const ProofGoal& goal,
            const SolveOptions& options, const ProofMemory& memory = {});

}  // namespace sutomgrep
