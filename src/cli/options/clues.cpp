#include "cli/options/clues.hpp"

#include <algorithm>
#include <utility>

#include "cli/options/operands.hpp"
#include "cli/options/values.hpp"
#include "sutomgrep/search.hpp"
#include "sutomgrep/wide_rows.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

/// It has tiles, or several lines, or scores in keycaps.
bool looks_shared(std::string_view text) {
  return !separate_tiles(text).tiles.empty() || trim(text).find('\n') != text.npos ||
         text.find("\u20E3") != text.npos;
}

/// A guess, a colon and its marks. A shared result has colons too, in its shortcodes and names.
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
  return (tiles.empty() || has_one_row) && !exists(operand);
}

std::string read_shared_result(const std::string& value) {
  if (looks_shared(value)) return value;
  constexpr std::size_t most = 64 << 10;
  const ListSource source = file_named(value);
  const std::optional<std::string> text = read_text(source, most);
  if (!text) {
    fail(ErrorCode::bad_shared_result, "{file} is over {kib} KiB, too long for a shared result",
         printable(source.name), most >> 10);
  }
  return *text;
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

/// For reading tiles. A game that nobody named must not settle what a blue one means.
Game game_of_tiles(const Request& request) {
  Game game = request.game;
  if (!request.names_game) game.name = {};
  return game;
}

/// Where nothing else says how many boards there are, the rows do.
void add_wide_rows(const Arguments& typed, std::vector<WideRow> rows, Request& request) {
  const auto boards_marked = [](const WideRow& row) {
    return std::ssize(row.marks) - std::ranges::count(row.marks, Marks());
  };
  if (request.game.boards == 1 && !typed.boards && boards_marked(rows.front()) > 1) {
    request.game = with_boards(request.game, rows.front().marks.size());
  }
  request.wide_rows = checked_across(rows, request.game);
  for (std::size_t board = 0; board < request.game.boards && request.list_options.on_note;
       ++board) {
    const std::vector<Row> marked = rows_on(request.wide_rows, board);
    if (is_open(request.wide_rows, board) || (!marked.empty() && marked.back().wins())) continue;
    request.list_options.on_note(say("board {board} has no marks for {guess}, and so counts as won",
                                     board + 1, request.wide_rows[marked.size()].guess));
  }
}

/// Takes the game that a shared result names, unless one was typed.
void adopt_game(const Arguments& typed, const SharedResult& result, Request& request) {
  if (!typed.has_own("game") && result.game != nullptr && result.game->name != request.game.name) {
    request.game = *result.game;
    request.game.alphabet = request.list_options.alphabet;
  }
  request.names_game = request.names_game || result.game != nullptr;
  request.switches.hard = request.switches.hard || result.hard;
  request.game.tries = result.tries.value_or(std::max(request.game.tries, result.wide_rows.size()));
  if (!result.edition.empty() && !typed.dict && !typed.lang && request.list_options.on_note) {
    request.list_options.on_note(
        say("the heading says {edition}, but the game's list is English; --dict and --alphabet name "
            "another",
            quote(result.edition)));
  }
}

/// Sorts the operands into rows, a shared result with its guesses, and the rest.
void read_rows(const Arguments& typed, Request& request) {
  const Alphabet alphabet = request.game.alphabet;
  Game tiles = game_of_tiles(request);
  std::vector<WideRow> wide_rows;
  std::optional<std::string> shared;
  if (typed.share) shared = read_shared_result(*typed.share);
  std::vector<std::string> rows;
  for (const std::string& operand : with_rows_joined(typed.operands, alphabet)) {
    if (is_row(operand, request.game)) {
      rows.push_back(operand);
    } else if (!shared && looks_shared(operand) && !exists(operand)) {
      shared = operand;
    } else {
      request.operands.push_back(operand);
    }
  }
  std::vector<std::string> guesses;
  for (const std::string& guess : typed.guess) {
    (shared && guess.find(':') == std::string::npos ? guesses : rows).push_back(guess);
  }
  if (shared) {
    if (guesses.empty()) {
      const auto others = std::stable_partition(
          request.operands.begin(), request.operands.end(),
          [&](const std::string& word) { return alphabet.fold(word) && !exists(word); });
      guesses.assign(request.operands.begin(), others);
      request.operands.erase(request.operands.begin(), others);
    }
    if (typed.command->verb == Verb::review && tiles.boards == 1 && !typed.board &&
        opens_with_secret(*shared, guesses, tiles)) {
      request.operands.push_back(guesses.front());
      guesses.erase(guesses.begin());
    }
    const SharedResult result = parse_shared_result(*shared, guesses, &tiles);
    adopt_game(typed, result, request);
    tiles = game_of_tiles(request);
    wide_rows = result.wide_rows;
    for (const Row& row : result.rows) request.clues.push_back(Clue::row(row, alphabet));
  }
  const auto has_green = [](const std::string& text) {
    return separate_tiles(text).tiles.find("🟩") != std::string::npos;
  };
  request.may_be_wordle = !request.names_game &&
                          (has_green(shared.value_or("")) || std::ranges::any_of(rows, has_green));
  const auto has_comma = [](const std::string& row) { return row.find(',') != std::string::npos; };
  if (request.game.boards == 1 && wide_rows.empty() && std::ranges::none_of(rows, has_comma)) {
    for (Clue& row : parse_rows(rows, &tiles)) request.clues.push_back(std::move(row));
    return;
  }
  for (const Row& row : rows_of(std::exchange(request.clues, {}))) {
    wide_rows.push_back({row.guess, {row.marks}});
  }
  for (WideRow& row : parse_rows_across(rows, &tiles)) wide_rows.push_back(std::move(row));
  if (!wide_rows.empty()) add_wide_rows(typed, std::move(wide_rows), request);
}

Clue read_exclusion(const std::string& name, const ListOptions& options) {
  std::vector<Word> words;
  const auto take = [&](const Match& match) {
    if (words.size() == max_list_words) {
      fail(ErrorCode::list_too_large, "--exclude {list} is too large: the limit is {words}",
           quote(name), counted(max_list_words, Noun::word));
    }
    words.emplace_back(match.word);
    return true;
  };
  search({}, list_named(name), take, {.list = options, .threads = 1});
  return Clue::exclude(words, name, options.alphabet);
}

void read_flag_clues(const Arguments& typed, Request& request) {
  Clues& clues = request.clues;
  const auto add = [&](const Arguments::Values& values, Clue::Kind kind) {
    for (const std::string& value : values) {
      clues.push_back(Clue::read(kind, value, request.game.alphabet));
    }
  };
  add(typed.length, Clue::Kind::length);
  add(typed.first, Clue::Kind::first);
  add(typed.pattern, Clue::Kind::pattern);
  add(typed.misplaced, Clue::Kind::misplaced);
  add(typed.present, Clue::Kind::present);
  add(typed.absent, Clue::Kind::absent);
  add(typed.rack, Clue::Kind::rack);
  add(typed.match, Clue::Kind::match);
  for (const std::string& name : typed.exclude) {
    clues.push_back(read_exclusion(name, request.list_options));
  }
}

/// Unquoted, S????? is a glob, and comes to us as the name of any file that it matches.
std::optional<Message> shell_warning(const Arguments& typed, Alphabet alphabet) {
  for (const auto* values : {&typed.pattern, &typed.misplaced, &typed.rack}) {
    for (const std::string& value : *values) {
      const bool is_file = exists(value);
      if (!is_file && (values == &typed.rack || !alphabet.fold(value))) continue;
      return phrase(
          "{sign}: the shell may have put a file's name in place of a pattern with ? in it. "
          "Quote the pattern, or use dots.",
          is_file ? phrase("{text} is also a file here", quote(value))
                  : phrase("{text} has no open place", quote(value)));
    }
  }
  return std::nullopt;
}

}  // namespace

void read_clues(const Arguments& typed, Request& request) {
  if (option_named("guess").serves(*typed.command)) {
    read_rows(typed, request);
  } else {
    request.operands = typed.operands;
  }
  if (option_named("first").serves(*typed.command)) {
    take_board(request.operands, request.clues, request.game.alphabet);
  }
  read_flag_clues(typed, request);
  request.shell_warning = shell_warning(typed, request.game.alphabet);
}

}  // namespace sutomgrep::cli
