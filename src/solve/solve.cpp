// The solver's public face: positions in, words out.
#include "sutomgrep/solve.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "solve/information.hpp"
#include "solve/optimal.hpp"
#include "sutomgrep/game.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

class Solver {
 public:
  Solver(const Position& position, const SolveOptions& options)
      : board_(position), options_(options) {
    for (unsigned worker = thread_count(options.threads); worker > 0; --worker) {
      crew_.emplace_back(board_);
    }
    if (!options.opener) return;
    opener_ = board_.find(*options.opener);
    if (!opener_) {
      fail("the opener {} is not a legal guess here: choose a word of the list, on this board",
           quote(*options.opener));
    }
    if (const auto objection =
            position.hard ? hard_mode_objection(position.rows, *options.opener) : std::nullopt) {
      fail("the opener {} breaks hard mode: {}", *options.opener, *objection);
    }
  }

  Advice suggest(std::size_t top) {
    if (top == 0) return {};
    std::vector<RankedGuess> ranking =
        opener_ ? rank_opener() : rank_guesses(crew_, root(), options_.strategy, top);
    Advice advice;
    if (options_.strategy == Strategy::optimal) {
      const Proof proof =
          prove(crew_, root(), {ranking.front().split.guess, opener_.has_value(), false}, options_);
      std::erase_if(ranking,
                    [&](const RankedGuess& other) { return other.split.guess == proof.guess; });
      // The others' costs are only estimates, and would pass for proven beside it.
      for (RankedGuess& other : ranking) other.cost.reset();
      ranking.insert(ranking.begin(),
                     {crew_[0].measure(Secrets(board_, root()), proof.guess), proof.cost});
      ranking.resize(std::min(top, ranking.size()));
      advice.proven = proof.proven;
      advice.lower_bound = mean(proof.lower_bound);
    }
    for (const RankedGuess& ranked : ranking) advice.suggestions.push_back(describe(ranked));
    return advice;
  }

  Advice suggest_worst(std::size_t top) {
    std::vector<Split> splits =
        measure_all(crew_, Secrets(board_, root()), board_.legal_guesses(root()));
    keep_best(board_, options_.strategy, splits, splits.size());
    Advice advice;
    for (auto split = splits.rbegin(); split != splits.rend() && advice.suggestions.size() < top;
         ++split) {
      advice.suggestions.push_back(describe({*split, std::nullopt}));
    }
    return advice;
  }

  Evaluation evaluate() {
    Evaluation evaluation;
    Lines lines(board_.answer_count());
    if (options_.strategy == Strategy::optimal) {
      Proof proof = prove_every_line();
      lines = std::move(proof.lines);
      evaluation.proven = proof.proven;
      evaluation.lower_bound = mean(proof.lower_bound);
    } else {
      const std::vector<Node> groups = play_guess(crew_[0], root(), first_guess(), lines);
      share_out(crew_, groups.size(), [&](std::size_t index, Splitter& splitter) {
        play_out(splitter, groups[index], options_.strategy, lines);
      });
    }
    evaluation.games.resize(lines.size());
    for (WordId answer = 0; answer < lines.size(); ++answer) {
      for (const WordId guess : lines[answer]) {
        evaluation.games[board_.list_order(answer)].emplace_back(board_.word(guess));
      }
    }
    return evaluation;
  }

  std::vector<std::vector<Row>> solve(std::span<const Word> secrets) {
    WordIds wanted;
    for (const Word& secret : secrets) {
      wanted.push_back(board_.find(secret).value_or(no_word));
      if (wanted.back() >= board_.answer_count()) {
        fail("the secret {} is not among the candidates", quote(secret));
      }
    }
    Lines lines(board_.answer_count());
    if (options_.strategy == Strategy::optimal) {
      lines = prove_every_line().lines;
    } else {
      follow(root(), first_guess(), wanted, lines);
    }
    std::vector<std::vector<Row>> games;
    for (const WordId secret : wanted) {
      std::vector<Row>& rows = games.emplace_back();
      for (const WordId guess : lines[secret]) {
        rows.push_back({Word(board_.word(guess)), score(board_.word(secret), board_.word(guess))});
      }
    }
    return games;
  }

 private:
  [[nodiscard]] const Node& root() const { return board_.root(); }
  [[nodiscard]] double mean(Cost cost) const { return static_cast<double>(cost) / root().weight; }

  WordId first_guess() {
    return opener_ ? *opener_ : choose_guess(crew_, root(), options_.strategy);
  }

  Proof prove_every_line() {
    return prove(crew_, root(), {first_guess(), opener_.has_value(), true}, options_);
  }

  /// Goes only where some wanted secret leads. The choices there do not depend on which.
  void follow(const Node& node, WordId guess, const WordIds& wanted, Lines& lines) {
    for (const Node& next : play_guess(crew_[0], node, guess, lines)) {
      const auto is_here = [&](WordId secret) {
        return std::ranges::binary_search(next.answers, secret);
      };
      if (std::ranges::any_of(wanted, is_here)) {
        follow(next, choose_guess(crew_, next, options_.strategy), wanted, lines);
      }
    }
  }

  std::vector<RankedGuess> rank_opener() {
    const Secrets secrets(board_, root());
    const Split split = crew_[0].measure(secrets, opener_.value_or(no_word));
    if (options_.strategy != Strategy::best) return {{split, std::nullopt}};
    return {{split, play_out_cost(crew_[0], secrets, split)}};
  }

  [[nodiscard]] Suggestion describe(const RankedGuess& ranked) const {
    const Split& split = ranked.split;
    const std::uint64_t whole = spread_of(root().weight);
    return {.word = Word(board_.word(split.guess)),
            .bits = mean(whole - std::min(whole, split.spread)) / one_bit,
            .expected_left = mean(split.left),
            .win_chance = mean(split.win),
            .groups = split.groups,
            .worst_left = split.largest,
            .expected_tries = ranked.cost ? std::optional(mean(*ranked.cost)) : std::nullopt};
  }

  Board board_;
  const SolveOptions& options_;
  std::vector<Splitter> crew_;
  std::optional<WordId> opener_;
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
