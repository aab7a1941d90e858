#include "cli/options/request.hpp"

#include <unistd.h>

#include <algorithm>

#include "cli/home/folders.hpp"
#include "cli/options/clues.hpp"
#include "cli/options/files.hpp"
#include "cli/options/operands.hpp"
#include "cli/options/other_letters.hpp"
#include "cli/options/resume.hpp"
#include "cli/options/settings.hpp"
#include "cli/options/values.hpp"
#include "sutomgrep/wide_rows.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

/// Everything that would read standard input, which only one of them can.
std::vector<Message> readers_of_input(const Arguments& typed) {
  const Verb verb = typed.command->verb;
  std::vector<Message> readers;
  if (verb == Verb::assist || verb == Verb::play ||
      (verb == Verb::solve && typed.operands.empty())) {
    readers.push_back(phrase("this command"));
  }
  if (typed.dict == "-" || typed.answers == "-" || std::ranges::count(typed.operands, "-") > 0) {
    readers.push_back(phrase("the word list"));
  }
  if (typed.share == "-") readers.emplace_back("--share");
  if (typed.weights == "-") readers.emplace_back("--weights");
  readers.insert(readers.end(), std::ranges::count(typed.exclude, "-"), "--exclude");
  return readers;
}

void resolve_lists(const Arguments& typed, Request& request) {
  // A regex reads its list again, which a pipe does not allow.
  const bool reads_twice =
      request.verb == Verb::assist || (request.verb == Verb::regex && !typed.switches.parts);
  const auto list = [&](const std::string& name) {
    return reads_twice ? list_named(name).rereadable() : list_named(name);
  };
  // A list from the settings stands in for the built-in one, and so gives way to a pipe.
  request.names_dictionary = typed.dict && typed.has_own("dict");
  request.dictionary = typed.dict ? list(*typed.dict) : ListSource::built_in(request.game.language);
  if (typed.answers && typed.answers != typed.dict) request.answers = list(*typed.answers);
  request.lacks_list = !typed.dict && !typed.answers && !request.game.alphabet.is_a_to_z();
  if (typed.weights) request.weights = list_named(*typed.weights);
}

void resolve_game(const Arguments& typed, Request& request) {
  request.names_game = typed.game.has_value();
  const std::string name = typed.game_name();
  std::vector<std::string> names = option_named("game").choices();
  for (const auto& defined : typed.games) {
    if (defined->name == name) request.defined_game = defined;
    if (std::ranges::count(names, defined->name) == 0) names.push_back(defined->name);
  }
  if (std::ranges::count(names, name) == 0) {
    fail(ErrorCode::unknown_game, "unknown game {name}: choose {choices}", quote(name),
         either(names));
  }
  request.game = request.defined_game ? request.defined_game->rules : find_game(name);
  if (typed.alphabet) request.game.alphabet = Alphabet(*typed.alphabet);
  if (typed.boards) {
    request.game = with_boards(request.game, whole_number("--boards", *typed.boards, 1));
  }
}

/// A name such as "german" is also a row of different letters.
std::optional<std::string> note_on_alphabet(Alphabet alphabet) {
  constexpr std::size_t fewest_in_a_language = 12;
  if (alphabet.size() >= fewest_in_a_language || !is_ascii(alphabet.name())) return std::nullopt;
  return say("the alphabet {text} is read as its {letters}; the names are {names}",
             quote(alphabet.name()), counted(alphabet.size(), Noun::letter),
             listed(Alphabet::names()));
}

Request on_board(Request request, std::size_t board) {
  const Clues clues = clues_on(request.wide_rows, board, request.game.alphabet);
  request.clues.insert(request.clues.begin(), clues.begin(), clues.end());
  request.wide_rows.clear();
  request.game.boards = 1;
  return request;
}

void resolve_boards(const Arguments& typed, Request& request) {
  if (typed.board) {
    const std::size_t number = whole_number("--board", *typed.board, 1);
    if (number > request.game.boards) {
      fail(ErrorCode::bad_board_count, "there is no board {number}: the game has {boards}", number,
           counted(request.game.boards, Noun::board));
    }
    request = on_board(std::move(request), number - 1);
  }
  if (request.game.boards == 1) return;
  // A habit from games of one board must not bar these.
  if (typed.from_settings.contains("hard")) request.switches.hard = false;
  if (typed.from_settings.contains("strategy") && request.strategy == Strategy::optimal) {
    request.strategy = Strategy::best;
  }
  const std::pair<bool, Message> single[] = {
      {request.verb == Verb::review, phrase("a review")},
      {request.switches.hard, phrase("hard mode")},
      {request.strategy == Strategy::optimal, phrase("the optimal strategy")},
      {request.tree.has_value(), "--tree"}};
  for (const auto& [is_asked, what] : single) {
    if (is_asked) fail(ErrorCode::one_board_only, "{what} is for games of one board", what);
  }
}

