// The options, written out for people and for shells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/options/table.hpp"

namespace sutomgrep::cli {

/// The commands, and where to read more.
std::string short_help(Commands commands);

std::string help(const Command& command, Commands commands);

/// "man" for the man page's commands and options; "bash", "zsh" or "fish" for completions.
std::vector<std::string> generator_names();

/// For one of those names.
std::string generate(std::string_view name, Commands commands);

}  // namespace sutomgrep::cli
