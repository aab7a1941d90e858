#include <cmath>
#include <map>
#include <set>

#include "solve/proof/optimal.hpp"
#include "support/catch.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {
namespace {

/// The weight of the games that are lost, and then the tries that all the games take.
using Result = std::pair<double, double>;

Result brute_force(const std::vector<Entry>& answers, const Position& position,
                   std::vector<Row>& rows);

/// With nothing but the scorer.
Result after_guess(const Word& guess, const std::vector<Entry>& answers, const Position& position,
                   std::vector<Row>& rows) {
  std::map<Marks, std::vector<Entry>> groups;
  Result sum;
  for (const Entry& answer : answers) {
    sum.second += answer.weight;
    if (answer.word != guess) groups[score(answer.word, guess)].push_back(answer);
  }
  for (const auto& [marks, group] : groups) {
    rows.push_back({guess, marks});
    const Result rest = brute_force(group, position, rows);
    rows.pop_back();
    sum = {sum.first + rest.first, sum.second + rest.second};
  }
  return sum;
}

bool is_worth_playing(const Word& guess, const std::vector<Entry>& answers,
                      const Position& position, const std::vector<Row>& rows) {
  const auto tells = [&](const Entry& answer) {
    return answer.word == guess || score(answer.word, guess) != score(answers[0].word, guess);
  };
  return std::ranges::any_of(answers, tells) &&
         !(position.hard && hard_mode_objection(rows, guess));
}

/// Every guess at every turn.
Result brute_force(const std::vector<Entry>& answers, const Position& position,
                   std::vector<Row>& rows) {
  double total = 0;
  for (const Entry& answer : answers) total += answer.weight;
  if (rows.size() == position.tries) return {total, 0};
  if (answers.size() == 1) return {0, total};
  Result best{HUGE_VAL, 0};
  for (const Word& guess : position.guesses) {
    if (is_worth_playing(guess, answers, position, rows)) {
      best = std::min(best, after_guess(guess, answers, position, rows));
    }
  }
  return best;
}

Position small_position(std::mt19937& random, std::size_t tries) {
  const std::size_t length = 2 + random() % 2;
  // Words that end alike are hard to tell apart, so that games are lost.
  const std::string ending = random() % 2 == 0 ? "" : "A";
  std::set<Word> distinct;
  while (distinct.size() < 10) {
    distinct.insert(random_word(random, length - ending.size(), "ABCDEFGHIJK") +
                    (random() % 4 == 0 ? random_word(random, ending.size(), "BCD") : ending));
  }
  Words guesses(distinct.begin(), distinct.end());
  for (std::size_t at = 1; at < guesses.size(); ++at) {
    std::swap(guesses[at], guesses[random() % at]);
  }
  Position position = position_of({guesses.begin(), guesses.begin() + 4 + random() % 6});
  position.guesses = guesses;
  position.hard = random() % 2 == 0;
  position.tries = tries;
  if (random() % 3 > 0) {
    for (Entry& entry : position.candidates) entry.weight = static_cast<double>(1U << random() % 8);
  }
  return position;
}

Result result_of(const Position& position, const Suggestion& guess) {
  double total = 0;
  for (const Entry& answer : position.candidates) total += answer.weight;
  return {std::round(guess.loss_chance.value_or(-1) * total),
          std::round(guess.expected_tries.value_or(-1) * total)};
}

Result result_of(const Position& position, const Evaluation& evaluation) {
  Result sum;
  for (std::size_t index = 0; index < evaluation.games.size(); ++index) {
    const std::size_t tries = evaluation.games[index].size();
    if (tries > position.tries) sum.first += position.candidates[index].weight;
    sum.second += position.candidates[index].weight * double(std::min(tries, position.tries));
  }
  return sum;
}

double cost_of(const Position& position, const Evaluation& evaluation) {
  double cost = 0;
  for (std::size_t index = 0; index < evaluation.games.size(); ++index) {
    cost += position.candidates[index].weight * static_cast<double>(evaluation.games[index].size());
  }
  return cost;
}

Position board_of_french(std::size_t length, std::string_view initial) {
  return {.candidates = Lexicon(Language::french).words(length, initial)};
}

}  // namespace

