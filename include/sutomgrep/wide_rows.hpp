// Games such as Quordle, in which each guess is played across several boards at once. The boards
// have one length, and each has its own secret. They count from 0 here, and from 1 in sentences.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/clue.hpp"

namespace sutomgrep {

/// The game on this many boards. Each one that is added brings one more try. Throws Error.
Game with_boards(Game game, std::size_t boards);

/// Marks a guess on each board. Throws as `score` does.
WideRow score_across(std::span<const Word> secrets, std::string_view guess, Alphabet alphabet = {});

/// Reads "00120,01000,,22222", or pasted tiles between commas. Throws Error.
std::vector<Marks> parse_marks_across(std::string_view text, const Game* game = nullptr);

/// Boards may also follow one another with no comma, as pasted tiles do. This cuts them apart.
std::vector<Marks> cut_into_boards(const std::vector<Marks>& marks, std::size_t length);

/// Reads rows such as "CRANE:00120,01000,,22222" together, as `parse_rows` does.
std::vector<WideRow> parse_rows_across(std::span<const std::string> rows,
                                       const Game* game = nullptr);

/// The rows of a game, with their guesses folded and no marks on a board after its win. A board
/// that is left empty counts as won. Throws Error for a row that does not suit the game's boards.
std::vector<WideRow> checked_across(std::span<const WideRow> rows, const Game& game);

// These four take checked rows.

/// The rows that have marks on one board.
std::vector<Row> rows_on(std::span<const WideRow> rows, std::size_t board);

/// The same, as clues. Throws as `Clue::row` does.
Clues clues_on(std::span<const WideRow> rows, std::size_t board, Alphabet alphabet = {});

/// Whether a board has yet to be won.
bool is_open(std::span<const WideRow> rows, std::size_t board);

/// The text to share, with the boards side by side in pairs.
std::string share_text_across(const Game& game, std::span<const WideRow> rows, bool hard = false);

}  // namespace sutomgrep
