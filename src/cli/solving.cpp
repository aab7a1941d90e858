#include "cli/solving.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "cli/console.hpp"
#include "compile/compile.hpp"
#include "text/prose.hpp"

namespace sutomgrep::cli {
namespace {

std::atomic<bool> interrupted = false;

void on_interrupt(int /*signal*/) { interrupted = true; }

constexpr std::string_view clear_line = "\r\x1b[K";

void show_progress(const Progress& progress) {
  const std::string best =
      progress.best_tries ? fmt::format(", best {:.4f}", *progress.best_tries) : "";
  write_aside(fmt::format("{}proving: {}/{}{}, at least {:.4f} (Ctrl-C settles)", clear_line,
                          progress.done, progress.to_do, best, progress.lower_bound));
}

}  // namespace

Setup load_setup(const Request& request) {
  const Arguments& typed = request.typed;
  if ((typed.dict == "-" || typed.answers == "-") &&
      (request.reads_player() || typed.share == "-")) {
    fail("this command needs standard input for itself: put the word list in a file");
  }
  // Only the answers' weights matter, so two plausible columns elsewhere stop nothing.
  const auto load = [&](const ListSource& source, bool is_answers) {
    ListOptions options = request.list_options;
    options.ignore_weights = typed.uniform || !is_answers;
    return Lexicon(source, options);
  };
  const bool has_own_answers = typed.answers && typed.answers != typed.dict;
  Setup setup(request.game());
  setup.guesses = load(request.dictionary(), !has_own_answers);
  setup.answers = has_own_answers ? load(request.answer_list(), true) : setup.guesses;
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
  if (!request.opener || !known) return clues;
  for (Clue& clue : board_of(request.game(), *request.opener)) {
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

Thinking::Thinking(const Request& request) {
  options_.threads = request.threads;
  options_.strategy = request.strategy;
  options_.opener = request.opener;
  if (request.time) options_.deadline = std::chrono::steady_clock::now() + *request.time;
  if (options_.strategy != Strategy::optimal) return;

  interrupted = false;
  options_.interrupted = &interrupted;
  struct sigaction action {};
  action.sa_handler = on_interrupt;
  action.sa_flags =
      static_cast<int>(SA_RESETHAND | SA_RESTART);  // A second Ctrl-C ends the program.
  sigaction(SIGINT, &action, &usual_action_);
  shows_progress_ = user_reads_errors();
  if (shows_progress_) options_.on_progress = show_progress;
}

Thinking::~Thinking() {
  if (options_.interrupted != nullptr) sigaction(SIGINT, &usual_action_, nullptr);
  if (shows_progress_) write_aside(clear_line);
}

SolveOptions Thinking::options(std::size_t boards_left) const {
  SolveOptions options = options_;
  if (options.deadline) {
    const auto now = std::chrono::steady_clock::now();
    options.deadline = now + (*options.deadline - now) / static_cast<int>(boards_left);
  }
  return options;
}

}  // namespace sutomgrep::cli
