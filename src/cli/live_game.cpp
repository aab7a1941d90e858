#include "cli/live_game.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "cli/regex_report.hpp"
#include "cli/solving.hpp"
#include "compile/compile.hpp"
#include "compile/match_hints.hpp"
#include "game/referee.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {

LiveGame::LiveGame(const Request& request, Setup setup)
    : request_(request), setup_(std::move(setup)) {
  Clues board = request.clues;
  std::erase_if(board, [](const Clue& clue) { return clue.kind() == Clue::Kind::row; });
  const std::vector<Row> rows = rows_of(request.clues);
  if (!rows.empty()) {
    for (Clue& clue : board_of(setup_.game, rows.front().guess)) board.push_back(std::move(clue));
  }
  if (boards(setup_.game, board).size() != 1) return;
  start(board);
  for (const Row& row : rows) move(row);
}

void LiveGame::start(const Clues& board) {
  const std::vector<Clues> possible = boards(setup_.game, board);
  if (possible.size() != 1) {
    fail("the board needs one length{}",
         setup_.game.gives_first_letter ? " and a first letter" : "");
  }
  State next{.clues = possible.front()};
  // Each repair must keep the board, so it goes first, in clues of its own.
  const Constraints known = compile_with_hints(next.clues);
  const Clues given = board_of(setup_.game, Word(known.max_length, first_of(known.allowed[0])));
  std::erase_if(next.clues, [&](const Clue& clue) { return std::ranges::count(given, clue) > 0; });
  next.clues.insert(next.clues.begin(), given.begin(), given.end());
  // Excluded words stay out of every game of a run.
  for (const Clue& clue : request_.clues) {
    const bool is_missing = std::ranges::count(next.clues, clue) == 0;
    if (clue.kind() == Clue::Kind::exclude && is_missing) next.clues.push_back(clue);
  }
  next.board_clues = given.size();
  next.length = known.max_length;
  if (has_started()) next.struck = state().struck;
  enter(std::move(next));
  states_.erase(states_.begin(), states_.end() - 1);
}

void LiveGame::move(const Row& row) {
  const Clue clue = Clue::row(row);
  const Word& guess = clue.letters();
  if (is_won()) fail("the game is won: undo the last row, or start a new game");
  if (guess.size() != length()) {
    fail("{} has {}, and the board has {}", guess, counted(guess.size(), "letter"), length());
  }
  if (const char first = placed_letter(clues(), 0);
      setup_.game.gives_first_letter && guess[0] != first) {
    fail("every guess starts with {} in this game, and {} does not", first, guess);
  }
  State next = state();
  next.clues.push_back(clue);
  enter(std::move(next));
}

void LiveGame::strike(const Word& word) {
  if (std::ranges::count(state().struck, word) > 0) fail("{} is struck already", word);
  if (!setup_.guesses.contains(word) && !setup_.answers.contains(word)) {
    fail("{} is not in the list", word);
  }
  State next = state();
  next.struck.push_back(word);
  enter(std::move(next));
}

void LiveGame::fix(std::size_t number) {
  const std::vector<Repair>& repairs = diagnosis().repairs;
  if (repairs.empty()) fail("there is no repair on offer");
  if (number < 1 || number > repairs.size()) fail("there is no repair number {}", number);
  State next = state();
  next.clues = repairs[number - 1].applied_to(next.clues);
  enter(std::move(next));
}

void LiveGame::undo() {
  if (states_.size() < 2) fail("there is nothing to undo");
  states_.pop_back();
}

bool LiveGame::is_won() const {
  return !position().rows.empty() && position().rows.back().wins() && try_compile(clues());
}

Advice LiveGame::advice(std::size_t top) const {
  if (position().candidates.empty() || is_won()) return {};
  return suggest(position(), top, Thinking(request_).options());
}

RegexOptions LiveGame::regex_options(Flavor flavor) const {
  RegexOptions options = cli::regex_options(request_, flavor);
  options.list_options.on_note = nullptr;  // They were told when the list was loaded.
  return options;
}

Regex LiveGame::regex(Flavor flavor) const {
  Clues all = clues();
  // Only a regex that is written for one list can leave out some of its words.
  if ((flavor == Flavor::short_form || flavor == Flavor::pipe) && !state().struck.empty()) {
    all.push_back(Clue::exclude(state().struck, "struck"));
  }
  return write_regex(all, regex_options(flavor));
}

std::string LiveGame::command() const {
  const Arguments& typed = request_.typed;
  std::string command = "sutomgrep";
  if (request_.named_game != nullptr) command += fmt::format(" --game {}", setup_.game.name);
  // With the list named, the command also works where standard input is a pipe.
  const std::string built_in = setup_.game.language == Language::french ? "fr" : "en";
  command += " --dict " + shell_quote(typed.answers.value_or(typed.dict.value_or(built_in)));
  if (typed.split) command += " --split";
  for (const Clue& clue : clues()) command += ' ' + to_string(clue);
  if (state().struck.empty()) return command;
  command += " --normalize | grep -vx";
  for (const Word& word : state().struck) command += " -e " + word;
  return command;
}

const LiveGame::State& LiveGame::state() const {
  if (!has_started()) fail("there is no game yet: start one with its length and first letter");
  return states_.back();
}

void LiveGame::enter(State next) {
  setup_.struck = next.struck;
  next.position = try_compile(next.clues)
                      ? position_after(setup_, next.clues)
                      : Position{.rows = rows_of(next.clues), .tries = setup_.game.tries};
  next.diagnosis = next.position.candidates.empty() ? diagnose(setup_, next.clues) : Diagnosis();
  std::erase_if(next.diagnosis.repairs,
                [&](const Repair& repair) { return repair.clue < next.board_clues; });
  // A bot may play for days, and each state holds a whole board.
  constexpr std::size_t most_undos = 32;
  if (states_.size() > most_undos) states_.erase(states_.begin());
  states_.push_back(std::move(next));
}

}  // namespace sutomgrep::cli
