#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>

#include "base/fail.hpp"
#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/grid.hpp"
#include "cli/prompt.hpp"
#include "cli/solving.hpp"
#include "coach/word_finder.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

Entry draw_secret(const Setup& setup, const Clues& clues, std::uint64_t seed) {
  std::vector<Entry> words;
  for (const Clues& board : boards(setup.game, clues)) {
    std::ranges::move(candidates(setup, board), std::back_inserter(words));
  }
  if (words.empty()) {
    fail("no answer is on such a board of {}: change --length, --first or --game", setup.game.name);
  }
  // The standard's distributions differ between libraries; its engines do not.
  const std::uint64_t bits = std::mt19937_64(seed)();
  double point = static_cast<double>(bits >> 11) * 0x1p-53 * total_weight(words);
  for (const Entry& entry : words) {
    if ((point -= entry.weight) < 0) return entry;
  }
  return words[bits % words.size()];
}

class Round {
 public:
  Round(const Request& request, std::uint64_t seed, Output& out)
      : request_(request),
        setup_(load_setup(request)),
        seed_(seed),
        secret_(draw_secret(setup_, request.clues, seed)),
        clues_(board_of(setup_.game, secret_.word)),
        out_(out) {
    if (!setup_.game.gives_first_letter && !request.typed.first.empty()) {
      clues_.push_back(Clue::first(secret_.word.substr(0, 1)));
    }
    board_ = clues_;
  }

  void play() {
    Prompt prompt(out_, request_.typed.json);
    announce();
    while (rows_.size() < setup_.game.tries && !is_won()) {
      try {
        const auto line =
            prompt.ask(fmt::format("Try {}/{}> ", rows_.size() + 1, setup_.game.tries));
        if (!line || is_command(*line, "QUIT")) break;
        if (*line == "?" || is_command(*line, "HINT")) {
          hint();
        } else if (!line->empty()) {
          guess(parse_word(*line));
        }
      } catch (const Error& error) {
        report({{"error", error.what()}},
               wrapped(fmt::format("Refused, at no cost: {}.", error.what())));
      }
    }
    finish();
  }

 private:
  [[nodiscard]] bool is_won() const { return !rows_.empty() && rows_.back().wins(); }

  /// On a board of four letters, QUIT and HINT are guesses.
  [[nodiscard]] bool is_command(std::string_view line, std::string_view name) const {
    return fold(line) == name && name.size() != secret_.word.size();
  }

  void report(const Json& object, const std::string& text) {
    if (request_.typed.json) {
      out_.json(object);
    } else {
      out_.write(text);
    }
  }

  void announce() {
    Json board{{"game", setup_.game.name}, {"seed", seed_}, {"length", secret_.word.size()}};
    if (board_.size() > 1) board["first"] = secret_.word.substr(0, 1);
    report(board,
           fmt::format("Find the word of {} in {} tries: {}.\nType ? for a hint, or quit.\n\n{}\n",
                       counted(secret_.word.size(), "letter"), setup_.game.tries, grid_legend,
                       draw_open_row(clues_, secret_.word.size())));
  }

  void check_is_legal(const Word& word) const {
    if (word.size() != secret_.word.size()) {
      fail("{} has {}, not {}", word, counted(word.size(), "letter"), secret_.word.size());
    }
    if (setup_.game.gives_first_letter && word[0] != secret_.word[0]) {
      fail("every guess starts with {}", secret_.word[0]);
    }
    if (!setup_.guesses.contains(word) && !setup_.answers.contains(word)) {
      fail("{} is not in the list", word);
    }
    if (const auto objection = setup_.hard ? hard_mode_objection(rows_, word) : std::nullopt) {
      fail("in hard mode, {}", *objection);
    }
  }

  void guess(const Word& word) {
    check_is_legal(word);
    const Row& row = rows_.emplace_back(Row{word, score(secret_.word, word)});
    clues_.push_back(Clue::row(row));
    std::string screen = '\n' + draw_grid(request_, rows_);
    if (!is_won() && rows_.size() < setup_.game.tries) {
      screen += draw_open_row(clues_, word.size()) + '\n' + draw_keyboard(request_, rows_);
    }
    report({{"guess", word}, {"marks", to_string(row.marks)}}, screen + '\n');
  }

  void hint() {
    const Position position = position_after(setup_, clues_);
    const Advice advice = suggest(position, 1, Thinking(request_).options());
    report(advice_json(advice, position),
           fmt::format("{} left. Try {}.\n", counted(position.candidates.size(), "word"),
                       advice.suggestions.front().word));
  }

  void finish() {
    const std::vector<Row> par =
        solve(position_after(setup_, board_), {&secret_.word, 1}, Thinking(request_).options())
            .front();
    const std::string share = share_text(setup_.game, rows_, setup_.hard);
    std::string solver_guesses;
    for (const Row& row : par) solver_guesses += ' ' + row.guess;
    Json result{{"secret", secret_.word}, {"won", is_won()}, {"par", par.size()}, {"share", share}};
    add_to_json(rows_, result);
    report(
        result,
        fmt::format(
            "{} The word was {}.\n\n{}\n{}--seed {} draws this word again.\n",
            is_won() ? fmt::format("Won in {}!", counted(rows_.size(), "try", "tries")) : "Lost.",
            secret_.spelling, share,
            wrapped(fmt::format("The solver's par is {}:{}", par.size(), solver_guesses)), seed_));
  }

  const Request& request_;
  Setup setup_;
  std::uint64_t seed_;
  Entry secret_;
  Clues clues_;
  Clues board_;
  Output& out_;
  std::vector<Row> rows_;
};

}  // namespace

int run_play(const Request& request, Output& out) {
  if (!request.operands.empty()) {
    fail("play takes no argument such as {}: it draws its own secret", quote(request.operands[0]));
  }
  const auto& seed = request.typed.seed;
  Round(request, seed ? whole_number("--seed", *seed, 0) : std::random_device()(), out).play();
  return found;
}

}  // namespace sutomgrep::cli
