// Rows across several boards: scored, read and checked.
#include <algorithm>

#include "game/clue_rules.hpp"
#include "game/tiles.hpp"
#include "sutomgrep/wide_rows.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

std::vector<Marks> read_marks_across(std::string_view text, std::string_view other_rows,
                                     const Game* game) {
  std::vector<Marks> marks;
  for (const std::string_view part : parts_between(text, ',')) {
    check_board_count(marks.size() + 1);
    marks.push_back(read_marks(part, other_rows, game, max_boards * max_word_length));
  }
  return marks;
}

Marks checked_marks(const WideRow& row, std::size_t board, const Game& game) {
  try {
    return checked({row.guess, row.marks[board]}, game.alphabet).marks;
  } catch (const Error& error) {
    if (game.boards == 1) throw;
    fail(error.code(), "board {board}: {text}", board + 1, message_of(error));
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
    fail(ErrorCode::bad_board_count, "a game has 1 to {most} boards", max_boards);
  }
}

void refuse_several_boards(const Message& what) {
  fail(ErrorCode::one_board_only, "{what} is for games of one board", what);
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

std::string to_string(const WideRow& row) { return row.guess + ':' + to_string(row.marks); }

WideRow score_across(std::span<const Word> secrets, std::string_view guess, Alphabet alphabet) {
  WideRow row{Word(guess), {}};
  for (const Word& secret : secrets) row.marks.push_back(score(secret, guess, alphabet));
  return row;
}

std::vector<Marks> parse_marks_across(std::string_view text, const Game* game) {
  return read_marks_across(text, text, game);
}

std::vector<WideRow> parse_rows_across(std::span<const std::string> rows, const Game* game) {
  check_clue_count(rows.size());
  std::string all;
  for (const std::string& row : rows) all += row;
  std::vector<WideRow> read;
  for (const std::string_view row : rows) {
    const auto [guess, marks] = guess_and_marks(row, alphabet_for(game));
    read.push_back(
        {guess, cut_into_boards(read_marks_across(marks, all, game), letter_count(guess))});
  }
  return read;
}

std::vector<WideRow> checked_across(std::span<const WideRow> rows, const Game& game) {
  check_board_count(game.boards);
  std::vector<WideRow> sound;
  for (const WideRow& given : rows) {
    WideRow row{game.alphabet.parse_word(given.guess), given.marks};
    if (row.marks.size() != game.boards) {
      fail(ErrorCode::bad_board_count,
           "{row} has marks for {some}, and the game has {boards}: put a comma between boards",
           quote(to_string(row)), counted(row.marks.size(), Noun::board), game.boards);
    }
    const bool has_marks = std::ranges::count(row.marks, Marks()) < std::ssize(row.marks);
    for (std::size_t board = 0; board < game.boards; ++board) {
      if (row.marks[board].empty() && has_marks) continue;
      row.marks[board] = checked_marks(row, board, game);
      if (game.boards == 1 || is_open(sound, board)) continue;
      if (std::ranges::none_of(rows_on(sound, board), &Row::wins)) {
        fail(ErrorCode::bad_marks,
             "board {board} has marks for {guess} but none for {earlier}: only a board that is "
             "won may be left empty",
             board + 1, row.guess, sound.back().guess);
      }
      row.marks[board].clear();
    }
    sound.push_back(std::move(row));
  }
  return sound;
}

std::vector<Row> rows_on(std::span<const WideRow> rows, std::size_t board) {
  std::vector<Row> on_board;
  for (const WideRow& row : rows) {
    if (board < row.marks.size() && !row.marks[board].empty()) {
      on_board.push_back({row.guess, row.marks[board]});
    }
  }
  return on_board;
}

Clues clues_on(std::span<const WideRow> rows, std::size_t board, Alphabet alphabet) {
  Clues clues;
  for (const Row& row : rows_on(rows, board)) clues.push_back(Clue::row(row, alphabet));
  return clues;
}

bool is_open(std::span<const WideRow> rows, std::size_t board) {
  // With no marks, a row wins too.
  return rows.empty() ||
         (board < rows.back().marks.size() && !Row{"", rows.back().marks[board]}.wins());
}

}  // namespace sutomgrep
