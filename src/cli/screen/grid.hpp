// The game's grid and keyboard. Brackets carry the marks, so colour is never needed to read them:
// [S] is placed, (A) is misplaced, and a bare letter is absent.
#pragma once

#include <span>
#include <string>

#include "cli/options/request.hpp"
#include "cli/screen/console.hpp"

namespace sutomgrep::cli {

std::string draw_row(const Request& request, const Row& row);

std::string draw_grid(const Request& request, std::span<const Row> rows);

/// The next row, with the letters that the clues have placed.
std::string draw_open_row(const Clues& clues, std::size_t length);

/// A letter known to be absent is a dot.
std::string draw_keyboard(const Request& request, std::span<const Row> rows);

/// "guesses" and "marks", as two arrays.
void add_to_json(std::span<const Row> rows, Json& object);

}  // namespace sutomgrep::cli