TEST_CASE("optimal ranks every guess as a brute force does, on small random positions") {
  const auto [tries, rounds] =
      GENERATE(table<std::size_t, int>({{1, 500}, {2, 1000}, {3, 1000}, {5, 60}}));
  std::mt19937 random(7 + tries);
  const SolveOptions optimal{.strategy = Strategy::optimal, .threads = 1};
  int with_losses = 0;
  for (int round = 0; round < rounds; ++round) {
    const Position position = small_position(random, tries);
    std::vector<Row> rows;
    std::map<Word, Result> by_guess;
    std::vector<Result> expected;
    for (const Word& guess : position.guesses) {
      if (!is_worth_playing(guess, position.candidates, position, rows)) continue;
      expected.push_back(by_guess[guess] = after_guess(guess, position.candidates, position, rows));
    }
    std::ranges::sort(expected);
    expected.resize(std::min<std::size_t>(expected.size(), 1 + round % 4));
    with_losses += expected[0].first > 0 ? 1 : 0;

    const Advice advice = suggest(position, 1 + round % 4, optimal);
    std::vector<Result> found;
    std::vector<Result> of_their_words;
    for (const Suggestion& guess : advice.suggestions) {
      found.push_back(result_of(position, guess));
      of_their_words.push_back(by_guess[guess.word]);
    }
    const Evaluation evaluation = evaluate(position, optimal);
    CAPTURE(tries, round);
    REQUIRE((found == expected && of_their_words == expected && advice.proven));
    REQUIRE((result_of(position, evaluation) == expected[0] && evaluation.proven));
  }
  CHECK(with_losses > 0);
}

TEST_CASE("best stays close to optimal, and loses no game that optimal wins") {
  const bool hard = GENERATE(false, true);
  const bool uniform = GENERATE(false, true);
  for (const char* initial : {"H", "J", "N", "U"}) {
    Position position = board_of_french(6, initial);
    position.hard = hard;
    if (uniform) {
      for (Entry& entry : position.candidates) entry.weight = 1;
    }
    const Result best = result_of(position, evaluate(position));
    const Result optimal = result_of(position, evaluate(position, {.strategy = Strategy::optimal}));
    CAPTURE(initial, position.hard);
    CHECK(best.first == optimal.first);
    CHECK(best.second <= 1.01 * optimal.second);
  }
}

TEST_CASE("a proof is the same with any threads and with no room for tables") {
  Position position = board_of_french(GENERATE(5, 6), "U");
  position.hard = GENERATE(false, true);
  if (GENERATE(false, true)) {
    for (Entry& entry : position.candidates) entry.weight = 1;
  }
  const Puzzle puzzle(position);
  const SolveOptions options;
  Watch watch(options);
  std::vector<Splitter> workers(3, Splitter(puzzle));
  const auto lines = [&](Workers some, const ProofGoal& goal, const ProofMemory& memory) {
    return prove(some, watch, puzzle.root(), goal, options, memory).lines;
  };
  const ProofGoal any{.favourites = {7}, .wants_lines = true};
  const Lines usual = lines({workers.data(), 1}, any, {});
  CHECK(lines(workers, any, {}) == usual);
  CHECK(lines(workers, {.favourites = {usual[0][0]}, .favourites_only = true, .wants_lines = true},
              {}) == usual);
  CHECK(lines(workers, any, {.table_bytes = 0, .memo_bytes = 256}) == usual);
  CHECK(lines(workers, any, {.table_bytes = 9000}) == usual);
}

TEST_CASE("a stopped proof on threads brackets the optimum, and does not claim it") {
  Position position = board_of_french(6, "H");
  for (Entry& entry : position.candidates) entry.weight = 1;
  const std::atomic<bool> interrupted = true;
  const Evaluation stopped =
      evaluate(position, {.strategy = Strategy::optimal, .interrupted = &interrupted});
  CHECK_FALSE(stopped.proven);
  CHECK(stopped.lower_bound.value_or(9) * 380 < 1094);
  CHECK(cost_of(position, stopped) >= 1094);
  CHECK(cost_of(position, stopped) <= cost_of(position, evaluate(position)));
  CHECK(cost_of(position, evaluate(position, {.strategy = Strategy::optimal})) == 1094);
}

}  // namespace sutomgrep::test
