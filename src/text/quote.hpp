// Text from a file or an argument stays text, wherever it is printed.
#pragma once

#include <string>
#include <string_view>

#include "text/message.hpp"

namespace sutomgrep {

/// Valid UTF-8, with control characters other than those `kept` written as escapes.
std::string printable(std::string_view text, std::u32string_view kept = {});

/// For a message: printable, cut short when long, and between quotes.
Message quote(std::string_view text);

/// One word for any POSIX shell, whatever it holds.
std::string single_quoted(std::string_view text);

/// One word for a shell, quoted only if it must be, and safe to show.
std::string shell_quote(std::string_view text);

/// For a URL's query.
std::string percent_encode(std::string_view text);

}  // namespace sutomgrep
