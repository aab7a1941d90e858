// A game is played in moves: each guess goes on all of its boards at once. Most games have one
// board, and Quordle has four. The boards share one frame, and each has its own secret. They count
// from 0 here, and from 1 in sentences.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/clue.hpp"

namespace sutomgrep {

/// The secret of each board.
using Deal = std::vector<Word>;

/// The game on this many boards. Each one that is added brings one more try. Throws Error.
Game with_boards(Game game, std::size_t boards);

/// The move that a row is, in a game of one board.
Move move_of(const Row& row);

/// Marks a guess on each board. Throws as `score` does.
Move score_move(std::span<const Word> secrets, std::string_view guess, Alphabet alphabet = {});

/// Reads "00120,01000,,22222", or pasted tiles between commas. Throws Error.
std::vector<Marks> parse_marks_by_board(std::string_view text, const Game* game = nullptr);

/// Boards may also follow one another with no comma, as pasted tiles do. This cuts them apart.
std::vector<Marks> cut_into_boards(const std::vector<Marks>& marks, std::size_t length);

/// Reads moves such as "CRANE:00120,01000,,22222" together, as `parse_rows` does.
std::vector<Move> parse_moves(std::span<const std::string> moves, const Game* game = nullptr);

/// The moves of a game, with their guesses folded and no marks on a board after its win. A board
/// that is left empty counts as won. Throws Error for a move that does not suit the game's boards.
std::vector<Move> checked_moves(std::span<const Move> moves, const Game& game);

// These four take checked moves.

/// The rows that one board shows.
std::vector<Row> rows_on(std::span<const Move> moves, std::size_t board);

/// The same, as clues. Throws as `Clue::row` does.
Clues clues_on(std::span<const Move> moves, std::size_t board, Alphabet alphabet = {});

/// Whether a board has yet to be won.
bool is_open(std::span<const Move> moves, std::size_t board);

/// The text to share, with the boards side by side in pairs.
std::string share_text_of_moves(const Game& game, std::span<const Move> moves, bool hard = false);

}  // namespace sutomgrep
