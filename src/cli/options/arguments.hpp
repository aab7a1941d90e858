#pragma once

#include <span>
#include <string>

#include "cli/options/table.hpp"

namespace sutomgrep::cli {

/// Takes the words after the program's name. Throws Error.
Arguments parse_arguments(std::span<const std::string> words);

}  // namespace sutomgrep::cli
