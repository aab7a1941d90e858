#pragma once

#include <string>

namespace sutomgrep::cli {

std::string bash_completions();
std::string zsh_completions();
std::string fish_completions();

}  // namespace sutomgrep::cli
