#pragma once

#include <string_view>

namespace sutomgrep::embedded {

/// The notices of all that the program holds. scripts/cmake/notices.cmake joins them.
std::string_view licenses();

}  // namespace sutomgrep::embedded
