// The library says what is wrong. The program adds what to type, since only it knows the flags.
#pragma once

#include <string>

#include "cli/screen/console.hpp"
#include "sutomgrep/error.hpp"
#include "sutomgrep/note.hpp"

namespace sutomgrep::cli {

/// The error's message, with a way out where there is one.
std::string with_remedy(const Error& error);

/// The note, with the flag that settles its doubt.
std::string with_remedy(const Note& note);

/// {"error": …, "code": …}
Json error_json(const Error& error);
/// The same, with a message that says more than `with_remedy` can.
Json error_json(const Error& error, const std::string& message);

}  // namespace sutomgrep::cli
