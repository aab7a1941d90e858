#include "base/parallel.hpp"

#include <sched.h>

#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace sutomgrep {

unsigned thread_count(unsigned cap) {
  cpu_set_t allowed;
  const unsigned cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                             ? static_cast<unsigned>(CPU_COUNT(&allowed))
                             : std::max(1U, std::thread::hardware_concurrency());
  return cap == 0 ? cores : std::min(cap, cores);
}

void run_workers(unsigned workers, const std::function<void(unsigned)>& work) {
  std::vector<std::exception_ptr> failures(workers);
  const auto guarded = [&](unsigned worker) {
    try {
      work(worker);
    } catch (...) {
      failures[worker] = std::current_exception();
    }
  };
  std::vector<std::thread> threads;
  threads.reserve(workers);
  try {
    for (unsigned worker = 1; worker < workers; ++worker) threads.emplace_back(guarded, worker);
  } catch (const std::system_error&) {
    // Workers share one queue, so fewer of them still finish the job.
  }
  guarded(0);
  for (std::thread& thread : threads) thread.join();
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace sutomgrep
