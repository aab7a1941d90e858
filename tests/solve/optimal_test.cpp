#include <map>
#include <set>

#include "solve/optimal.hpp"
#include "support/catch.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {
namespace {

constexpr double hopeless = 1e18;

/// Every guess at every turn, with nothing but the scorer.
double brute_force(const std::vector<Entry>& answers, const Words& guesses, bool hard,
                   std::vector<Row>& rows, int tries) {
  if (tries == 0) return hopeless;
  if (answers.size() == 1) return answers[0].weight;
  double best = hopeless;
  for (const Word& guess : guesses) {
    if (hard && hard_mode_objection(rows, guess)) continue;
    std::map<Marks, std::vector<Entry>> groups;
    double cost = 0;
    for (const Entry& answer : answers) {
      cost += answer.weight;
      if (answer.word != guess) groups[score(answer.word, guess)].push_back(answer);
    }
    if (groups.begin()->second.size() == answers.size()) continue;
    for (const auto& [marks, group] : groups) {
      rows.push_back({guess, marks});
      cost += brute_force(group, guesses, hard, rows, tries - 1);
      rows.pop_back();
    }
    best = std::min(best, cost);
  }
  return best;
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

TEST_CASE("optimal equals a brute force on small random lists") {
  std::mt19937 random(7);
  for (int round = 0; round < 96; ++round) {
    const std::size_t length = 2 + random() % 2;
    std::set<Word> distinct;
    while (distinct.size() < 16) distinct.insert(random_word(random, length, "ABCDEFG"));
    Words guesses(distinct.begin(), distinct.end());
    std::ranges::shuffle(guesses, random);
    Position position = position_of({guesses.begin(), guesses.begin() + 7 + round % 6});
    position.guesses = guesses;
    position.hard = round % 4 >= 2;
    if (round % 2 == 1) {
      for (Entry& entry : position.candidates) {
        entry.weight = static_cast<double>(1U << random() % 8);
      }
    }
    // Rows that rule nothing out leave fewer tries, until the limit binds or cannot be kept.
    const int tries = 3 + static_cast<int>(random() % 4);
    position.rows.assign(max_tries - tries, {Word(length, 'Z'), Marks(length, Mark::absent)});

    std::vector<Row> rows;
    double expected = brute_force(position.candidates, guesses, position.hard, rows, tries);
    if (expected >= hopeless) {
      expected = brute_force(position.candidates, guesses, position.hard, rows, 99);
    }
    const Evaluation evaluation = evaluate(position, {.strategy = Strategy::optimal});
    CAPTURE(round);
    CHECK(evaluation.proven);
    CHECK(cost_of(position, evaluation) == expected);
  }
}

TEST_CASE("a proof is the same with any threads and with no room for tables") {
  Position position = board_of_french(6, "U");
  position.hard = GENERATE(false, true);
  const Board board(position);
  std::vector<Splitter> crew(3, Splitter(board));
  const ProofGoal any{.favourite = 7, .favourite_only = false, .wants_lines = true};
  const Proof usual = prove({crew.data(), 1}, board.root(), any, {});
  REQUIRE(usual.proven);
  CHECK(prove(crew, board.root(), any, {}).lines == usual.lines);
  CHECK(prove(crew, board.root(), {usual.guess, true, true}, {}).lines == usual.lines);
  CHECK(prove(crew, board.root(), any, {}, {.table_bytes = 0, .memo_bytes = 256}).lines ==
        usual.lines);
  CHECK(prove(crew, board.root(), any, {}, {.table_bytes = 9000}).lines == usual.lines);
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
