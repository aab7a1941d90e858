#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sutomgrep {

/// The known name that a typo is closest to, if any is close.
std::optional<std::string> did_you_mean(std::string_view typo,
                                        const std::vector<std::string>& known);

}  // namespace sutomgrep
