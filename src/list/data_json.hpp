#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "list/data_tree.hpp"

namespace sutomgrep {

/// One JSON document, or several as in JSON Lines. Returns nothing if the text is not valid JSON.
std::optional<DataTree> parse_json(std::string_view text, const std::string& name);

}  // namespace sutomgrep
