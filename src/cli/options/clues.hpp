// The clues that a player types with no flag: rows, a shared result and a bare board. A file of the
// same name always comes first.
#pragma once

#include <optional>
#include <string>

#include "cli/options/request.hpp"

namespace sutomgrep::cli {

/// Sets those clues, with --guess and --share among them, and the other operands. A shared result
/// may set the game and hard mode too.
void read_operands(const Arguments& typed, Request& request);

/// What to type, for an operand that looks like a pattern or a guess.
std::optional<Message> hint_for_clue(const std::string& operand, Alphabet alphabet);

}  // namespace sutomgrep::cli
