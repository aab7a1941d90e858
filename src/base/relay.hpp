// Threads work side by side on numbered turns, and their results must come out in that order.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <utility>

namespace sutomgrep {

/// Delivers batches one at a time, in the order of their turns, which count from 0. A batch says by
/// `is_small()` whether a copy of it is cheap.
template <typename Batch>
class Relay {
 public:
  /// `deliver` returns false to stop.
  explicit Relay(std::function<bool(const Batch&)> deliver) : deliver_(std::move(deliver)) {}

  /// Hands over the last batch of a turn. It may wait for the earlier turns.
  void end_turn(std::size_t turn, const Batch& batch) {
    std::unique_lock lock(mutex_);
    if (turn != next_turn_ && waiting_.size() < most_waiting && batch.is_small()) {
      waiting_.emplace(turn, batch);
      return;
    }
    deliver_in_turn(turn, batch, lock);
    while (const auto next = waiting_.extract(++next_turn_)) deliver(next.mapped());
    turn_passed_.notify_all();
  }

  /// Hands over a batch of a turn that goes on. It waits for the earlier turns.
  void pass(std::size_t turn, const Batch& batch) {
    std::unique_lock lock(mutex_);
    deliver_in_turn(turn, batch, lock);
  }

  /// For a thread that fails, so that none waits for its turn.
  void stop() {
    const std::lock_guard lock(mutex_);
    is_stopped_ = true;
    turn_passed_.notify_all();
  }

  /// From then on, nothing is delivered.
  [[nodiscard]] bool is_stopped() const { return is_stopped_; }
  [[nodiscard]] std::size_t next_turn() const { return next_turn_; }

 private:
  void deliver_in_turn(std::size_t turn, const Batch& batch, std::unique_lock<std::mutex>& lock) {
    turn_passed_.wait(lock, [&] { return turn == next_turn_ || is_stopped_; });
    deliver(batch);
  }

  void deliver(const Batch& batch) {
    if (is_stopped_ || deliver_(batch)) return;
    is_stopped_ = true;
    turn_passed_.notify_all();
  }

  /// A thread that is ahead leaves its batch in `waiting_` and goes on, since to sleep and be woken
  /// takes longer than most turns do.
  static constexpr std::size_t most_waiting = 32;

  std::function<bool(const Batch&)> deliver_;
  std::mutex mutex_;
  std::condition_variable turn_passed_;
  std::map<std::size_t, Batch> waiting_;
  std::atomic<std::size_t> next_turn_ = 0;
  std::atomic<bool> is_stopped_ = false;
};

}  // namespace sutomgrep
