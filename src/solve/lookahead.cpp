#include "solve/lookahead.hpp"

#include <algorithm>
#include <mutex>

#include "solve/shortlist.hpp"

namespace sutomgrep {
namespace {

struct Outlook {
  Cost total = impossible;
  Cost penalties = 0;  // The part of the total that is for games lost.
};

struct Effort {
  std::size_t first_width;
  std::size_t later_width;
};

/// About how many guesses there is time to play out, with no choice later on.
std::size_t affordable_rollouts(const Board& board, const Node& node) {
  constexpr std::size_t budget = 500'000'000;
  return budget / (node.answers.size() * (board.word_count() * board.length() / 8 + 1000));
}

Effort effort_for(const Board& board, const Node& node) {
  const std::size_t affordable = affordable_rollouts(board, node);
  return {std::clamp<std::size_t>(affordable, 8, 32),
          std::min<std::size_t>(affordable / 64 + 1, 4)};
}

/// For a position where games are being lost: the guess that saves one is often a dull one.
/// Returns nothing where there is no time to look for it.
std::optional<Effort> rescue_effort(const Board& board, const Node& node) {
  const std::size_t affordable = affordable_rollouts(board, node);
  if (affordable >= 128) return Effort{128, 10};
  // In hard mode, a trap such as ?ASTE must be seen from the first guess.
  if (board.is_hard() && affordable >= 8) return Effort{10, 10};
  return std::nullopt;
}

/// One thread's search below the first guess. A result under the limit is exact; any other only
/// says that the limit cannot be beaten.
class Rollout {
 public:
  Rollout(Splitter& splitter, const Node& root, std::size_t width)
      : splitter_(splitter), board_(splitter.board()), root_(root), width_(width) {}

  Outlook of_guess(const Secrets& secrets, const Split& split, Cost limit) {
    Outlook sum{least_cost(secrets.node().weight, split.tops, split.win)};
    const bool is_settled = split.largest <= 2 && secrets.node().tries_left > int(split.largest);
    if (sum.total >= limit || is_settled) return sum;

    for (Node& next : splitter_.outcomes(secrets, split.guess)) {
      sum.total -= board_.ideal_cost(next);
      if (next.tries_left == 0) {
        sum.total += penalty(next);
        sum.penalties += penalty(next);
        next.tries_left = no_limit;
      }
      const Outlook rest = of_node(next, limit - std::min(limit, sum.total));
      sum.total += rest.total;
      sum.penalties += rest.penalties;
      if (sum.total >= limit) break;
    }
    return sum;
  }

 private:
  /// A lost game costs tries in proportion to its weight, and more so that even a rare word is
  /// worth saving.
  [[nodiscard]] Cost penalty(const Node& lost) const {
    constexpr Cost tries = 20;
    return tries * (lost.weight + Cost{root_.weight} * lost.answers.size() / root_.answers.size());
  }

  Outlook of_node(const Node& node, Cost limit) {
    const Cost ideal = board_.ideal_cost(node);
    if (ideal >= limit || node.answers.size() <= std::size_t(std::min(node.tries_left, 2))) {
      return {ideal};
    }

    const Secrets secrets(board_, node);
    Outlook best{limit};
    for (const Split& split : most_promising(board_, shortlist(secrets), width_)) {
      const Outlook outlook = of_guess(secrets, split, best.total);
      if (outlook.total < best.total) best = outlook;
    }
    return best;
  }

  std::vector<Split> shortlist(const Secrets& secrets) {
    constexpr std::size_t candidates = 12;
    constexpr std::size_t probes = 32;
    const Node& node = secrets.node();
    const Crew alone(&splitter_, 1);
    if (node.answers.size() <= candidates) {
      // A word that is no candidate costs two tries at least; and a slight set is not worth it.
      std::vector<Split> splits = measure_all(alone, secrets, node.answers);
      const bool is_slight = node.weight < root_.weight / 1024;
      const auto is_enough = [&](const Split& split) {
        return int(split.largest) < node.tries_left &&
               (is_slight ||
                least_cost(node.weight, split.tops, split.win) <= 2 * Cost{node.weight});
      };
      if (node.tries_left == 1 || std::ranges::any_of(splits, is_enough)) return splits;
    }
    return measure_all(alone, secrets, likely_guesses(board_, node, candidates, probes));
  }

  Splitter& splitter_;
  const Board& board_;
  const Node& root_;
  std::size_t width_;
};

struct PlayedOut {
  Outlook outlook;
  std::size_t rank;
  Split split;
};

/// The `top` cheapest, in order.
std::vector<PlayedOut> play_promising(Crew crew, const Secrets& secrets,
                                      const std::vector<Split>& splits, const Effort& effort,
                                      std::size_t top) {
  const std::vector<Split> promising = most_promising(crew[0].board(), splits, effort.first_width);
  std::vector<PlayedOut> played;
  std::mutex mutex;
  share_out(crew, promising.size(), [&](std::size_t rank, Splitter& splitter) {
    std::unique_lock lock(mutex);
    // A tie is settled by rank, whichever thread gets there first.
    const Cost limit = played.size() < top
                           ? impossible
                           : played.back().outlook.total + (rank < played.back().rank ? 1 : 0);
    lock.unlock();
    const Outlook outlook = Rollout(splitter, secrets.node(), effort.later_width)
                                .of_guess(secrets, promising[rank], limit);
    if (outlook.total >= limit) return;
    lock.lock();
    played.push_back({outlook, rank, promising[rank]});
    std::ranges::sort(played, {},
                      [](const PlayedOut& p) { return std::pair(p.outlook.total, p.rank); });
    played.resize(std::min(top, played.size()));
  });
  return played;
}

}  // namespace

std::vector<RankedGuess> look_ahead(Crew crew, const Secrets& secrets, std::vector<Split> splits,
                                    std::size_t top) {
  const Board& board = crew[0].board();
  const Effort effort = effort_for(board, secrets.node());
  std::vector<PlayedOut> cheapest = play_promising(crew, secrets, splits, effort, top);
  const std::optional<Effort> rescue = rescue_effort(board, secrets.node());
  if (rescue && cheapest.front().outlook.penalties > 0) {
    cheapest = play_promising(crew, secrets, splits, *rescue, top);
  }
  std::vector<RankedGuess> ranking;
  ranking.reserve(cheapest.size());
  for (const PlayedOut& played : cheapest) {
    ranking.push_back({played.split, played.outlook.total - played.outlook.penalties});
  }
  std::erase_if(splits, [&](const Split& split) {
    return std::ranges::any_of(ranking,
                               [&](auto& ranked) { return ranked.split.guess == split.guess; });
  });
  keep_best(board, Strategy::best, splits, top - ranking.size());
  for (const Split& split : splits) ranking.push_back({split, std::nullopt});
  return ranking;
}

Cost play_out_cost(Splitter& splitter, const Secrets& secrets, const Split& split) {
  const Effort effort = effort_for(splitter.board(), secrets.node());
  const Outlook outlook =
      Rollout(splitter, secrets.node(), effort.later_width).of_guess(secrets, split, impossible);
  return outlook.total - outlook.penalties;
}

WordIds guesses_within_reach(const Board& board, const Node& node) {
  WordIds legal = board.legal_guesses(node);
  const std::size_t affordable = pairs_in_a_moment / node.answers.size();
  if (legal.size() <= affordable) return legal;
  return likely_guesses(board, node, affordable / 8, affordable);
}

}  // namespace sutomgrep
