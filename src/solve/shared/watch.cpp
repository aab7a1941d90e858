#include "solve/shared/watch.hpp"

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
  // About a tenth of a second, which leaves time to finish the games within a quarter of one.
  constexpr Work most_overtime = 60'000'000;
  // The deadline may have passed long ago, during a call for another frame.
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
