#pragma once

#include <fmt/format.h>

#include <utility>

#include "sutomgrep/error.hpp"

namespace sutomgrep {

/// Throws a formatted Error. Text from outside goes through `quote` or `printable` first.
template <typename Thrown = Error, typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) {
  throw Thrown(fmt::format(message, std::forward<Args>(args)...));
}

}  // namespace sutomgrep
