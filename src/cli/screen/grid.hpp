// The game's grid and its keyboard. Brackets carry the marks, so colour is never needed to read
// them: [S] is placed, (A) is misplaced, and a bare letter is absent.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "cli/options/request.hpp"
#include "cli/screen/console.hpp"
#include "sutomgrep/session.hpp"

namespace sutomgrep::cli {

std::string draw_row(const Request& request, const Row& row);

/// Several boards are numbered, and stand side by side as far as the screen allows.
std::string draw_grid(const Request& request, std::span<const Move> moves);

/// The same; and while the game is on, each open board's next row has its placed letters.
std::string draw_grid(const Request& request, const Session& session);

/// The marks as the game's tiles, with a space between boards.
std::string draw_tiles(const Game& game, const Move& move);

/// {"secret": …}, or for several boards, {"secrets": […]}.
Json secrets_json(std::span<const Word> secrets);

/// "guesses" and "marks", as two arrays.
void add_to_json(std::span<const Move> moves, Json& object);

/// The letters as the language's keyboard has them, each with its best mark on any open board.
/// A letter known to be absent from all of those is a dot.
std::string draw_keyboard(const Request& request, std::span<const Move> moves);

}  // namespace sutomgrep::cli
