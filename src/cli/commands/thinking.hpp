#pragma once

#include <csignal>
#include <cstddef>

#include "cli/options/request.hpp"
#include "cli/screen/console.hpp"

namespace sutomgrep::cli {

/// The solver's options. While this lives, --time runs, Ctrl-C ends a proof in good order, and a
/// terminal shows its progress.
class Thinking {
 public:
  explicit Thinking(const Request& request, std::size_t frames = 1);
  Thinking(const Thinking&) = delete;
  Thinking& operator=(const Thinking&) = delete;
  ~Thinking();

  [[nodiscard]] const SolveOptions& options() const { return options_; }

  /// The options for the next of several frames, with an even share of the time left.
  SolveOptions next_frame();

  /// Whether there is no time left even to play another frame in haste.
  [[nodiscard]] bool is_overdue() const;

 private:
  [[nodiscard]] bool was_interrupted() const;
  void show(const Progress& progress) const;

  SolveOptions options_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  std::size_t frames_;
  std::size_t frame_ = 0;
  mutable ProgressLine line_;
  struct sigaction usual_action_ {};
};

}  // namespace sutomgrep::cli
