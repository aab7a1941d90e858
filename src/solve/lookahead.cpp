#include "solve/lookahead.hpp"

#include <algorithm>
#include <mutex>

#include "solve/rollout.hpp"
#include "solve/shortlist.hpp"

namespace sutomgrep {
namespace {

/// The two budgets of one choice, which a first turn of Wordle uses up.
constexpr Work measuring_budget = 200'000'000;
constexpr Work rollouts_budget = 800'000'000;

/// A position with fewer answers gets its share of the budget. Playing every game of a board out
/// then takes a time in proportion to its words.
constexpr std::size_t answers_for_whole_budget = 128;

/// How many guesses are played out: at least the ten that `suggest` shows.
constexpr std::size_t fewest_played_out = 10;
constexpr std::size_t most_played_out = 32;

struct Effort {
  Pool pool;  // The probes that later turns choose from.
  std::size_t played_out;
  Work budget_each;
};

WordIds legal_probes(const Board& board, const Node& node) {
  WordIds probes = board.legal_guesses(node);
  std::erase_if(probes, [&](WordId guess) { return board.is_doubtful(guess); });
  return probes;
}

Effort effort_for(const Board& board, const Node& node) {
  const std::size_t answers = node.answers.size();
  const Work budget =
      rollouts_budget * std::min(answers, answers_for_whole_budget) / answers_for_whole_budget;
  WordIds pool = legal_probes(board, node);
  const auto plain_work = [&] { return plain_rollout_work(board, answers, pool.size()); };
  // On a huge board, every other probe is left out until the fewest rollouts fit.
  constexpr std::size_t smallest_pool = 500;
  while (fewest_played_out * plain_work() > rollouts_budget && pool.size() > 2 * smallest_pool) {
    for (std::size_t at = 0; 2 * at < pool.size(); ++at) pool[at] = pool[2 * at];
    pool.resize((pool.size() + 1) / 2);
  }
  // A plain rollout loses games that real play saves, so depth comes before more guesses.
  constexpr Work plain_rollouts_each = 4;
  const std::size_t played_out = std::clamp<std::size_t>(
      budget / (plain_rollouts_each * plain_work()), fewest_played_out, most_played_out);
  return {{board, std::move(pool)}, played_out, budget / played_out};
}

/// The legal guesses; but where measuring them all would keep a player waiting, the likeliest.
WordIds guesses_within_reach(const Board& board, const Node& node) {
  WordIds legal = board.legal_guesses(node);
  const std::size_t affordable = measuring_budget / measuring_work(node.answers.size());
  if (legal.size() <= affordable) return legal;
  return likely_guesses(board, node, affordable / 8, {board, legal_probes(board, node)},
                        affordable);
}

struct PlayedOut {
  Split split;
  Outlook outlook;
  Cost value;
};

/// Plays out the promising guesses, but for those whose tries alone would miss the `top`.
void play_promising(Crew crew, const Node& node, const std::vector<Split>& splits, std::size_t top,
                    std::vector<PlayedOut>& played) {
  const Effort effort = effort_for(crew[0].board(), node);
  const std::vector<Split> promising = most_promising(crew[0].board(), splits, effort.played_out);
  std::vector<Cost> cheapest(played.size());
  std::ranges::transform(played, cheapest.begin(), &PlayedOut::value);
  std::ranges::sort(cheapest);
  const Stakes stakes(crew[0].board(), node);
  std::mutex mutex;
  share_out(crew, promising.size(), [&](std::size_t index, Splitter& splitter) {
    const Split& split = promising[index];
    std::unique_lock lock(mutex);
    if (cheapest.size() >= top &&
        least_cost(node.weight, split.tops, split.win) > cheapest[top - 1]) {
      return;
    }
    lock.unlock();
    const Outlook outlook =
        roll_out(splitter, node, {&split.guess, 1}, effort.pool, effort.budget_each);
    lock.lock();
    const Cost value = played.emplace_back(PlayedOut{split, outlook, stakes.value(outlook)}).value;
    cheapest.insert(std::ranges::upper_bound(cheapest, value), value);
  });
}

/// The cheapest, and then the others. A player sees only the tries and the chance of losing, so the
/// others are ordered by those two, and none of them beats the first in both.
std::vector<RankedGuess> in_order(const Board& board, std::vector<PlayedOut> played,
                                  std::size_t top) {
  if (played.empty()) return {};
  const auto by = [&](auto measure) {
    return [&board, measure](const PlayedOut& left, const PlayedOut& right) {
      return measure(left) != measure(right)
                 ? measure(left) < measure(right)
                 : is_better(board, Strategy::best, left.split, right.split);
    };
  };
  const auto is_cheaper = by([](const PlayedOut& one) { return one.value; });
  const auto looks_cheaper =
      by([](const PlayedOut& one) { return one.outlook.tries_and_losses(); });
  auto first = std::ranges::min_element(played, is_cheaper);
  const Outlook cheapest = first->outlook;
  for (auto other = played.begin(); other != played.end(); ++other) {
    if (other->outlook.dominates(cheapest) && looks_cheaper(*other, *first)) first = other;
  }
  std::iter_swap(played.begin(), first);
  const auto shown = played.begin() + static_cast<std::ptrdiff_t>(std::min(top, played.size()));
  std::partial_sort(played.begin() + 1, shown, played.end(), looks_cheaper);
  std::vector<RankedGuess> ranking;
  std::transform(played.begin(), shown, std::back_inserter(ranking), [](const PlayedOut& one) {
    return RankedGuess{one.split, one.outlook};
  });
  return ranking;
}

}  // namespace

std::vector<RankedGuess> look_ahead(Crew crew, const Node& node, std::size_t top) {
  const Board& board = crew[0].board();
  // On the last try, only a candidate is worth a mention.
  WordIds guesses = node.tries_left == 1 ? node.answers : guesses_within_reach(board, node);
  if (node.tries_left == 1) guesses.resize(std::min(guesses.size(), top));
  std::vector<Split> splits = measure_until_stopped(crew, Secrets(board, node), guesses);
  if (node.tries_left == 1) {
    std::vector<RankedGuess> ranking;
    ranking.reserve(splits.size());
    for (const Split& split : splits) ranking.push_back({split, settled_outlook(node, split)});
    return ranking;
  }

  // A guess whose split says all needs no rollout, so every such guess is ranked.
  std::vector<PlayedOut> played;
  const Stakes stakes(board, node);
  std::erase_if(splits, [&](const Split& split) {
    if (split.tells_nothing()) return true;
    const std::optional<Outlook> outlook = settled_outlook(node, split);
    if (outlook) played.push_back({split, *outlook, stakes.value(*outlook)});
    return outlook.has_value();
  });
  try {
    if (!splits.empty()) play_promising(crew, node, splits, top, played);
  } catch (const Stopped&) {
    // The guesses that were played out by then still lead the ranking.
  }
  std::vector<RankedGuess> ranking = in_order(board, std::move(played), top);
  if (ranking.size() == top) return ranking;

  std::vector<bool> is_ranked(board.word_count());
  for (const RankedGuess& ranked : ranking) is_ranked[ranked.split.guess] = true;
  std::erase_if(splits, [&](const Split& split) { return is_ranked[split.guess]; });
  keep_best(board, Strategy::best, splits, top - ranking.size());
  for (const Split& split : splits) ranking.push_back({split, std::nullopt});
  return ranking;
}

std::optional<Outlook> look_ahead_from(Splitter& splitter, const Node& node,
                                       std::span<const WordId> opening) {
  const Effort effort = effort_for(splitter.board(), node);
  try {
    return roll_out(splitter, node, opening, effort.pool, effort.budget_each);
  } catch (const Stopped&) {
    return std::nullopt;
  }
}

}  // namespace sutomgrep
