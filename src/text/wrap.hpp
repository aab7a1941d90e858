// Fitting text to the width of a screen.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sutomgrep {

inline constexpr std::size_t usual_columns = 80;

/// How many columns text takes on a terminal.
std::size_t display_width(std::string_view text);

/// An item that `wrapped` keeps on one line, and that only `wrapped` may show.
std::string unbroken(std::string item);

/// Indented lines that fit the columns, each ending in a newline.
std::string wrapped(std::string_view text, std::size_t indent = 0,
                    std::size_t columns = usual_columns);

/// A term, with its meaning wrapped in a column beside it.
std::string defined(const std::string& term, std::string_view meaning, std::size_t indent,
                    std::size_t columns = usual_columns);

/// With spaces before it, up to this width.
std::string right_aligned(std::string_view text, std::size_t width);

}  // namespace sutomgrep
