#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sutomgrep/lexicon.hpp"
#include "sutomgrep/marks.hpp"

namespace sutomgrep {

/// A game in progress, as the solver sees it. All its words have one length.
struct Position {
  std::vector<Entry> candidates;  ///< the answers that are still possible, each once
  std::vector<Word> guesses;      ///< what else may be played; hard mode is applied on top
  std::vector<Row> rows;          ///< played so far
  bool hard = false;
};

inline constexpr std::size_t max_board_words = 250'000;

enum class Strategy {
  best,       ///< the fewest expected tries that a bounded look ahead finds
  entropy,    ///< the most information
  expected,   ///< the fewest words left on average
  minimax,    ///< the lightest worst case
  likeliest,  ///< the likeliest candidate
  first,      ///< the first candidate in the list
  optimal,    ///< the fewest expected tries there are, within six if any play can be
};

/// How far a proof has come. Tries are means, under the weights.
struct Progress {
  std::size_t done;
  std::size_t to_do;
  std::optional<double> best_tries;
  double lower_bound;
};

struct SolveOptions {
  Strategy strategy = Strategy::best;
  std::optional<Word> opener;  ///< fixes the next guess
  unsigned threads = 0;  ///< at most this many; 0 is one for each core. No result depends on it

  /// At the deadline, or once the flag is set, `optimal` settles for the best found so far.
  std::optional<std::chrono::steady_clock::time_point> deadline;
  const std::atomic<bool>* interrupted = nullptr;
  /// Called now and then by `optimal`, from one thread at a time.
  std::function<void(const Progress&)> on_progress;
};

struct Suggestion {
  Word word;
  double bits = 0;           ///< the information in its marks
  double expected_left = 0;  ///< how many words will fit afterwards
  double win_chance = 0;
  std::size_t groups = 0;  ///< how many different marks it can get
  std::size_t worst_left = 0;
  /// From here on, this guess included. Known for the guesses that were looked ahead from.
  std::optional<double> expected_tries;
};

struct Advice {
  std::vector<Suggestion> suggestions;
  bool proven = false;                ///< that nothing beats the first suggestion
  std::optional<double> lower_bound;  ///< on the expected tries, from `optimal`
};

// All that follow throw Error for a position with no candidate, with words of several lengths or
// beyond `max_board_words`, and for an opener that may not be played.

/// The `top` best guesses, the best first; with an opener, that guess alone.
Advice suggest(const Position& position, std::size_t top, const SolveOptions& options = {});

/// The `top` worst guesses, the worst first. Nothing is looked ahead.
Advice suggest_worst(const Position& position, std::size_t top, const SolveOptions& options = {});

/// For each secret, the rows from here to the win. The strategy sees only their marks.
std::vector<std::vector<Row>> solve(const Position& position, std::span<const Word> secrets,
                                    const SolveOptions& options = {});

struct Evaluation {
  /// For each candidate, in the position's order: the guesses from here, the answer last.
  std::vector<std::vector<Word>> games;
  bool proven = false;                ///< that no play is better, given the opener if there is one
  std::optional<double> lower_bound;  ///< on the mean tries under the weights, from `optimal`
};

/// Plays every candidate out.
Evaluation evaluate(const Position& position, const SolveOptions& options = {});

}  // namespace sutomgrep
