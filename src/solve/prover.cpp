#include "solve/prover.hpp"

#include <algorithm>
#include <utility>

namespace sutomgrep {
namespace {

/// What an exact cost depends on, besides the answers.
Key circumstances(const Board& board, const Node& node) {
  const Key tries = Key::of(1ULL << 32 | static_cast<std::uint64_t>(node.tries_left));
  return board.is_hard() ? tries + Key::of(node.demands) : tries;
}

}  // namespace

Prover::Prover(Splitter& splitter, Memo& memo, const CodeTable* table, std::size_t table_bytes,
               std::function<bool()> must_stop)
    : splitter_(splitter),
      board_(splitter.board()),
      memo_(memo),
      bounds_(splitter, table),
      table_bytes_(table != nullptr ? 0 : table_bytes),
      must_stop_(std::move(must_stop)) {}

Verdict Prover::solve(const Node& node, Cost limit) {
  const std::size_t size = node.answers.size();
  if (node.tries_left < (size == 1 ? 1 : 2)) return {impossible};
  if (size <= 2) return {board_.ideal_cost(node), node.answers.front()};

  const Key key = memo_.key_of(node.answers) + circumstances(board_, node);
  const Verdict known = memo_.find(key).value_or(Verdict{board_.ideal_cost(node)});
  if (known.is_exact() || known.cost >= limit) return known;

  Verdict verdict;
  WordIds legal = table_bytes_ > 0 ? board_.legal_guesses(node) : WordIds();
  if (CodeTable::fits(size, legal.size(), table_bytes_)) {
    const CodeTable table({&splitter_, 1}, node, std::move(legal));
    verdict = Prover(splitter_, memo_, &table, 0, must_stop_).search(node, known.cost, limit);
  } else {
    verdict = search(node, known.cost, limit);
  }
  memo_.store(key, verdict, size);
  return verdict;
}

Verdict Prover::search(const Node& node, Cost floor, Cost limit) {
  // Any play within the tries left costs less than this.
  const Cost ceiling = static_cast<Cost>(node.tries_left) * node.weight + 1;
  limit = std::min(limit, ceiling);

  Verdict best{impossible};
  std::vector<BoundedGuess>& guesses = level().guesses;
  guesses.clear();
  const bool has_sharp_ones = bounds_.list_sharp_candidates(node, guesses);
  try_guesses(node, floor, limit, best);

  Cost untried = has_sharp_ones ? 2 * Cost{node.weight} : 0;
  if (limit > untried && (limit > floor || !best.is_exact())) {
    guesses.clear();
    untried = bounds_.list_under(node, limit, guesses);
    try_guesses(node, floor, limit, best);
  }
  if (best.is_exact()) return best;
  const Cost bound = std::min(best.cost, untried);
  return {bound >= ceiling ? impossible : bound};
}

/// Lowers the limit to each better cost found. Until one is, `best` keeps the least bound.
void Prover::try_guesses(const Node& node, Cost floor, Cost& limit, Verdict& best) {
  const auto consider = [&](const BoundedGuess& next) {
    const Cost cost = next.bound < limit ? try_guess(node, next.guess, limit) : next.bound;
    if (cost < limit) {
      limit = cost;
      best = {cost, next.guess};
    } else if (!best.is_exact()) {
      best.cost = std::min(best.cost, cost);
    }
  };
  std::vector<BoundedGuess>& guesses = level().guesses;
  if (guesses.empty()) return;
  // The first guess usually leaves few others worth sorting.
  const BoundedGuess first = std::ranges::min(guesses);
  consider(first);
  std::erase_if(guesses, [&](const BoundedGuess& other) {
    return other == first || (best.is_exact() && other.bound >= limit);
  });
  std::ranges::sort(guesses);
  for (const BoundedGuess& next : guesses) {
    if (limit <= floor) break;
    consider(next);
  }
}

Cost Prover::try_guess(const Node& node, WordId guess, Cost limit) {
  Cost sum = glance_at_guess(node, guess, limit);
  const Level& here = level();
  ++depth_;
  for (auto branch = here.branches.begin(); branch != here.branches.end() && sum < limit;
       ++branch) {
    sum -= branch->cost;
    sum +=
        solve(board_.after(node, guess, here.groups.answers_of(branch->group)), limit - sum).cost;
  }
  --depth_;
  return std::min(sum, impossible);
}

Cost Prover::glance_at_guess(const Node& node, WordId guess, Cost limit) {
  heed_stop(node);
  Level& here = level();
  bounds_.gather(node, guess, here.groups);
  here.branches.clear();

  Cost sum = node.weight;
  for (const Groups::Group& group : here.groups.all) {
    if (node.tries_left <= (group.size == 1 ? 1 : 2)) return impossible;
    const std::span<const WordId> answers = here.groups.answers_of(group);
    const Cost ideal = board_.ideal_cost(group.weight, answers.front());
    sum += ideal;
    if (group.size > 2) here.branches.push_back({group, memo_.key_of(answers), ideal});
  }
  // The heaviest groups are the furthest from their ideal, and so reach the limit soonest.
  std::ranges::sort(here.branches, std::greater(), [](const Branch& b) { return b.group.weight; });

  for (auto branch = here.branches.begin(); branch != here.branches.end() && sum < limit;
       ++branch) {
    const Node next = board_.after(node, guess, here.groups.answers_of(branch->group));
    const Key key = branch->answers + bounds_.scope(next);
    std::optional<Verdict> glance = memo_.find(key);
    if (!glance) {
      heed_stop(next);
      glance = Verdict{bounds_.least(next)};
      memo_.store(key, *glance, next.answers.size());
    }
    sum += glance->cost - std::exchange(branch->cost, glance->cost);
  }
  return sum;
}

Prover::Level& Prover::level() {
  if (depth_ == levels_.size()) levels_.emplace_back();
  return levels_[depth_];
}

void Prover::heed_stop(const Node& node) {
  constexpr std::size_t answers_between_checks = 256;
  work_since_stop_check_ += node.answers.size();
  if (work_since_stop_check_ < answers_between_checks) return;
  work_since_stop_check_ = 0;
  if (must_stop_ && must_stop_()) throw ProofInterrupted();
}

}  // namespace sutomgrep
