#include "solve/shared/rating.hpp"

#include <algorithm>
#include <tuple>

#include "solve/shared/information.hpp"

namespace sutomgrep {
namespace {

/// What the strategy holds against a guess, and then what breaks a tie. Lower is better.
std::pair<std::int64_t, std::uint64_t> fault(const Puzzle& puzzle, Strategy strategy,
                                             const Split& split) {
  const auto uncertainty = static_cast<std::int64_t>(split.uncertainty);
  switch (strategy) {
    case Strategy::entropy:
      return {uncertainty, 0};
    case Strategy::expected:
      return {split.left, 0};
    case Strategy::minimax:
      return {split.heaviest, split.left};
    case Strategy::likeliest:
      return {-std::int64_t{split.win}, split.uncertainty};
    case Strategy::first:
      return {split.win > 0 ? puzzle.list_order(split.guess) : puzzle.answer_count(), 0};
    case Strategy::best:
    case Strategy::optimal:
      break;
  }
  // A win saves a whole try, which takes about two bits late in a game.
  return {uncertainty - static_cast<std::int64_t>(2 * one_bit * split.win), 0};
}

void measure_into(std::vector<Split>& splits, Workers workers, const Secrets& secrets,
                  std::span<const WordId> guesses) {
  // About a millisecond. Less than that is not worth handing to another thread.
  constexpr Work work_a_batch = 600'000;
  const Work each = measuring_work(secrets.weights().size());
  const std::size_t batch = work_a_batch / each + 1;
  splits.resize(guesses.size());
  share_out(workers, (guesses.size() + batch - 1) / batch,
            [&](std::size_t index, Splitter& splitter) {
              const std::size_t end = std::min(guesses.size(), (index + 1) * batch);
              for (std::size_t at = index * batch; at < end; ++at) {
                splits[at] = splitter.measure(secrets, guesses[at]);
              }
              if (guesses.size() > batch) {
                splitter.advance(Watch::Counting::guesses, end - index * batch);
              }
              splitter.spend(each * (end - index * batch));
            });
}

}  // namespace

std::vector<Split> measure_all(Workers workers, const Secrets& secrets,
                               std::span<const WordId> guesses) {
  std::vector<Split> splits;
  measure_into(splits, workers, secrets, guesses);
  return splits;
}

std::vector<Split> measure_until_stopped(Workers workers, const Secrets& secrets,
                                         std::span<const WordId> guesses) {
  std::vector<Split> splits;
  try {
    measure_into(splits, workers, secrets, guesses);
  } catch (const Stopped&) {
    std::erase_if(splits, [](const Split& split) { return split.guess == no_word; });
  }
  return splits;
}

bool is_better(const Puzzle& puzzle, Strategy strategy, const Split& left, const Split& right) {
  return std::tuple(fault(puzzle, strategy, left), right.win, left.guess) <
         std::tuple(fault(puzzle, strategy, right), left.win, right.guess);
}

void keep_best(const Puzzle& puzzle, Strategy strategy, std::vector<Split>& splits,
               std::size_t top) {
  top = std::min(top, splits.size());
  std::ranges::partial_sort(
      splits, splits.begin() + static_cast<std::ptrdiff_t>(top),
      [&](auto& left, auto& right) { return is_better(puzzle, strategy, left, right); });
  splits.resize(top);
}

}  // namespace sutomgrep
