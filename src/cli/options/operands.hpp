// Clues that a player types with no flag. A file of the same name always comes first.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sutomgrep/clue.hpp"
#include "text/message.hpp"

namespace sutomgrep::cli {

bool exists(const std::string& path);

/// Makes "signal:200210" of a word that is followed by its marks in digits.
std::vector<std::string> with_rows_joined(const std::vector<std::string>& operands,
                                          Alphabet alphabet);

/// Turns the operands into clues if they are a board and nothing else: "6", or "6 S".
void take_board(std::vector<std::string>& operands, Clues& clues, Alphabet alphabet);

/// What to type, for an operand that looks like a pattern or a guess.
std::optional<Message> hint_for_clue(const std::string& operand, Alphabet alphabet);

}  // namespace sutomgrep::cli
