#include "cli/options/clues.hpp"

#include <algorithm>

#include "cli/options/operands.hpp"
#include "cli/options/values.hpp"
#include "sutomgrep/search.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

bool has_tiles(std::string_view text) { return !separate_tiles(text).tiles.empty(); }

/// A guess, a colon and its marks. A shared result has colons too, in its shortcodes and names.
bool is_row(const std::string& operand) {
  const std::size_t colon = operand.find(':');
  if (colon == std::string::npos || trim(operand).find_first_of("/\r\n") != std::string::npos) {
    return false;
  }
  const std::string tiles = separate_tiles(operand).tiles;
  const std::string after_tiles = separate_tiles(operand.substr(colon + 1)).beside;
  const std::optional<Word> guess = fold(trim(operand.substr(0, colon)));
  const bool has_remark =
      after_tiles.find(' ') != std::string::npos || fold(after_tiles).value_or("").size() > 2;
  const bool has_one_row = guess && !has_remark && characters(tiles).size() < 2 * guess->size();
  return (tiles.empty() || has_one_row) && !exists(operand);
}

std::string read_shared_result(const std::string& value) {
  if (has_tiles(value)) return value;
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
                       const Game* game) {
  if (words.size() < 2) return false;
  try {
    const Word secret = parse_word(words.front());
    return std::ranges::all_of(
        parse_shared_result(shared, words.subspan(1), game).rows,
        [&](const Row& row) { return score(secret, row.guess) == row.marks; });
  } catch (const Error&) {
    return false;
  }
}

/// Sorts the operands into rows, a shared result with its guesses, and the rest.
void read_rows(const Arguments& typed, Request& request) {
  const auto named_game = [&] { return request.names_game ? &request.game : nullptr; };
  std::optional<std::string> shared;
  if (typed.share) shared = read_shared_result(*typed.share);
  std::vector<std::string> rows;
  for (const std::string& operand : with_rows_joined(typed.operands)) {
    if (is_row(operand)) {
      rows.push_back(operand);
    } else if (!shared && has_tiles(operand) && !exists(operand)) {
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
          [](const std::string& word) { return fold(word) && !exists(word); });
      guesses.assign(request.operands.begin(), others);
      request.operands.erase(request.operands.begin(), others);
    }
    if (typed.command->verb == Verb::review && opens_with_secret(*shared, guesses, named_game())) {
      request.operands.push_back(guesses.front());
      guesses.erase(guesses.begin());
    }
    const SharedResult result = parse_shared_result(*shared, guesses, named_game());
    if (!typed.has_own("game") && result.game != nullptr &&
        result.game->name != request.game.name) {
      request.game = *result.game;
    }
    request.names_game = request.names_game || result.game != nullptr;
    request.switches.hard = request.switches.hard || result.hard;
    for (const Row& row : result.rows) request.clues.push_back(Clue::row(row));
  }
  const auto has_green = [](const std::string& text) {
    return separate_tiles(text).tiles.find("🟩") != std::string::npos;
  };
  request.may_be_wordle = !request.names_game &&
                          (has_green(shared.value_or("")) || std::ranges::any_of(rows, has_green));
  for (Clue& row : parse_rows(rows, named_game())) request.clues.push_back(std::move(row));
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
  return Clue::exclude(words, name);
}

void read_flag_clues(const Arguments& typed, Request& request) {
  Clues& clues = request.clues;
  const auto add = [&](const Arguments::Values& values, Clue (*read)(std::string_view)) {
    for (const std::string& value : values) clues.push_back(read(value));
  };
  add(typed.length, Clue::length);
  add(typed.first, Clue::first);
  add(typed.pattern, Clue::pattern);
  add(typed.misplaced, Clue::misplaced);
  add(typed.present, Clue::present);
  add(typed.absent, Clue::absent);
  add(typed.rack, Clue::rack);
  add(typed.match, Clue::match);
  for (const std::string& name : typed.exclude) {
    clues.push_back(read_exclusion(name, request.list_options));
  }
}

/// Unquoted, S????? is a glob, and comes to us as the name of any file that it matches.
std::optional<Message> shell_warning(const Arguments& typed) {
  for (const auto* values : {&typed.pattern, &typed.misplaced, &typed.rack}) {
    for (const std::string& value : *values) {
      const bool is_file = exists(value);
      if (!is_file && (values == &typed.rack || !fold(value))) continue;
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
  if (option_named("first").serves(*typed.command)) take_board(request.operands, request.clues);
  read_flag_clues(typed, request);
  request.shell_warning = shell_warning(typed);
}

}  // namespace sutomgrep::cli
