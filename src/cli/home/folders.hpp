// The program's folders in a user's home, as the XDG specification places them.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace sutomgrep::cli {

/// Empty where it is not set.
std::string_view environment(const char* name);

// Nothing for a user who has no home. Neither folder need exist.
std::optional<std::filesystem::path> config_folder();
std::optional<std::filesystem::path> state_folder();

}  // namespace sutomgrep::cli
