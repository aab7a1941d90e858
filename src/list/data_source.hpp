#pragma once

#include <string>
#include <string_view>

#include "list/data_tree.hpp"

namespace sutomgrep {

/// The lists, sets, tuples and objects of a Python, JavaScript or TypeScript file, wherever they
/// stand in its code. Nothing is run, so only literals count. It also takes JSON that is not quite
/// valid. Throws Error past the tree's limits.
DataTree parse_source(std::string_view source, const std::string& name);

}  // namespace sutomgrep
