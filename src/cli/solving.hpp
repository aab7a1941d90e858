// What the commands that use the solver have in common.
#pragma once

#include <csignal>
#include <cstddef>

#include "cli/request.hpp"
#include "sutomgrep/coach.hpp"

namespace sutomgrep::cli {

/// The list of --weights. Throws Error.
Lexicon load_weights(const Request& request);

/// Tells a person when the advice takes a rare word to be as likely as a common one.
void note_equal_weights(const Request& request, const Setup& setup);

/// Loads the lists. Throws Error.
Setup load_setup(const Request& request);

/// The clues, with the board that --opener or --compare implies where they leave it open.
Clues clues_with_opener(const Request& request);

/// Throws Error for a secret that is not among the answers.
void check_is_answer(const Setup& setup, const Word& secret);

/// Tells the user when the position is on a board that the game never sets.
void note_unusual_board(const Request& request, const Position& position);

/// The solver's options. While this lives, --time runs, Ctrl-C ends a proof in good order, and a
/// terminal shows its progress.
class Thinking {
 public:
  explicit Thinking(const Request& request, std::size_t boards = 1);
  Thinking(const Thinking&) = delete;
  Thinking& operator=(const Thinking&) = delete;
  ~Thinking();

  [[nodiscard]] const SolveOptions& options() const { return options_; }

  /// The options for the next of several boards, with an even share of the time left.
  SolveOptions next_board();

  /// Whether there is no time left even to play another board in haste.
  [[nodiscard]] bool is_overdue() const;

 private:
  [[nodiscard]] bool was_interrupted() const;
  void show(const Progress& progress) const;

  SolveOptions options_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  std::size_t boards_;
  std::size_t board_ = 0;
  mutable bool has_shown_ = false;
  struct sigaction usual_action_ {};
};

}  // namespace sutomgrep::cli
