#pragma once

#include <string>

#include "cli/options/table.hpp"

namespace sutomgrep::cli {

std::string bash_completions(Commands commands);
std::string zsh_completions(Commands commands);
std::string fish_completions(Commands commands);

}  // namespace sutomgrep::cli
