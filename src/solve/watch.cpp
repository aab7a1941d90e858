#include "solve/watch.hpp"

namespace sutomgrep {

bool Watch::is_due() {
  const Clock::time_point now = Clock::now();
  if (options_.on_progress && now >= next_report_.load()) {
    const std::lock_guard lock(report_mutex_);
    next_report_ = now + report_interval;
    Progress progress{done_, to_do_, std::nullopt, 0};
    if (complete_) complete_(progress);
    options_.on_progress(progress);
  }
  return (options_.deadline && now >= *options_.deadline) ||
         (options_.interrupted != nullptr && options_.interrupted->load());
}

void Watch::spend(Work work) {
  if (!has_stopped_ && !is_due()) return;
  // A stop must take effect within a quarter of a second, the last games included. The deadline may
  // also have passed during an earlier call, on another board.
  constexpr Work most_overtime = 60'000'000;
  const bool is_late = options_.deadline && Clock::now() - *options_.deadline > solver_overtime;
  if (!has_stopped_ && !is_late && (overtime_ += work) <= most_overtime) return;
  has_stopped_ = true;
  throw Stopped();
}

void Watch::begin(Counting what, std::size_t to_do, std::function<void(Progress&)> complete) {
  counting_ = what;
  to_do_ = to_do;
  done_ = 0;
  complete_ = std::move(complete);
}

}  // namespace sutomgrep
