// The solver's public face: positions in, words out.
#include "sutomgrep/solve.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "solve/proof/optimal.hpp"
#include "solve/shared/information.hpp"
#include "solve/shared/named_guesses.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

class Solver {
 public:
  Solver(const Position& position, const SolveOptions& options)
      : position_(position),
        puzzle_(position),
        options_(options),
        watch_(options),
        named_(puzzle_, position, options) {
    for (unsigned worker = thread_count(options.threads); worker > 0; --worker) {
      workers_.emplace_back(puzzle_, &watch_);
    }
  }

  Advice suggest(std::size_t top) {
    if (top == 0) return {};
    watch_.begin(Watch::Counting::guesses, puzzle_.word_count());
    std::vector<RankedGuess> ranking = named_.opening.empty() && options_.compare.empty()
                                           ? rank_guesses(workers_, root(), options_.strategy, top)
                                           : rank_named_guesses();
    Advice advice;
    if (options_.strategy == Strategy::optimal) prove_ranking(ranking, top, advice);
    const bool looks_ahead =
        options_.strategy == Strategy::best || options_.strategy == Strategy::optimal;
    if (looks_ahead && !ranking[0].outlook) {
      // Only a stop leaves the first guess with no figures. Its games are then played in haste.
      const WordIds opening =
          named_.opening.empty() ? WordIds{ranking[0].split.guess} : named_.opening;
      ranking[0].outlook =
          outlook_of_lines(puzzle_, root(), play_all(workers_, root(), opening, Strategy::best));
    }
    ranking.resize(std::min(top, ranking.size()));
    for (const RankedGuess& ranked : ranking) advice.suggestions.push_back(describe(ranked));
    advice.stopped = options_.strategy == Strategy::optimal ? !advice.proven : watch_.has_stopped();
    return advice;
  }

  Advice suggest_worst(std::size_t top) {
    watch_.begin(Watch::Counting::guesses, puzzle_.word_count());
    std::vector<Split> splits =
        measure_until_stopped(workers_, Secrets(puzzle_, root()), puzzle_.legal_guesses(root()));
    keep_best(puzzle_, options_.strategy, splits, splits.size());
    Advice advice{.stopped = watch_.has_stopped()};
    for (auto split = splits.rbegin(); split != splits.rend() && advice.suggestions.size() < top;
         ++split) {
      advice.suggestions.push_back(describe({*split, std::nullopt}));
    }
    return advice;
  }

  Evaluation evaluate() {
    Evaluation evaluation;
    Lines lines;
    watch_.begin(Watch::Counting::games, puzzle_.answer_count());
    if (options_.strategy == Strategy::optimal) {
      Proof proof = prove_every_line();
      lines = std::move(proof.lines);
      evaluation.proven = proof.proven;
      evaluation.lower_bound = mean(proof.lower_bound.tries_played());
      evaluation.stopped = !proof.proven;
    } else {
      lines = play_all(workers_, root(), first_guesses(), options_.strategy);
      evaluation.stopped = watch_.has_stopped();
    }
    evaluation.games.resize(lines.size());
    for (WordId answer = 0; answer < lines.size(); ++answer) {
      for (const WordId guess : lines[answer]) {
        evaluation.games[puzzle_.list_order(answer)].emplace_back(puzzle_.word(guess));
      }
    }
    return evaluation;
  }

  std::vector<std::vector<Row>> solve(std::span<const Word> secrets) {
    WordIds wanted;
    for (const Word& secret : secrets) {
      wanted.push_back(puzzle_.find(position_.alphabet.parse_word(secret)).value_or(no_word));
      if (wanted.back() >= puzzle_.answer_count()) {
        fail(ErrorCode::not_an_answer, "the secret {word} is not among the candidates",
             quote(secret));
      }
    }
    const Lines lines =
        options_.strategy == Strategy::optimal ? prove_every_line().lines : follow(wanted);
    std::vector<std::vector<Row>> games;
    for (const WordId secret : wanted) {
      std::vector<Row>& rows = games.emplace_back();
      for (const WordId guess : lines[secret]) {
        rows.push_back({Word(puzzle_.word(guess)),
                        score(puzzle_.word(secret), puzzle_.word(guess), position_.alphabet)});
      }
    }
    return games;
  }

 private:
  [[nodiscard]] const Node& root() const { return puzzle_.root(); }
  [[nodiscard]] double mean(Cost cost) const { return static_cast<double>(cost) / root().weight; }

  WordIds first_guesses() {
    return named_.opening.empty() ? WordIds{choose_guess(workers_, root(), options_.strategy)}
                                  : named_.opening;
  }

  [[nodiscard]] WordIds after_opener() const {
    return {named_.opening.begin() + (named_.opening.empty() ? 0 : 1), named_.opening.end()};
  }

  Proof prove_every_line() {
    return prove(workers_, watch_, root(),
                 {{first_guesses().front()}, !named_.opening.empty(), after_opener(), 1, true},
                 options_);
  }

