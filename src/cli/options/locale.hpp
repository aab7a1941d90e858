#pragma once

#include <optional>
#include <span>
#include <string>

namespace sutomgrep::cli {

/// The built-in language that the environment asks for, or else English. No locale need be
/// installed.
std::string language_of_locale();

/// A built-in language after --lang, for a command line that may not parse.
std::optional<std::string> language_among(std::span<const std::string> words);

}  // namespace sutomgrep::cli
