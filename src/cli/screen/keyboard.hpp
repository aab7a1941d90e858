#pragma once

#include <span>
#include <string>

#include "cli/options/request.hpp"

namespace sutomgrep::cli {

/// The letters as the language's keyboard has them, each with its best mark on any open board.
/// A letter known to be absent from all of those is a dot.
std::string draw_keyboard(const Request& request, std::span<const WideRow> rows);

}  // namespace sutomgrep::cli
