#pragma once

#include <optional>
#include <string>

namespace sutomgrep {

/// Reads the whole text as `std::from_chars` does, whatever the locale: -1.5e3, but no space, plus
/// sign or hexadecimal. Nothing if a double cannot hold it.
std::optional<double> parse_decimal(const std::string& text);

}  // namespace sutomgrep
