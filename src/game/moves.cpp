// Moves: scored, read and checked.
#include <algorithm>

#include "game/clue_rules.hpp"
#include "game/tiles.hpp"
#include "sutomgrep/moves.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

std::vector<Marks> read_marks_by_board(std::string_view text, std::string_view other_moves,
                                       const Game* game) {
  std::vector<Marks> marks;
  for (const std::string_view part : parts_between(text, ',')) {
    check_board_count(marks.size() + 1);
    marks.push_back(read_marks(part, other_moves, game, max_boards * max_word_length));
  }
  return marks;
}

Marks checked_marks(const Move& move, std::size_t board, const Game& game) {
  try {
    return checked({move.guess, move.marks[board]}, game.alphabet).marks;
  } catch (const Error& error) {
    if (game.boards == 1) throw;
    fail(error.code(), "board {board}: {text}", fact<"board">(board + 1),
         fact<"text">(message_of(error)));
  }
}

}  // namespace

std::vector<Marks> cut_into_boards(const std::vector<Marks>& marks, std::size_t length) {
  std::vector<Marks> boards;
  for (const Marks& run : marks) {
    const std::size_t count =
        length > 0 && !run.empty() && run.size() % length == 0 ? run.size() / length : 1;
    const auto size = static_cast<std::ptrdiff_t>(run.size() / count);
    for (std::ptrdiff_t board = 0; board < static_cast<std::ptrdiff_t>(count); ++board) {
      boards.emplace_back(run.begin() + board * size, run.begin() + (board + 1) * size);
    }
  }
  return boards;
}

void check_board_count(std::size_t count) {
  if (count < 1 || count > max_boards) {
    fail(ErrorCode::bad_board_count, "a game has 1 to {most} boards", fact<"most">(max_boards));
  }
}

void refuse_several_boards(const Message& what) {
  fail(ErrorCode::one_board_only, "{what} is for games of one board", fact<"what">(what));
}

Game with_boards(Game game, std::size_t boards) {
  check_board_count(boards);
  game.tries = game.tries + boards - game.boards;
  game.boards = boards;
  return game;
}

std::string to_string(const std::vector<Marks>& marks) {
  std::string text;
  for (const Marks& some : marks) (text += &some == marks.data() ? "" : ",") += to_string(some);
  return text;
}

std::string to_string(const Move& move) { return move.guess + ':' + to_string(move.marks); }

Move move_of(const Row& row) { return {row.guess, {row.marks}}; }

Move score_move(std::span<const Word> secrets, std::string_view guess, Alphabet alphabet) {
  Move move{Word(guess), {}};
  for (const Word& secret : secrets) move.marks.push_back(score(secret, guess, alphabet));
  return move;
}

std::vector<Marks> parse_marks_by_board(std::string_view text, const Game* game) {
  return read_marks_by_board(text, text, game);
}

std::vector<Move> parse_moves(std::span<const std::string> moves, const Game* game) {
  check_clue_count(moves.size());
  std::string all;
  for (const std::string& move : moves) all += move;
  std::vector<Move> read;
  for (const std::string_view move : moves) {
    const auto [guess, marks] = guess_and_marks(move, alphabet_for(game));
    read.push_back(
        {guess, cut_into_boards(read_marks_by_board(marks, all, game), letter_count(guess))});
  }
  return read;
}

std::vector<Move> checked_moves(std::span<const Move> moves, const Game& game) {
  check_board_count(game.boards);
  std::vector<Move> sound;
  for (const Move& given : moves) {
    Move move{game.alphabet.parse_word(given.guess), given.marks};
    if (move.marks.size() != game.boards) {
      fail(ErrorCode::bad_board_count,
           "{row} has marks for {some}, and the game has {boards}: put a comma between boards",
           fact<"row">(quote(to_string(move))),
           fact<"some">(counted(move.marks.size(), Noun::board)), fact<"boards">(game.boards));
    }
    const bool has_marks = std::ranges::count(move.marks, Marks()) < std::ssize(move.marks);
    for (std::size_t board = 0; board < game.boards; ++board) {
      if (move.marks[board].empty() && has_marks) continue;
      move.marks[board] = checked_marks(move, board, game);
      if (game.boards == 1 || is_open(sound, board)) continue;
      if (std::ranges::none_of(rows_on(sound, board), &Row::wins)) {
        fail(ErrorCode::bad_marks,
             "board {board} has marks for {guess} but none for {earlier}: only a board that is "
             "won may be left empty",
             fact<"board">(board + 1), fact<"guess">(move.guess),
             fact<"earlier">(sound.back().guess));
      }
      move.marks[board].clear();
    }
    sound.push_back(std::move(move));
  }
  return sound;
}

std::vector<Row> rows_on(std::span<const Move> moves, std::size_t board) {
  std::vector<Row> on_board;
  for (const Move& move : moves) {
    if (board < move.marks.size() && !move.marks[board].empty()) {
      on_board.push_back({move.guess, move.marks[board]});
    }
  }
  return on_board;
}

Clues clues_on(std::span<const Move> moves, std::size_t board, Alphabet alphabet) {
  Clues clues;
  for (const Row& row : rows_on(moves, board)) clues.push_back(Clue::row(row, alphabet));
  return clues;
}

bool is_open(std::span<const Move> moves, std::size_t board) {
  // With no marks, a row wins too.
  return moves.empty() ||
         (board < moves.back().marks.size() && !Row{"", moves.back().marks[board]}.wins());
}

}  // namespace sutomgrep
