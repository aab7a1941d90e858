#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/options/table.hpp"

namespace sutomgrep::cli {

/// Takes the words after the program's name. Throws Error.
Arguments parse_arguments(std::span<const std::string> words);

/// Sets an option as if it had been typed. A switch takes no values. Throws Error for a bad choice.
void give_option(const Option& option, std::vector<std::string> values, Arguments& arguments);

/// None for a switch.
std::vector<std::string> values_given(const Option& option, const Arguments& arguments);

}  // namespace sutomgrep::cli
