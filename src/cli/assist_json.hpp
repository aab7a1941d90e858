// `assist` for programs: one JSON request a line, and one answer to each.
#pragma once

#include <cstddef>
#include <string_view>

#include "cli/console.hpp"
#include "cli/live_game.hpp"

namespace sutomgrep::cli {

/// A bad request gets {"error": …}, and changes nothing.
Json answer_request(LiveGame& game, const Game& rules, std::size_t top, std::string_view line);

/// Answers standard input until it ends.
void serve_requests(LiveGame& game, const Game& rules, std::size_t top, Output& out);

}  // namespace sutomgrep::cli
