#include "cli/commands/setup.hpp"

#include <nlohmann/json.hpp>

#include "cli/options/values.hpp"
#include "cli/screen/diagnosis.hpp"
#include "cli/screen/remedy.hpp"
#include "sutomgrep/board.hpp"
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

void note_if_wordle(const Request& request) {
  if (!request.may_be_wordle || !std::holds_alternative<Language>(request.dictionary.from) ||
      request.names_dictionary || request.answers || request.switches.no_messages) {
    return;
  }
  tell(say("no game is named, so the list is French; for English words, add --game wordle"));
}

Setup load_setup(const Request& request) {
  note_if_wordle(request);
  // Only the answers' weights matter, so two plausible columns elsewhere stop nothing.
  const auto load = [&](const ListSource& source, bool is_answers) {
    ListOptions options = request.list_options;
    options.ignore_weights = request.switches.uniform || request.weights || !is_answers;
    return Lexicon(source, options);
  };
  Setup setup(request.game);
  setup.guesses = load(request.dictionary, !request.answers);
  setup.answers = request.answers ? load(*request.answers, true) : setup.guesses;
  if (request.weights) {
    setup.answers = setup.answers.weighed_by(load_weights(*request.weights, request.list_options));
    if (!request.answers) setup.guesses = setup.answers;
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
  const std::vector<Word>& named = request.opening.empty() ? request.compare : request.opening;
  return named.empty() ? request.clues : with_board_of(request.game, request.clues, named.front());
}

void note_equal_weights(const Request& request, const Setup& setup) {
  if (setup.answers.has_weights() || setup.uniform || request.switches.json ||
      !user_reads_errors()) {
    return;
  }
  tell(say("all the words of this list weigh the same; --weights {list} favours the common ones",
           name_of(ListSource::built_in(setup.game.language))));
}

void note_unusual_board(const Game& game, const Position& position) {
  const Board board = Board::of(game, position.candidates.front().word);
  if (board.first().empty() || board.is_set_by(game)) return;
  tell(say(
      "{game} sets no board of {letters} starting with {first}, but its rules apply; see --game",
      game.name, counted(board.length(), Noun::letter), board.first()));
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
    out.json(object);
  }
  out.flush();
  tell(contradiction ? with_remedy(*contradiction) : say("no answer fits these clues"));
  write_aside(describe(diagnosis, request));
  return contradiction ? trouble : nothing_fits;
}

}  // namespace sutomgrep::cli
