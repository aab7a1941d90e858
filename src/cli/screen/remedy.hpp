// The library says what is wrong. The program adds what to type, since only it knows the flags.
#pragma once

#include <string>

#include "cli/screen/console.hpp"
#include "sutomgrep/error.hpp"

namespace sutomgrep::cli {

/// The error's message, with a way out where there is one.
std::string with_remedy(const Error& error);

/// {"error": …, "code": …}
Json error_json(const Error& error);

}  // namespace sutomgrep::cli
