#include "cli/home/folders.hpp"

#include <cstdlib>

namespace sutomgrep::cli {
namespace {

std::optional<std::filesystem::path> own_folder(const char* variable, std::string_view in_home) {
  // The specification has a relative path ignored.
  if (environment(variable).starts_with('/')) {
    return std::filesystem::path(environment(variable)) / "sutomgrep";
  }
  if (environment("HOME").empty()) return std::nullopt;
  return std::filesystem::path(environment("HOME")) / in_home / "sutomgrep";
}

}  // namespace

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::optional<std::filesystem::path> config_folder() {
  return own_folder("XDG_CONFIG_HOME", ".config");
}
std::optional<std::filesystem::path> state_folder() {
  return own_folder("XDG_STATE_HOME", ".local/state");
}

}  // namespace sutomgrep::cli
