// The clues of a command line: its rows, a shared result, a bare board and the flags.
#pragma once

#include "cli/options/request.hpp"

namespace sutomgrep::cli {

/// Sets the request's clues and its other operands, and the game and hard mode of a shared result.
void read_clues(const Arguments& typed, Request& request);

}  // namespace sutomgrep::cli
