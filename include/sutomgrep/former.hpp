// The names that earlier releases had for what now goes by another. Each keeps working, as a thin
// form of what its comment names. New code needs nothing from this file.
//
// A program may have found these through any of several headers. So marks.hpp, which all of those
// include, includes this one, and the types are only named here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/alphabet.hpp"
#include "sutomgrep/word.hpp"

namespace sutomgrep {

enum class Mark : std::uint8_t;
class Clue;
class Frame;
struct Advice;
struct Game;
struct Move;
struct Position;
struct SolveOptions;

using Board = Frame;
using WideRow = Move;

/// `Frame::of(game, word).clues()`
std::vector<Clue> board_of(const Game& game, std::string_view word);

/// `with_frame_of`
std::vector<Clue> with_board_of(const Game& game, std::vector<Clue> clues, std::string_view word);

/// `frames`
std::vector<std::vector<Clue>> boards(const Game& game, const std::vector<Clue>& clues);

/// `score_move`
Move score_across(std::span<const Word> secrets, std::string_view guess, Alphabet alphabet = {});

/// `parse_marks_by_board`
std::vector<std::vector<Mark>> parse_marks_across(std::string_view text,
                                                  const Game* game = nullptr);

/// `parse_moves`
std::vector<Move> parse_rows_across(std::span<const std::string> rows, const Game* game = nullptr);

/// `checked_moves`
std::vector<Move> checked_across(std::span<const Move> rows, const Game& game);

/// `share_text_of_moves`
std::string share_text_across(const Game& game, std::span<const Move> rows, bool hard = false);

namespace detail {
const SolveOptions& usual_solve_options();
}  // namespace detail

/// `Session::advise`, from the position of each open board.
Advice suggest_across(std::span<const Position> boards, std::size_t top,
                      const SolveOptions& options = detail::usual_solve_options());

/// `Session::advise_worst`, likewise.
Advice suggest_worst_across(std::span<const Position> boards, std::size_t top,
                            const SolveOptions& options = detail::usual_solve_options());

/// `Session::solve`, likewise.
std::vector<std::vector<Move>> solve_across(
    std::span<const Position> boards, std::span<const std::vector<Word>> deals,
    const SolveOptions& options = detail::usual_solve_options());

}  // namespace sutomgrep
