// Pointing a player of another language to --alphabet.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/options/arguments.hpp"
#include "sutomgrep/alphabet.hpp"

namespace sutomgrep::cli {

/// "add --alphabet de or sv", for a letter that the game's alphabet lacks.
Message alphabet_advice(char32_t letter);

/// For text with a letter that A to Z folds away, and that other games keep, such as ñ.
std::optional<std::string> note_on_letters(std::string_view text, Alphabet alphabet);

/// The same for the clues and the words of a command line that names no alphabet.
std::optional<std::string> note_on_letters(const Arguments& typed);

}  // namespace sutomgrep::cli
