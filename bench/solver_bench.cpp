// What bench/solver.py and bench/play.py cannot measure from outside the process.
//   solver_bench kernel    the kernel and the reference scorer, over all the pairs of board 10 D
//   solver_bench repairs   where the true repair ranks, in games with one tile flipped
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <random>
#include <string_view>

#include "solve/shared/splitter.hpp"
#include "sutomgrep/sutomgrep.hpp"

namespace sutomgrep {
namespace {

/// Prints the time, and a sum that shows that all did the same work.
template <typename Work>
void time_pairs(std::string_view name, const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  const std::uint64_t sum = work();
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  fmt::print("{} {} {}\n", name, time.count(), sum);
}

void time_kernel() {
  const Puzzle puzzle({.candidates = Lexicon(Language::french).words(10, "D")});
  const WordIds& words = puzzle.root().answers;
  time_pairs("reference", [&] {
    std::uint64_t sum = 0;
    for (const WordId guess : words) {
      for (const WordId secret : words) {
        sum += static_cast<unsigned>(score(puzzle.word(secret), puzzle.word(guess))[1]);
      }
    }
    return sum;
  });
  for (const Isa isa : available_isas()) {
    time_pairs(to_string(isa), [&] {
      Splitter splitter(puzzle, nullptr, isa);
      const Secrets secrets(puzzle, puzzle.root());
      std::uint64_t sum = 0;
      for (const WordId guess : words) {
        for (const Code code : splitter.codes(secrets, guess)) {
          sum += static_cast<std::uint16_t>(code) / 3U % 3U;
        }
      }
      return sum;
    });
  }
}

/// The secret is drawn by weight. The player opens with any word of the board, then plays words
/// that fit, for two or three rows. Returns nothing if that wins.
Clues unfinished_game(const Setup& setup, const Word& secret, std::mt19937& random) {
  Clues rows;
  for (std::size_t count = 2 + random() % 2; rows.size() < count;) {
    const std::vector<Entry> words =
        candidates(setup, rows.empty() ? Frame::of(setup.game, secret).clues() : rows);
    const Word& guess = words[random() % words.size()].word;
    if (guess == secret) return {};
    rows.push_back(Clue::row({guess, score(secret, guess)}));
  }
  return rows;
}

void rank_repairs() {
  const Setup setup(find_game("sutom"));
  std::vector<Word> secrets;
  std::vector<double> weights;
  for (const Clues& puzzle : frames(setup.game, {})) {
    for (const Entry& entry : candidates(setup, puzzle)) {
      secrets.push_back(entry.word);
      weights.push_back(entry.weight);
    }
  }
  std::mt19937 random(1);
  std::discrete_distribution<std::size_t> draw(weights.begin(), weights.end());
  std::vector<std::ptrdiff_t> ranks;
  while (ranks.size() < 500) {
    const Clues truth = unfinished_game(setup, secrets[draw(random)], random);
    if (truth.empty()) continue;
    Clues typed = truth;
    Clue& slip = typed[random() % typed.size()];
    Row row{slip.letters(), slip.marks()};
    Mark& mark = row.marks[random() % row.marks.size()];
    mark = static_cast<Mark>((static_cast<unsigned>(mark) + 1 + random() % 2) % 3);
    slip = Clue::row(row);
    if (!candidates(setup, typed).empty()) continue;

    const std::vector<Repair> repairs = diagnose(setup, typed).repairs;
    ranks.push_back(
        std::ranges::find(repairs, truth, [&](const Repair& r) { return r.applied_to(typed); }) -
        repairs.begin());
  }
  fmt::print("Of {} games, the true repair is first in {}, and among the first three in {}.\n",
             ranks.size(), std::ranges::count(ranks, 0),
             std::ranges::count_if(ranks, [](auto rank) { return rank < 3; }));
}

}  // namespace
}  // namespace sutomgrep

int main(int argc, char** argv) {
  const std::string_view what = argc == 2 ? argv[1] : "";
  if (what != "kernel" && what != "repairs") return 2;
  (what == "kernel" ? sutomgrep::time_kernel : sutomgrep::rank_repairs)();
  return 0;
}
