// The clock, the interrupt and the progress report of one call to the solver.
//
// No result depends on these unless a stop is asked for. A proof then ends at once. Other searches
// get a little more work, so that a small position still gets its usual advice.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>

#include "sutomgrep/solve.hpp"

namespace sutomgrep {

/// Effort that is counted and not timed. A unit takes a nanosecond or two.
using Work = std::uint64_t;

class Stopped : public std::exception {};

/// Threads share it.
class Watch {
 public:
  explicit Watch(const SolveOptions& options) : options_(options) {}

  /// Whether a stop has been asked for. It also reports the progress, now and then.
  bool is_due();

  /// Throws Stopped if a stop is due and the work that it allows is spent.
  void spend(Work work);

  /// Whether `spend` has thrown.
  [[nodiscard]] bool has_stopped() const { return has_stopped_; }

  /// What the reports count from now on.
  enum class Counting { guesses, games, proof };

  /// `complete` adds a proof's figures to each report. Not while other threads work.
  void begin(Counting what, std::size_t to_do, std::function<void(Progress&)> complete = nullptr);

  /// Does nothing unless this is what is being counted.
  void advance(Counting what, std::size_t done) {
    if (what == counting_) done_ += done;
  }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr std::chrono::milliseconds report_interval{500};

  const SolveOptions& options_;
  std::atomic<Work> overtime_ = 0;
  std::atomic<bool> has_stopped_ = false;

  Counting counting_ = Counting::guesses;
  std::size_t to_do_ = 0;
  std::atomic<std::size_t> done_ = 0;
  std::function<void(Progress&)> complete_;
  std::mutex report_mutex_;
  std::atomic<Clock::time_point> next_report_{Clock::now() + report_interval};
};

}  // namespace sutomgrep
