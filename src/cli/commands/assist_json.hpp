// `assist` for programs: one JSON request a line, and one answer to each.
#pragma once

#include <string_view>

#include "cli/commands/assistant.hpp"
#include "cli/screen/console.hpp"

namespace sutomgrep::cli {

/// A bad request gets {"error": …, "code": …}, and changes nothing.
Json answer_request(Assistant& assistant, std::string_view line);

/// Answers standard input until it ends.
void serve_requests(Assistant& assistant, Output& out);

}  // namespace sutomgrep::cli
