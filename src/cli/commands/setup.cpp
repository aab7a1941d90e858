#include "cli/commands/setup.hpp"

#include <nlohmann/json.hpp>

#include "cli/options/values.hpp"
#include "cli/screen/advice.hpp"
#include "cli/screen/diagnosis.hpp"
#include "cli/screen/remedy.hpp"
#include "sutomgrep/board.hpp"
#include "sutomgrep/wide_rows.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {

Lexicon load_weights(const ListSource& source, const ListOptions& options) {
  Lexicon weights(source, options);
  if (!weights.has_weights()) {
    fail(ErrorCode::usage,
         "--weights {list} has no column of weights: give a table of words and counts, or fr or en",
         quote(source.name));
  }
  return weights;
}

void note_on_built_in_list(const Request& request) {
  if (request.lists.lacks_list && !request.switches.no_messages) {
    return tell(
        say("no list is built in for this alphabet, so {list} stands in; give yours with --dict",
            name_of(request.lists.dictionary)));
  }
  if (!request.may_be_wordle || !std::holds_alternative<Language>(request.lists.dictionary.from) ||
      request.lists.names_dictionary || request.lists.answers || request.switches.no_messages) {
    return;
  }
  tell(say("no game is named, so the list is French; for English words, add --game wordle"));
}

Setup load_setup(const Request& request) {
  note_on_built_in_list(request);
  // Only the answers' weights matter, so two plausible columns elsewhere stop nothing.
  const auto load = [&](const ListSource& source, bool is_answers) {
    ListOptions options = request.lists.options;
    options.ignore_weights = request.switches.uniform || request.lists.weights || !is_answers;
    return Lexicon(source, options);
  };
  Setup setup(request.game);
  // The built-in words are no guesses in a game of another alphabet, unless they are asked for.
  const bool has_one_list =
      !request.lists.answers ||
      (!request.game.alphabet.is_a_to_z() && !request.lists.names_dictionary &&
       std::holds_alternative<Language>(request.lists.dictionary.from));
  setup.guesses =
      load(has_one_list ? request.lists.answer_list() : request.lists.dictionary, has_one_list);
  setup.answers = has_one_list ? setup.guesses : load(*request.lists.answers, true);
  if (request.lists.weights) {
    setup.answers =
        setup.answers.weighed_by(load_weights(*request.lists.weights, request.lists.options));
    if (has_one_list) setup.guesses = setup.answers;
  }
  setup.hard = request.switches.hard;
  setup.uniform = request.switches.uniform;
  return setup;
}

Setup load_setup_less_excluded(const Request& request) {
  Setup setup = load_setup(request);
  for (const Clue& clue : request.clues) {
    setup.struck.insert(setup.struck.end(), clue.excluded().begin(), clue.excluded().end());
  }
  return setup;
}

Clues clues_with_opener(const Request& request) {
  const std::vector<Word>& named =
      request.solving.opening.empty() ? request.solving.compare : request.solving.opening;
  return named.empty() ? request.clues : with_board_of(request.game, request.clues, named.front());
}

void note_equal_weights(const Request& request, const Setup& setup) {
  if (setup.answers.has_weights() || setup.uniform || request.switches.json ||
      !user_reads_errors()) {
    return;
  }
  tell(say("all the words of this list weigh the same; --weights {list} favours the common ones",
           setup.game.alphabet.is_a_to_z() ? name_of(ListSource::built_in(setup.game.language))
                                           : say("FILE")));
}

void note_unusual_board(const Game& game, const Position& position) {
  const Board board = Board::of(game, position.candidates.front().word);
  if (board.first().empty() || board.is_set_by(game)) return;
  tell(say(
      "{game} sets no board of {letters} starting with {first}, but its rules apply; see --game",
      game.name, counted(board.length(), Noun::letter), board.first()));
}

bool report_if_all_won(const Request& request) {
  for (std::size_t board = 0; board < request.game.boards; ++board) {
    if (is_open(request.wide_rows, board)) return false;
  }
  if (!request.switches.no_messages && !request.switches.quiet) tell(say("every board is won"));
  return true;
}

int report_dead_end(const Request& request, const Session& session, Output& out) {
  int status = nothing_fits;
  Json object = advice_json({}, session);
  add_to_json(session.diagnosis(), object);
  for (const std::size_t board : session.open_boards()) {
    if (!session.position(board).candidates.empty()) continue;
    const std::optional<Contradiction> contradiction = contradiction_in(session.clues(board));
    tell(about_board(
        board, contradiction ? with_remedy(*contradiction) : say("no answer fits these clues")));
    if (!contradiction) continue;
    object.update(error_json(*contradiction));
    status = trouble;
  }
  if (request.switches.json) out.json(object);
  write_aside(describe(session.diagnosis(), request));
  return status;
}

int report_nothing_fits(const Request& request, const Setup& setup, const Clues& clues,
                        Output& out) {
  const std::optional<Contradiction> contradiction = contradiction_in(clues);
  const Diagnosis diagnosis = diagnose(setup, clues);
  if (request.switches.json) {
    Json object{{"candidates", 0}, {"proven", false}, {"suggestions", Json::array()}};
    object["tries_left"] = Position{.rows = rows_of(clues), .tries = setup.game.tries}.tries_left();
    if (contradiction) object.update(error_json(*contradiction));
    add_to_json(diagnosis, object);
    out.json(naming_board(request.board, object));
  }
  out.flush();
  tell(about_board(request.board, contradiction ? with_remedy(*contradiction)
                                                : say("no answer fits these clues")));
  write_aside(describe(diagnosis, request));
  return contradiction ? trouble : nothing_fits;
}

}  // namespace sutomgrep::cli
