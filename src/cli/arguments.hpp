#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/options.hpp"

namespace sutomgrep::cli {

/// Takes the words after the program's name. Throws Error.
Arguments parse_arguments(std::span<const std::string> words);

/// The known name that a typo is closest to, if any is close.
std::optional<std::string> did_you_mean(std::string_view typo,
                                        const std::vector<std::string>& known);

}  // namespace sutomgrep::cli
