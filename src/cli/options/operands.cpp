#include "cli/options/operands.hpp"

#include <unistd.h>

#include <algorithm>
#include <utility>

#include "cli/options/shared_results.hpp"
#include "cli/options/slips.hpp"
#include "sutomgrep/moves.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

/// Whether an operand is a row, as in SIGNAL:200210. A colon alone does not tell: a path may have
/// one, and so may a shared result, in "Alice:" or ":green_square:".
bool is_row(const std::string& operand, const Game& game) {
  const Alphabet alphabet = game.alphabet;
  const std::size_t colon = operand.find(':');
  if (colon == std::string::npos || trim(operand).find_first_of("/\r\n") != std::string::npos) {
    return false;
  }
  const std::string tiles = separate_tiles(operand).tiles;
  std::string after_tiles = separate_tiles(operand.substr(colon + 1)).beside;
  const std::size_t boards = std::max(game.boards, 1 + std::erase(after_tiles, ','));
  after_tiles = trim(std::string(after_tiles));
  const std::optional<Word> guess = alphabet.fold(trim(operand.substr(0, colon)));
  const bool has_remark = after_tiles.find(' ') != std::string::npos ||
                          letter_count(alphabet.fold(after_tiles).value_or("")) > 2;
  const bool has_one_row =
      guess && !has_remark && characters(tiles).size() < (boards + 1) * letter_count(*guess);
  return tiles.empty() || has_one_row;
}

/// Whether the first word, as a secret, gives the others the marks of the shared result.
bool opens_with_secret(const std::string& shared, std::span<const std::string> words,
                       const Game& game) {
  if (words.size() < 2) return false;
  try {
    const Word secret = game.alphabet.parse_word(words.front());
    return std::ranges::all_of(
        parse_shared_result(shared, words.subspan(1), &game).rows,
        [&](const Row& row) { return score(secret, row.guess, game.alphabet) == row.marks; });
  } catch (const Error&) {
    return false;
  }
}

/// If no option has set the number of boards, the first move does: CRANE:00120,01000 has two.
void add_moves(const Arguments& typed, const std::vector<Move>& moves, Request& request) {
  const auto boards_marked = [](const Move& move) {
    return std::ssize(move.marks) - std::ranges::count(move.marks, Marks());
  };
  if (request.game.boards == 1 && !typed.has("boards") && boards_marked(moves.front()) > 1) {
    request.game = with_boards(request.game, moves.front().marks.size());
  }
  request.moves = checked_moves(moves, request.game);
  for (std::size_t board = 0; board < request.game.boards && request.lists.options.on_note;
       ++board) {
    const std::vector<Row> marked = rows_on(request.moves, board);
    if (is_open(request.moves, board) || (!marked.empty() && marked.back().wins())) continue;
    request.lists.options.on_note(
        say("board {board} has no marks for {guess}, and so counts as won", board + 1,
            request.moves[marked.size()].guess));
  }
}

/// Sorts the operands into rows, a shared result with its guesses, and the rest.
void read_rows(const Arguments& typed, Request& request) {
  const Alphabet alphabet = request.game.alphabet;
  std::vector<Move> moves;
  std::optional<std::string> shared;
  if (const auto share = typed.value("share")) shared = read_shared_result(*share);
  std::vector<std::string> rows;
  for (const std::string& operand : with_rows_joined(typed.operands, alphabet)) {
    if (is_row(operand, request.game)) {
      rows.push_back(operand);
    } else if (!shared && looks_shared(operand)) {
      shared = operand;
    } else {
      request.operands.push_back(operand);
    }
  }
  read_friends(typed, shared.value_or(""), request);
  Game tiles = game_of_tiles(request);
  std::vector<std::string> guesses;
  for (const std::string& guess : typed.values("guess")) {
    (shared && guess.find(':') == std::string::npos ? guesses : rows).push_back(guess);
  }
  if (shared) {
    if (guesses.empty()) {
      const auto others = std::stable_partition(
          request.operands.begin(), request.operands.end(),
          [&](const std::string& word) { return alphabet.fold(word).has_value(); });
      guesses.assign(request.operands.begin(), others);
      request.operands.erase(request.operands.begin(), others);
    }
    if (typed.command->habits.reviews && tiles.boards == 1 && !typed.has("board") &&
        opens_with_secret(*shared, guesses, tiles)) {
      request.operands.push_back(guesses.front());
      guesses.erase(guesses.begin());
    }
    const SharedResult result = parse_shared_result(*shared, guesses, &tiles);
    adopt_rules(typed, result, request);
    request.own_result = *shared;
    tiles = game_of_tiles(request);
    moves = result.moves;
    for (const Row& row : result.rows) request.clues.push_back(Clue::row(row, alphabet));
  }
  const auto has_green = [](const std::string& text) {
    return separate_tiles(text).tiles.find("🟩") != std::string::npos;
  };
  request.may_be_wordle = !request.names_game &&
                          (has_green(shared.value_or("")) || std::ranges::any_of(rows, has_green) ||
                           std::ranges::any_of(typed.values("friend"), has_green));
  // Sutom has no board of five letters. Only a person is told so, since a script may mean it.
  const auto has_five = [](const std::string& row) { return row.find(':') == 5; };
  request.may_be_wordle =
      request.may_be_wordle ||
      (!request.names_game && isatty(STDERR_FILENO) != 0 && std::ranges::any_of(rows, has_five));
  const auto has_comma = [](const std::string& row) { return row.find(',') != std::string::npos; };
  if (request.game.boards == 1 && moves.empty() && std::ranges::none_of(rows, has_comma)) {
    for (Clue& row : parse_rows(rows, &tiles)) request.clues.push_back(std::move(row));
    return;
  }
  for (const Row& row : rows_of(std::exchange(request.clues, {}))) {
    moves.push_back({row.guess, {row.marks}});
  }
  for (Move& move : parse_moves(rows, &tiles)) moves.push_back(std::move(move));
  if (!moves.empty()) add_moves(typed, moves, request);
}

/// Turns the operands into clues if they are a frame and nothing else: "6", or "6 S".
void take_frame(Request& request) {
  std::vector<std::string>& operands = request.operands;
  const Alphabet alphabet = request.game.alphabet;
  if (operands.empty() || operands.size() > 2) return;
  if (operands[0].size() > 2 || !has_only(operands[0], ascii_digits)) return;
  if (operands.size() == 2 && letter_count(alphabet.fold(operands[1]).value_or("")) != 1) return;
  request.clues.push_back(Clue::read(Clue::Kind::length, operands[0], alphabet));
  if (operands.size() == 2) {
    request.clues.push_back(Clue::read(Clue::Kind::first, operands[1], alphabet));
    request.give_first_letter();
  }
  operands.clear();
}

}  // namespace

std::vector<std::string> with_rows_joined(const std::vector<std::string>& operands,
                                          Alphabet alphabet) {
  std::vector<std::string> joined;
  for (const std::string& operand : operands) {
    if (has_only(operand, "012,") && !joined.empty() && alphabet.fold(joined.back())) {
      joined.back() += ':' + operand;
    } else {
      joined.push_back(operand);
    }
  }
  return joined;
}

void read_operands(const Arguments& typed, Request& request) {
  if (option_named("guess").serves(*typed.command)) {
    read_rows(typed, request);
  } else {
    read_friends(typed, "", request);
    request.operands = typed.operands;
  }
  if (option_named("first").serves(*typed.command)) take_frame(request);
  request.shell_warning = shell_warning(typed, request.game.alphabet);
}

}  // namespace sutomgrep::cli
