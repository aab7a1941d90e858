// The options, written out for people and for shells.
#pragma once

#include <string>
#include <string_view>

#include "cli/options/table.hpp"

namespace sutomgrep::cli {

/// The commands, and where to read more.
std::string short_help();

std::string help(const Command& command);

/// "man" for the man page's commands and options; "bash", "zsh" or "fish" for completions.
std::string generate(std::string_view what);

}  // namespace sutomgrep::cli