  /// Goes only where some wanted secret leads. The choices there do not depend on which.
  Lines follow(const WordIds& wanted) {
    Lines lines(puzzle_.answer_count());
    std::vector<bool> is_wanted(puzzle_.answer_count());
    for (const WordId secret : wanted) is_wanted[secret] = true;
    watch_.begin(Watch::Counting::guesses, 0);
    for (std::vector<Node> nodes = play_opening(workers_[0], root(), first_guesses(), &lines).nodes;
         !nodes.empty();) {
      const Node node = played_on(std::move(nodes.back()));
      nodes.pop_back();
      if (std::ranges::none_of(node.answers, [&](WordId answer) { return is_wanted[answer]; })) {
        continue;
      }
      const WordId guess = choose_guess(workers_, node, options_.strategy);
      std::ranges::move(play_opening(workers_[0], node, {&guess, 1}, &lines).nodes,
                        std::back_inserter(nodes));
    }
    return lines;
  }

  /// The opening alone, or the guesses to compare.
  std::vector<RankedGuess> rank_named_guesses() {
    const std::vector<WordIds> openings = named_.openings();
    const Secrets secrets(puzzle_, root());
    std::vector<RankedGuess> ranking;
    ranking.reserve(openings.size());
    for (const WordIds& opening : openings) {
      ranking.push_back({workers_[0].measure(secrets, opening[0]), std::nullopt});
    }

    if (options_.strategy == Strategy::best) {
      share_out(workers_, openings.size(), [&](std::size_t index, Splitter& splitter) {
        ranking[index].outlook = look_ahead_from(splitter, root(), openings[index]);
      });
    } else if (options_.strategy != Strategy::optimal && named_.opening.size() != 1) {
      watch_.begin(Watch::Counting::games, openings.size() * puzzle_.answer_count());
      for (std::size_t index = 0; index < openings.size() && !watch_.has_stopped(); ++index) {
        const Lines lines = play_all(workers_, root(), openings[index], options_.strategy);
        if (!watch_.has_stopped()) {
          ranking[index].outlook = outlook_of_lines(puzzle_, root(), lines);
        }
      }
    }
    std::ranges::stable_sort(ranking, {}, [](const RankedGuess& ranked) {
      return ranked.outlook ? ranked.outlook->tries_and_losses() : impossible;
    });
    return ranking;
  }

  /// Puts the guesses that the proof solved first. If it solved none, the estimates stand.
  void prove_ranking(std::vector<RankedGuess>& ranking, std::size_t top, Advice& advice) {
    ProofGoal goal{{}, !named_.opening.empty() || !options_.compare.empty(), after_opener(), top};
    for (const RankedGuess& ranked : ranking) {
      if (ranked.outlook || goal.favourites_only || goal.favourites.empty()) {
        goal.favourites.push_back(ranked.split.guess);
      }
    }
    const Proof proof = prove(workers_, watch_, root(), goal, options_);
    advice.proven = proof.proven;
    advice.lower_bound = mean(proof.lower_bound.tries_played());
    if (proof.ranking.empty()) return;
    const Secrets secrets(puzzle_, root());
    std::vector<RankedGuess> proven;
    proven.reserve(proof.ranking.size());
    for (const auto& [guess, outlook] : proof.ranking) {
      proven.push_back({workers_[0].measure(secrets, guess), outlook});
    }
    for (const RankedGuess& other : ranking) {
      // The others' figures are only estimates, and would pass for exact beside these.
      if (proven.size() < top &&
          std::ranges::count(proof.ranking, other.split.guess, &ProvenGuess::guess) == 0) {
        proven.push_back({other.split, std::nullopt});
      }
    }
    ranking = std::move(proven);
  }

  [[nodiscard]] Suggestion describe(const RankedGuess& ranked) const {
    const Split& split = ranked.split;
    const std::uint64_t whole = uncertainty_of(root().weight);
    Suggestion suggestion{.word = Word(puzzle_.word(split.guess)),
                          .bits = mean(whole - std::min(whole, split.uncertainty)) / one_bit,
                          .expected_left = mean(split.left),
                          .win_chance = mean(split.win),
                          .groups = split.groups,
                          .worst_left = split.largest};
    if (ranked.outlook) {
      suggestion.expected_tries = mean(ranked.outlook->tries_played());
      suggestion.loss_chance = mean(ranked.outlook->lost);
    } else if (root().tries_left == 1) {
      suggestion.loss_chance = mean(root().weight - split.win);
    }
    if (position_.tries_left() == 0) suggestion.loss_chance = position_.rows.back().wins() ? 0 : 1;
    return suggestion;
  }

  const Position& position_;
  Puzzle puzzle_;
  const SolveOptions& options_;
  Watch watch_;
  NamedGuesses named_;
  std::vector<Splitter> workers_;
};

}  // namespace

Advice suggest(const Position& position, std::size_t top, const SolveOptions& options) {
  return Solver(position, options).suggest(top);
}

Advice suggest_worst(const Position& position, std::size_t top, const SolveOptions& options) {
  return Solver(position, options).suggest_worst(top);
}

std::vector<std::vector<Row>> solve(const Position& position, std::span<const Word> secrets,
                                    const SolveOptions& options) {
  return Solver(position, options).solve(secrets);
}

Evaluation evaluate(const Position& position, const SolveOptions& options) {
  return Solver(position, options).evaluate();
}

}  // namespace sutomgrep
