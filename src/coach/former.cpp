// The thin forms behind sutomgrep/former.hpp, and the former members of the public classes.
#include "sutomgrep/former.hpp"

#include "solve/solver.hpp"
#include "sutomgrep/session.hpp"

namespace sutomgrep {
namespace {

/// These took a game in A to Z to be played in the alphabet of its clues.
Game in_alphabet_of(const Clues& clues, Game game) {
  game.alphabet = alphabet_of(clues, game.alphabet);
  return game;
}

Solver solver_of(std::span<const Position> boards, const SolveOptions& options) {
  return {{boards.begin(), boards.end()}, options};
}

}  // namespace

Clues board_of(const Game& game, std::string_view word) { return Frame::of(game, word).clues(); }

Clues with_board_of(const Game& game, Clues clues, std::string_view word) {
  const Game played = in_alphabet_of(clues, game);
  return with_frame_of(played, std::move(clues), word);
}

std::vector<Clues> boards(const Game& game, const Clues& clues) {
  return frames(in_alphabet_of(clues, game), clues);
}

Move score_across(std::span<const Word> secrets, std::string_view guess, Alphabet alphabet) {
  return score_move(secrets, guess, alphabet);
}

std::vector<Marks> parse_marks_across(std::string_view text, const Game* game) {
  return parse_marks_by_board(text, game);
}

std::vector<Move> parse_rows_across(std::span<const std::string> rows, const Game* game) {
  return parse_moves(rows, game);
}

std::vector<Move> checked_across(std::span<const Move> rows, const Game& game) {
  return checked_moves(rows, game);
}

std::string share_text_across(const Game& game, std::span<const Move> rows, bool hard) {
  return share_text_of_moves(game, rows, hard);
}

const SolveOptions& detail::usual_solve_options() {
  static const SolveOptions usual;
  return usual;
}

Advice suggest_across(std::span<const Position> boards, std::size_t top,
                      const SolveOptions& options) {
  return solver_of(boards, options).suggest(top);
}

Advice suggest_worst_across(std::span<const Position> boards, std::size_t top,
                            const SolveOptions& options) {
  return solver_of(boards, options).suggest_worst(top);
}

std::vector<std::vector<Move>> solve_across(std::span<const Position> boards,
                                            std::span<const Deal> deals,
                                            const SolveOptions& options) {
  return solver_of(boards, options).solve(deals);
}

std::u32string_view Clue::wide_letters() const { return code_points(); }

bool Game::has_board(std::size_t length, std::optional<char> first) const {
  return has_frame(length, first);
}

void Session::play(const Row& row) { make_move(move_of(row)); }
void Session::play_across(const Move& row) { make_move(row); }
void Session::correct(std::size_t index, const Row& row) { correct_move(index, move_of(row)); }
void Session::correct_across(std::size_t index, const Move& row) { correct_move(index, row); }
const Frame& Session::board() const { return frame(); }
const std::vector<Move>& Session::wide_rows() const { return moves(); }

}  // namespace sutomgrep
