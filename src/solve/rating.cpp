#include "solve/rating.hpp"

#include <algorithm>
#include <tuple>

#include "solve/information.hpp"

namespace sutomgrep {
namespace {

/// The lower the better.
std::pair<std::int64_t, std::uint64_t> fault(const Board& board, Strategy strategy,
                                             const Split& split) {
  const auto spread = static_cast<std::int64_t>(split.spread);
  switch (strategy) {
    case Strategy::entropy:
      return {spread, 0};
    case Strategy::expected:
      return {split.left, 0};
    case Strategy::minimax:
      return {split.heaviest, split.left};
    case Strategy::likeliest:
      return {-std::int64_t{split.win}, split.spread};
    case Strategy::first:
      return {split.win > 0 ? board.list_order(split.guess) : board.answer_count(), 0};
    case Strategy::best:
    case Strategy::optimal:
      break;
  }
  // A win saves a whole try, which takes about two bits late in a game.
  return {spread - static_cast<std::int64_t>(2 * one_bit * split.win), 0};
}

void measure_into(std::vector<Split>& splits, Crew crew, const Secrets& secrets,
                  std::span<const WordId> guesses) {
  // A batch is worth handing to another thread.
  constexpr Work work_a_batch = 600'000;
  const Work each = measuring_work(secrets.weights().size());
  const std::size_t batch = work_a_batch / each + 1;
  splits.resize(guesses.size());
  share_out(crew, (guesses.size() + batch - 1) / batch, [&](std::size_t index, Splitter& splitter) {
    const std::size_t end = std::min(guesses.size(), (index + 1) * batch);
    for (std::size_t at = index * batch; at < end; ++at) {
      splits[at] = splitter.measure(secrets, guesses[at]);
    }
    if (guesses.size() > batch) splitter.advance(Watch::Counting::guesses, end - index * batch);
    splitter.spend(each * (end - index * batch));
  });
}

}  // namespace

std::vector<Split> measure_all(Crew crew, const Secrets& secrets, std::span<const WordId> guesses) {
  std::vector<Split> splits;
  measure_into(splits, crew, secrets, guesses);
  return splits;
}

std::vector<Split> measure_until_stopped(Crew crew, const Secrets& secrets,
                                         std::span<const WordId> guesses) {
  std::vector<Split> splits;
  try {
    measure_into(splits, crew, secrets, guesses);
  } catch (const Stopped&) {
    std::erase_if(splits, [](const Split& split) { return split.guess == no_word; });
  }
  return splits;
}

bool is_better(const Board& board, Strategy strategy, const Split& left, const Split& right) {
  return std::tuple(fault(board, strategy, left), right.win, left.guess) <
         std::tuple(fault(board, strategy, right), left.win, right.guess);
}

void keep_best(const Board& board, Strategy strategy, std::vector<Split>& splits, std::size_t top) {
  top = std::min(top, splits.size());
  std::ranges::partial_sort(
      splits, splits.begin() + static_cast<std::ptrdiff_t>(top),
      [&](auto& left, auto& right) { return is_better(board, strategy, left, right); });
  splits.resize(top);
}

}  // namespace sutomgrep
