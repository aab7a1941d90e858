#include "base/parallel.hpp"

#include <pthread.h>
#include <sched.h>

#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace sutomgrep {
namespace {

unsigned all_cores() { return std::max(1U, std::thread::hardware_concurrency()); }

#ifdef SUTOMGREP_POSIX

unsigned allowed_cores() { return all_cores(); }

void start_elsewhere(std::thread& /*thread*/) {}

#else

unsigned allowed_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return all_cores();
  return static_cast<unsigned>(CPU_COUNT(&allowed));
}

/// Linux often queues a new thread behind its parent for milliseconds, as long as a whole search.
/// This moves it to another core, and then leaves it free again.
void start_elsewhere(std::thread& thread) {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(sched_getcpu(), &others);
  pthread_setaffinity_np(thread.native_handle(), sizeof others, &others);
  pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
}

#endif

}  // namespace

unsigned thread_count(unsigned cap) {
  const unsigned cores = allowed_cores();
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
  std::atomic<bool> all_started = false;
  std::vector<std::thread> threads;
  threads.reserve(workers);
  try {
    for (unsigned worker = 1; worker < workers; ++worker) {
      start_elsewhere(threads.emplace_back([&, worker] {
        guarded(worker);
        // A thread that had ended would pass its new affinity on to the caller.
        all_started.wait(false);
      }));
    }
  } catch (const std::system_error&) {
    // Workers share one queue, so fewer of them still finish the job.
  }
  all_started = true;
  all_started.notify_all();
  guarded(0);
  for (std::thread& thread : threads) thread.join();
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace sutomgrep
