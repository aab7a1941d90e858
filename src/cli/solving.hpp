// What the commands that use the solver have in common.
#pragma once

#include <csignal>
#include <cstddef>

#include "cli/request.hpp"
#include "sutomgrep/coach.hpp"

namespace sutomgrep::cli {

/// Loads the lists. Throws Error.
Setup load_setup(const Request& request);

/// The clues, with the board that --opener implies where they leave it open.
Clues clues_with_opener(const Request& request);

/// Throws Error for a secret that is not among the answers.
void check_is_answer(const Setup& setup, const Word& secret);

/// Tells the user when the position is on a board that the game never sets.
void note_unusual_board(const Request& request, const Position& position);

/// The solver's options. While this lives, --time runs, Ctrl-C ends a proof in good order, and a
/// terminal shows its progress.
class Thinking {
 public:
  explicit Thinking(const Request& request);
  Thinking(const Thinking&) = delete;
  Thinking& operator=(const Thinking&) = delete;
  ~Thinking();

  /// With an even share of the time left, when there are more boards to come.
  [[nodiscard]] SolveOptions options(std::size_t boards_left = 1) const;

 private:
  SolveOptions options_;
  bool shows_progress_ = false;
  struct sigaction usual_action_ {};
};

}  // namespace sutomgrep::cli
