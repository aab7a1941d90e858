#include "cli/options/clues.hpp"

#include <unistd.h>

#include <algorithm>
#include <utility>

#include "cli/options/files.hpp"
#include "sutomgrep/moves.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

bool has_only(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == std::string::npos;
}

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

/// The game to read tiles in. Sutom, as a mere default, has its name removed: it must not settle
/// that a blue tile is absent, when the player may be in high-contrast Wordle.
Game game_of_tiles(const Request& request) {
  Game game = request.game;
  if (!request.names_game) game.name = {};
  return game;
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

/// Takes the game that a heading names, unless one was typed.
void adopt_game(const Arguments& typed, const Game* named, Request& request) {
  if (named == nullptr) return;
  if (!typed.has_own("game") && named->name != request.game.name) {
    request.game = *named;
    request.game.alphabet = request.lists.options.alphabet;
  }
  request.names_game = true;
}

void read_friends(const Arguments& typed, Request& request) {
  for (const std::string& value : typed.values("friend")) {
    const Game tiles = game_of_tiles(request);
    for (FriendResult& result : parse_friends(read_shared_result(value), &tiles)) {
      adopt_game(typed, result.game, request);
      request.friends.push_back(std::move(result));
    }
  }
  check_same_puzzle(request.friends);
}

/// The player's own result must be of the friends' game and day too.
void check_own_puzzle(const std::string& shared, const Request& request) {
  if (request.friends.empty()) return;
  std::vector<FriendResult> all = request.friends;
  all.push_back(parse_friends(shared, &request.game).front());
  check_same_puzzle(all);
}

/// Takes the game, hard mode and the tries from the heading of the player's own result.
void adopt_rules(const Arguments& typed, const SharedResult& result, Request& request) {
  adopt_game(typed, result.game, request);
  request.switches.hard = request.switches.hard || result.hard;
  request.game.tries = result.tries.value_or(std::max(request.game.tries, result.moves.size()));
  if (!result.edition.empty() && !typed.has("dict") && !typed.has("lang") &&
      request.lists.options.on_note) {
    request.lists.options.on_note(say(
        "the heading says {edition}, but the game's list is English; --dict and --alphabet name "
        "another",
        quote(result.edition)));
  }
}

/// Sorts the operands into rows, a shared result with its guesses, and the rest.
void read_rows(const Arguments& typed, Request& request) {
  const Alphabet alphabet = request.game.alphabet;
  Game tiles = game_of_tiles(request);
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
    check_own_puzzle(*shared, request);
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
  if (operands[0].size() > 2 || !has_only(operands[0], "0123456789")) return;
  if (operands.size() == 2 && letter_count(alphabet.fold(operands[1]).value_or("")) != 1) return;
  request.clues.push_back(Clue::read(Clue::Kind::length, operands[0], alphabet));
  if (operands.size() == 2) {
    request.clues.push_back(Clue::read(Clue::Kind::first, operands[1], alphabet));
    request.give_first_letter();
  }
  operands.clear();
}

/// Some tools write the shape of a word as CVCV. C..... is only a word that starts with C.
bool is_shape(std::string_view pattern) {
  return has_only(pattern, "CVcv.") && !has_only(pattern, "Cc.") && !has_only(pattern, "Vv.");
}

/// Unquoted, S????? is a glob, and comes to us as the name of any file that it matches.
std::optional<Message> shell_warning(const Arguments& typed, Alphabet alphabet) {
  for (const Option& option : options()) {
    if (!option.is(is::globbed)) continue;
    const bool has_places = option.traits.stage == Stage::places;
    for (const std::string& value : typed.values(option.name)) {
      const bool is_file = exists(value);
      if (!is_file && has_places && is_shape(value)) {
        return phrase(
            "C and V are letters in a pattern: for any consonant write #, and for any vowel @.");
      }
      if (!is_file && !(has_places && alphabet.fold(value))) continue;
      return phrase(
          "{sign}: the shell may have put a file's name in place of a pattern with ? or * in it. "
          "Quote the pattern, or use dots.",
          is_file ? phrase("{text} is also a file here", quote(value))
                  : phrase("{text} has no open place", quote(value)));
    }
  }
  return std::nullopt;
}

}  // namespace

bool looks_shared(std::string_view text) {
  return !separate_tiles(text).tiles.empty() || trim(text).find('\n') != text.npos ||
         text.find("\u20E3") != text.npos;
}

std::string read_shared_result(const std::string& value) {
  if (looks_shared(value)) return value;
  constexpr std::size_t most = 64 << 10;
  const ListSource source = file_named(value);
  const std::optional<std::string> text = read_text(source, most);
  if (!text) {
    fail(ErrorCode::bad_shared_result, "{file} is over {kib} KiB, too long for a shared result",
         fact<"file">(printable(source.name)), fact<"kib">(most >> 10));
  }
  return *text;
}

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
  read_friends(typed, request);
  if (option_named("guess").serves(*typed.command)) {
    read_rows(typed, request);
  } else {
    request.operands = typed.operands;
  }
  if (option_named("first").serves(*typed.command)) take_frame(request);
  request.shell_warning = shell_warning(typed, request.game.alphabet);
}

std::optional<Message> hint_for_clue(const std::string& operand, Alphabet alphabet) {
  if (alphabet.fold(operand)) {
    return phrase(
        "if it is a guess, give its marks too, as in SIGNAL:200210; otherwise see sutomgrep "
        "--help");
  }
  // A file's name has one dot, and not at its end.
  std::string letters = operand;
  const std::size_t open = std::erase_if(
      letters, [](char c) { return std::string_view(".?_*@#").find(c) != std::string_view::npos; });
  const bool is_pattern = (letters.empty() || alphabet.fold(letters)) &&
                          (open > 1 || operand.ends_with('.') || operand.ends_with('?') ||
                           operand.find('*') != std::string::npos);
  if (!is_pattern) return std::nullopt;
  return phrase("if it is a pattern, write --pattern {pattern}", shell_quote(operand));
}

}  // namespace sutomgrep::cli
