#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <memory>
#include <new>

namespace sutomgrep {

/// A zeroed array that takes memory only where it is used, in huge pages if the system has them:
/// for a large table, faulting small pages in would take longer than filling them.
template <typename Item>
std::shared_ptr<Item> zeroed_pages(std::size_t count) {
  const std::size_t bytes = count * sizeof(Item);
  void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) throw std::bad_alloc();
#ifndef SUTOMGREP_POSIX
  madvise(start, bytes, MADV_HUGEPAGE);
#endif
  return {static_cast<Item*>(start), [bytes](Item* items) { munmap(items, bytes); }};
}

}  // namespace sutomgrep
