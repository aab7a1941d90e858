#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>

#include "cli/commands/commands.hpp"
#include "cli/commands/player_commands.hpp"
#include "cli/commands/setup.hpp"
#include "cli/commands/thinking.hpp"
#include "cli/screen/advice.hpp"
#include "cli/screen/grid.hpp"
#include "cli/screen/prompt.hpp"
#include "cli/screen/remedy.hpp"
#include "sutomgrep/session.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

Entry secret_for(const Setup& setup, const Clues& clues, std::uint64_t seed) {
  try {
    return draw_secret(setup, clues, seed);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::nothing_fits) throw;
    fail(ErrorCode::nothing_fits, "{problem}: change --length, --first or --game",
         message_of(error));
  }
}

class Round {
 public:
  Round(const Request& request, std::uint64_t seed, Output& out)
      : request_(request),
        session_(load_setup_less_excluded(request)),
        seed_(seed),
        secret_(secret_for(session_.setup(), request.clues, seed)),
        given_(board_of(request.game, secret_.word)),
        out_(out) {
    // A player who asked for a first letter knows it, whatever the game.
    std::ranges::copy_if(request.clues, std::back_inserter(given_),
                         [](const Clue& clue) { return clue.kind() == Clue::Kind::first; });
    session_.start(given_);
  }

  void play() {
    Prompt prompt(out_, request_.switches.json);
    announce();
    while (!is_over()) {
      try {
        const auto line = prompt.ask(
            say("Try {number}/{tries}> ", session_.rows().size() + 1, request_.game.tries));
        const std::optional<Action> action = line ? action_in(*line) : Action::quit;
        if (action == Action::quit) break;
        if (action == Action::hint || action == Action::help) {
          hint();
        } else if (!line->empty()) {
          guess(session_.legal_guess(*line));
        }
      } catch (const Error& error) {
        report(error_json(error),
               paragraph(say("Refused, at no cost: {problem}.", with_remedy(error))));
      }
    }
    finish();
  }

 private:
  [[nodiscard]] bool is_over() const { return session_.is_won() || session_.is_lost(); }

  /// A word that can be played is a guess, unless a colon comes before it.
  [[nodiscard]] std::optional<Action> action_in(std::string_view line) const {
    if (line == "?") return Action::hint;
    if (line.starts_with(':')) return action_named(line.substr(1));
    return is_playable(session_, line) ? std::nullopt : action_named(line);
  }

  void report(const Json& object, const std::string& text) {
    if (request_.switches.json) {
      out_.json(object);
    } else {
      out_.write(text);
    }
  }

  void announce() {
    const std::size_t length = secret_.word.size();
    Json board{{"game", request_.game.name}, {"seed", seed_}, {"length", length}};
    if (given_.size() > 1) board["first"] = secret_.word.substr(0, 1);
    report(board, fmt::format("{}{}\n\n{}\n",
                              paragraph(say("Find the word of {letters} in {tries}: {legend}.",
                                            counted(length, Noun::letter),
                                            counted(request_.game.tries, Noun::attempt),
                                            phrase("[A] placed, (A) misplaced, A absent"))),
                              say("Type ? for a hint, or quit."), draw_open_row(given_, length)));
  }

  void guess(const Word& word) {
    const Row row{word, score(secret_.word, word)};
    session_.play(row);
    std::string screen = '\n' + draw_grid(request_, session_.rows());
    if (!is_over()) {
      screen += draw_open_row(session_.clues(), word.size()) + '\n' +
                draw_keyboard(request_, session_.rows());
    }
    report({{"guess", word}, {"marks", to_string(row.marks)}}, screen + '\n');
  }

  void hint() {
    const Advice advice = session_.advise(1, Thinking(request_).options());
    const std::size_t left = session_.position().candidates.size();
    report(advice_json(advice, session_.position()),
           paragraph(plural(left, "{count} word left. Try {guess}.",
                            "{count} words left. Try {guess}.", grouped(left),
                            advice.suggestions.front().word)
                         .text()));
  }

  void finish() {
    const Position start = position_after(session_.setup(), given_);
    const std::vector<Row> par =
        solve(start, {&secret_.word, 1}, Thinking(request_).options()).front();
    std::vector<Message> guesses;
    guesses.reserve(par.size());
    for (const Row& row : par) guesses.emplace_back(row.guess);
    const std::string share = session_.share_text();
    Json result{{"secret", secret_.word},
                {"won", session_.is_won()},
                {"par", par.size()},
                {"share", share}};
    add_to_json(session_.rows(), result);
    const std::string verdict =
        session_.is_won() ? say("Won in {tries}! The word was {secret}.",
                                counted(session_.rows().size(), Noun::attempt), secret_.spelling)
                          : say("Lost. The word was {secret}.", secret_.spelling);
    report(result, fmt::format("{}\n\n{}\n{}{}\n", verdict, share,
                               paragraph(say("The solver's par is {tries}: {guesses}", par.size(),
                                             Message::joined(guesses, " "))),
                               say("--seed {seed} draws this word again.", seed_)));
  }

  const Request& request_;
  Session session_;
  std::uint64_t seed_;
  Entry secret_;
  Clues given_;
  Output& out_;
};

}  // namespace

int run_play(const Request& request, Output& out) {
  if (!request.operands.empty()) {
    fail(ErrorCode::usage, "play takes no argument such as {text}: it draws its own secret",
         quote(request.operands[0]));
  }
  Round(request, request.seed ? *request.seed : std::random_device()(), out).play();
  return found;
}

}  // namespace sutomgrep::cli