void resolve_solving(const Arguments& typed, Request& request) {
  if (typed.strategy) request.strategy = strategy_named(*typed.strategy);
  if (typed.opener) request.opening = word_series("--opener", *typed.opener, request.game.alphabet);
  if (typed.compare) {
    request.compare = word_series("--compare", *typed.compare, request.game.alphabet);
  }
  if (typed.compare && (typed.opener || typed.switches.worst)) {
    fail(ErrorCode::usage,
         "--compare names the guesses to rank, so it goes with neither --opener nor --worst");
  }
  if (typed.weights && typed.switches.uniform) {
    fail(ErrorCode::usage, "--weights and --uniform disagree: give one of them");
  }
  if (typed.top) request.top = whole_number("--top", *typed.top, 1);
  if (typed.time) request.time = time_budget(*typed.time);
  if (typed.seed) request.seed = whole_number("--seed", *typed.seed, 0);
  if (typed.game_count) request.game_count = whole_number("--games", *typed.game_count, 1);
  constexpr std::size_t most_games = 1'000'000;
  if (request.game_count > most_games) {
    fail(ErrorCode::usage, "--games takes at most {most}", grouped(most_games));
  }
  request.tree = typed.tree;
}

bool wants_color(const Arguments& typed) {
  if (typed.color.value_or("auto") != "auto") return typed.color == "always";
  return environment("NO_COLOR").empty() && !environment("TERM").empty() &&
         environment("TERM") != "dumb" && isatty(STDOUT_FILENO) != 0;
}

}  // namespace

Request resolve(const Arguments& typed, NoteSink on_note) {
  Request request{.verb = typed.command->verb, .switches = typed.switches};
  const std::vector<Message> readers = readers_of_input(typed);
  if (readers.size() > 1) {
    fail(ErrorCode::usage, "only one of {readers} can read standard input: put the rest in a file",
         listed(readers));
  }
  refuse_overwriting(typed);
  request.input_is_free = readers.empty();
  request.color = wants_color(typed) && !typed.switches.json;
  if (typed.threads) {
    request.threads = static_cast<unsigned>(
        std::min<std::uint64_t>(whole_number("--threads", *typed.threads, 1), 1U << 16));
  }
  if (typed.max_count) request.max_count = max_count(*typed.max_count);
  if (typed.flavor) request.flavor = flavor_named(*typed.flavor);
  resolve_game(typed, request);
  resolve_solving(typed, request);

  request.list_options.alphabet = request.game.alphabet;
  request.list_options.split = typed.switches.split;
  request.list_options.weight_column = typed.weight_column.value_or("");
  request.list_options.word_column = typed.word_column.value_or("");
  if (typed.header) request.list_options.has_header = typed.header == "yes";
  if (typed.format) request.list_options.format = format_named(*typed.format);
  request.list_options.encoding = typed.encoding.value_or("");
  if (!typed.switches.no_messages) request.list_options.on_note = std::move(on_note);
  for (const auto& note : {note_on_letters(typed), note_on_alphabet(request.game.alphabet)}) {
    if (note && request.list_options.on_note) request.list_options.on_note(*note);
  }

  read_clues(typed, request);
  request.names_tries = typed.tries.has_value();
  if (typed.tries) request.game.tries = whole_number("--tries", *typed.tries, 1);
  if (request.game.tries > tries_limit) {
    fail(ErrorCode::usage, "--tries takes at most {most}, not {tries}", tries_limit,
         request.game.tries);
  }
  resolve_boards(typed, request);
  resolve_lists(typed, request);
  request.names_language = typed.has_own("lang");
  if (request.verb == Verb::assist) {
    request.resumed = typed.resumed;
    request.setup_options = setup_options(typed);
    request.setup_options["game"] = {std::string(request.game.name)};
    if (request.switches.hard) request.setup_options["hard"] = {};
    if (request.game.boards > 1) {
      request.setup_options["boards"] = {std::to_string(request.game.boards)};
    }
  }
  return request;
}

std::vector<Request> Request::each_open_board() const {
  if (game.boards == 1) return {*this};
  std::vector<Request> requests;
  for (std::size_t index = 0; index < game.boards; ++index) {
    if (!is_open(wide_rows, index)) continue;
    requests.push_back(on_board(*this, index));
    requests.back().board = index;
    // A list's notes are the same for every board.
    if (requests.size() > 1) requests.back().list_options.on_note = nullptr;
  }
  return requests;
}

void Request::refuse_operands() const {
  if (operands.empty()) return;
  fail(ErrorCode::usage, "{text} is not a clue; {hint}", quote(operands.front()),
       hint_for_clue(operands.front(), game.alphabet)
           .value_or(phrase(
               "a row looks like SIGNAL:200210, a word list goes after --dict, and a pattern "
               "with ? needs quotes")));
}

}  // namespace sutomgrep::cli
