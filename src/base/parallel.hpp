#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>

namespace sutomgrep {

/// One thread for each core that this process may use, and at most `cap` unless that is 0.
unsigned thread_count(unsigned cap);

/// Runs `work(0)` here and the others on threads of their own, as far as the system grants any.
/// Waits for all, then rethrows the first exception.
void run_workers(unsigned workers, const std::function<void(unsigned worker)>& work);

/// Calls `work(index, worker)` for each index below `count`, handing them out in order.
template <typename Work>
void parallel_for(std::size_t count, unsigned workers, const Work& work) {
  if (workers <= 1 || count <= 1) {
    for (std::size_t index = 0; index < count; ++index) work(index, 0U);
    return;
  }
  std::atomic<std::size_t> next = 0;
  run_workers(static_cast<unsigned>(std::min<std::size_t>(workers, count)), [&](unsigned worker) {
    try {
      for (std::size_t index = next++; index < count; index = next++) work(index, worker);
    } catch (...) {
      next = count;
      throw;
    }
  });
}

}  // namespace sutomgrep
