#include "cli/solving.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "cli/console.hpp"
#include "compile/compile.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

std::atomic<bool> interrupted = false;

void on_interrupt(int /*signal*/) { interrupted = true; }

constexpr std::string_view clear_line = "\r\x1b[K";

}  // namespace

void Thinking::show(const Progress& progress) const {
  std::string text = boards_ > 1 ? fmt::format("board {}/{}, ", board_, boards_) : "";
  text += progress.lower_bound > 0 ? "proving" : "thinking";
  if (progress.to_do > 0) text += fmt::format(": {}/{}", progress.done, progress.to_do);
  if (progress.best_tries) text += fmt::format(", best {:.4f}", *progress.best_tries);
  if (progress.lower_bound > 0) text += fmt::format(", at least {:.4f}", progress.lower_bound);
  write_aside(fmt::format("{}{}{}", clear_line, text,
                          options_.interrupted != nullptr ? " (Ctrl-C settles)" : ""));
  has_shown_ = true;
}

Lexicon load_weights(const Request& request) {
  const ListSource source = list_named(request.typed.weights.value_or(""));
  const bool is_shared =
      request.typed.dict == "-" || request.typed.answers == "-" || request.reads_player();
  if (request.typed.weights == "-" && is_shared) {
    fail("standard input is needed for something else: put the list of --weights in a file");
  }
  Lexicon weights(source, request.list_options);
  if (!weights.has_weights()) {
    fail("--weights {} has no column of weights: give a table of words and counts, or fr or en",
         quote(source.name));
  }
  return weights;
}

void note_equal_weights(const Request& request, const Setup& setup) {
  if (setup.answers.has_weights() || setup.uniform || request.typed.json || !user_reads_errors()) {
    return;
  }
  tell(
      fmt::format("all the words of this list weigh the same; --weights {} favours the common ones",
                  setup.game.language == Language::french ? "fr" : "en"));
}

Setup load_setup(const Request& request) {
  const Arguments& typed = request.typed;
  if ((typed.dict == "-" || typed.answers == "-") &&
      (request.reads_player() || typed.share == "-")) {
    fail("this command needs standard input for itself: put the word list in a file");
  }
  // Only the answers' weights matter, so two plausible columns elsewhere stop nothing.
  const auto load = [&](const ListSource& source, bool is_answers) {
    ListOptions options = request.list_options;
    options.ignore_weights = typed.uniform || typed.weights || !is_answers;
    return Lexicon(source, options);
  };
  const bool has_own_answers = typed.answers && typed.answers != typed.dict;
  Setup setup(request.game());
  setup.guesses = load(request.dictionary(), !has_own_answers);
  setup.answers = has_own_answers ? load(request.answer_list(), true) : setup.guesses;
  if (typed.weights) {
    setup.answers = setup.answers.weighed_by(load_weights(request));
    if (!has_own_answers) setup.guesses = setup.answers;
  }
  setup.hard = request.hard;
  setup.uniform = typed.uniform;
  // These commands make their own clues, so the excluded words leave their lists instead.
  if (const Verb verb = typed.command->verb;
      verb == Verb::solve || verb == Verb::review || verb == Verb::play) {
    for (const Clue& clue : request.clues) {
      setup.struck.insert(setup.struck.end(), clue.excluded().begin(), clue.excluded().end());
    }
  }
  return setup;
}

Clues clues_with_opener(const Request& request) {
  Clues clues = request.clues;
  const std::optional<Constraints> known = try_compile(clues);
  const std::vector<Word>& named = request.opening.empty() ? request.compare : request.opening;
  if (named.empty() || !known) return clues;
  for (Clue& clue : board_of(request.game(), named.front())) {
    const bool is_open = clue.kind() == Clue::Kind::length ? known->min_length < known->max_length
                                                           : !known->first_letter();
    if (is_open) clues.push_back(std::move(clue));
  }
  return clues;
}

void check_is_answer(const Setup& setup, const Word& secret) {
  if (std::ranges::count(setup.struck, secret) > 0) {
    fail("the secret {} is among the words of --exclude", secret);
  }
  if (setup.answers.contains(secret)) return;
  fail(
      "the secret {} is not in the list of answers: check its spelling and --game, or give a list "
      "that has it with --dict or --answers",
      secret);
}

void note_unusual_board(const Request& request, const Position& position) {
  const Game& game = request.game();
  const Word& word = position.candidates.front().word;
  if (!game.gives_first_letter || game.has_board(word.size(), word.front())) return;
  tell(fmt::format("{} sets no board of {} starting with {}, but its rules apply; see --game",
                   game.name, counted(word.size(), "letter"), word.front()));
}

Thinking::Thinking(const Request& request, std::size_t boards) : boards_(boards) {
  options_.threads = request.threads;
  options_.strategy = request.strategy;
  if (!request.opening.empty()) {
    options_.opener = request.opening.front();
    options_.after_opener.assign(request.opening.begin() + 1, request.opening.end());
  }
  options_.compare = request.compare;
  // A command's time runs from its start, and a conversation's from each question.
  const Verb verb = request.typed.command->verb;
  if (request.time) {
    options_.deadline =
        (verb == Verb::assist || verb == Verb::play ? started_ : request.started) + *request.time;
  }
  if (user_reads_errors()) {
    options_.on_progress = [this](const Progress& progress) { show(progress); };
  }
  // With any other strategy, Ctrl-C ends the program.
  if (options_.strategy != Strategy::optimal) return;

  interrupted = false;
  options_.interrupted = &interrupted;
  struct sigaction action {};
  action.sa_handler = on_interrupt;
  action.sa_flags =
      static_cast<int>(SA_RESETHAND | SA_RESTART);  // A second Ctrl-C ends the program.
  sigaction(SIGINT, &action, &usual_action_);
}

Thinking::~Thinking() {
  if (options_.interrupted != nullptr) sigaction(SIGINT, &usual_action_, nullptr);
  if (has_shown_) write_aside(clear_line);
}

SolveOptions Thinking::next_board() {
  ++board_;
  const auto now = std::chrono::steady_clock::now();
  if (options_.on_progress && now - started_ > std::chrono::milliseconds(500)) show({});
  // Once is enough for the little more work that the solver allows itself after a stop.
  if (was_interrupted()) options_.deadline = started_;
  SolveOptions options = options_;
  if (options.deadline > now && boards_ > 1) {
    // Each board may run on after its deadline, and the later ones still have to be loaded.
    const auto share = (*options.deadline - now) / static_cast<int>(boards_ - board_ + 1);
    options.deadline = now + share * 3 / 4 - solver_overtime;
  }
  return options;
}

bool Thinking::was_interrupted() const {
  return options_.interrupted != nullptr && *options_.interrupted;
}

bool Thinking::is_overdue() const {
  constexpr std::chrono::milliseconds patience{150};
  return was_interrupted() ||
         (options_.deadline && std::chrono::steady_clock::now() > *options_.deadline + patience);
}

}  // namespace sutomgrep::cli
