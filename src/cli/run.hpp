#pragma once

#include <span>
#include <string>

namespace sutomgrep::cli {

/// The whole program, from the words after its name. Returns the exit status.
int run(std::span<const std::string> words);

}  // namespace sutomgrep::cli
