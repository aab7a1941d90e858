#include "solve/optimal.hpp"

#include <algorithm>
#include <mutex>

#include "base/parallel.hpp"
#include "solve/prover.hpp"
#include "sutomgrep/game.hpp"

namespace sutomgrep {
namespace {

/// A first guess. Its place in the list settles ties, whichever thread gets there first.
struct Opener {
  WordId guess;
  Cost bound;  // Exact once it is solved.
};

/// A small proof would spend its time clearing a large memo.
std::size_t memo_size(const Node& node, bool has_opener, const ProofMemory& memory) {
  const std::size_t answers = node.answers.size();
  return std::min(memory.memo_bytes, answers * (has_opener ? 8192 : 128 * answers));
}

class ProofRun {
 public:
  ProofRun(Crew crew, const Node& node, std::optional<WordId> opener, const SolveOptions& options,
           const ProofMemory& memory)
      : crew_(crew),
        board_(crew[0].board()),
        node_(node),
        options_(options),
        memo_(board_, memo_size(node, opener.has_value(), memory)),
        table_bytes_(memory.table_bytes / crew.size()) {
    const WordIds guesses = opener ? WordIds{*opener} : board_.legal_guesses(node);
    // With one opener, each group is better off with a small table of its own.
    if (!opener && CodeTable::fits(node.answers.size(), guesses.size(), memory.table_bytes)) {
      table_.emplace(crew, node, guesses);
    }
    list_openers(guesses);
  }

  /// Returns nothing if no play keeps within the node's tries.
  std::optional<Proof> run() {
    std::optional<Proof> proof;
    try {
      solve_first_opener();
      bound_other_openers();
      solve_other_openers();
      if (best_cost_ >= impossible) return std::nullopt;
      proof = play_best_opener(true);
    } catch (const ProofInterrupted&) {
      proof = play_best_opener(false);
    }
    proof->lower_bound = std::min(proof->cost, lower_bound());
    // Of several equal plays it may not be the usual one, but nothing beats it.
    proof->proven = proof->proven || (best_cost_ < impossible && lower_bound() >= best_cost_);
    return proof;
  }

 private:
  /// The choice of `best` first: it sets a tight limit, and is the fallback.
  void list_openers(const WordIds& guesses) {
    const WordId favourite =
        guesses.size() == 1 ? guesses[0] : choose_guess(crew_, node_, Strategy::best);
    std::vector<Split> splits = measure_all(crew_, Secrets(board_, node_), guesses);
    keep_best(board_, Strategy::best, splits, splits.size());
    std::stable_partition(splits.begin(), splits.end(),
                          [&](const Split& split) { return split.guess == favourite; });
    for (const Split& split : splits) {
      if (split.groups == 1 && split.win == 0 && split.guess != favourite) continue;
      openers_.push_back({split.guess, least_cost(node_.weight, split.tops, split.win)});
    }
  }

  void solve_first_opener() {
    const std::vector<Node> groups = crew_[0].outcomes(Secrets(board_, node_), openers_[0].guess);
    in_parallel(groups.size(), [&](std::size_t index, Prover& prover) {
      if (bound_of(0) >= impossible) return;
      const Cost cost = prover.solve(groups[index]).cost;
      const std::lock_guard lock(mutex_);
      Cost& bound = openers_[0].bound;
      bound = std::min(impossible, bound - board_.ideal_cost(groups[index]) + cost);
    });
    best_cost_ = openers_[0].bound;
  }

  void bound_other_openers() {
    in_parallel(openers_.size() - 1, [&](std::size_t index, Prover& prover) {
      if (bound_of(index + 1) >= best_cost_) return;
      record(index + 1, prover.glance_at_guess(node_, openers_[index + 1].guess, best_cost_),
             false);
    });
  }

  void solve_other_openers() {
    std::vector<std::size_t> ranks;
    for (std::size_t rank = 1; rank < openers_.size(); ++rank) {
      if (openers_[rank].bound < best_cost_) ranks.push_back(rank);
    }
    std::ranges::stable_sort(ranks, {}, [&](std::size_t rank) { return openers_[rank].bound; });
    in_parallel(ranks.size(), [&](std::size_t index, Prover& prover) {
      const std::size_t rank = ranks[index];
      std::unique_lock lock(mutex_);
      const Cost limit = best_cost_ + (rank < best_rank_ ? 1 : 0);
      lock.unlock();
      if (bound_of(rank) >= limit) return;
      const Cost cost = prover.try_guess(node_, openers_[rank].guess, limit);
      record(rank, cost, cost < limit);
    });
  }

  void record(std::size_t rank, Cost cost, bool is_exact) {
    const std::lock_guard lock(mutex_);
    openers_[rank].bound = std::max(openers_[rank].bound, cost);
    if (is_exact && std::pair(cost, rank) < std::pair(best_cost_, best_rank_)) {
      best_cost_ = cost;
      best_rank_ = rank;
    }
  }

  Proof play_best_opener(bool proven) {
    Proof proof{.guess = openers_[best_rank_].guess,
                .lines = Lines(board_.answer_count()),
                .proven = proven};
    const std::vector<Node> groups = play_guess(crew_[0], node_, proof.guess, proof.lines);
    parallel_for(groups.size(), static_cast<unsigned>(crew_.size()),
                 [&](std::size_t index, unsigned worker) {
                   Prover prover(crew_[worker], memo_, table(), table_bytes_, nullptr);
                   // With a limit of 0, the prover only recalls what it has solved.
                   if (best_cost_ < impossible || prover.solve(groups[index], 0).is_exact()) {
                     play_out(
                         crew_[worker], groups[index],
                         [&](const Node& at) { return prover.solve(at).guess; }, proof.lines);
                   } else {
                     play_out(crew_[worker], groups[index], Strategy::best, proof.lines);
                   }
                 });
    for (const WordId answer : node_.answers)
      proof.cost += Cost{board_.weight(answer)} * proof.lines[answer].size();
    return proof;
  }

  template <typename Work>
  void in_parallel(std::size_t count, const Work& work) {
    std::vector<Prover> provers;
    provers.reserve(crew_.size());
    for (Splitter& splitter : crew_) {
      provers.emplace_back(splitter, memo_, table(), table_bytes_, [this] { return must_stop(); });
    }
    progress_.done = 0;
    progress_.to_do = count;
    parallel_for(count, static_cast<unsigned>(crew_.size()),
                 [&](std::size_t index, unsigned worker) {
                   work(index, provers[worker]);
                   const std::lock_guard lock(mutex_);
                   ++progress_.done;
                 });
  }

  bool must_stop() {
    const auto now = std::chrono::steady_clock::now();
    if (options_.on_progress && now >= next_report_.load()) report(now);
    return (options_.deadline && now >= *options_.deadline) ||
           (options_.interrupted != nullptr && options_.interrupted->load());
  }

  void report(std::chrono::steady_clock::time_point now) {
    const std::lock_guard lock(mutex_);
    next_report_ = now + report_interval;
    const auto mean = [&](Cost cost) { return static_cast<double>(cost) / node_.weight; };
    if (best_cost_ < impossible) progress_.best_tries = mean(best_cost_);
    progress_.lower_bound = mean(std::min(lower_bound(), Cost{max_tries} * node_.weight));
    options_.on_progress(progress_);
  }

  Cost bound_of(std::size_t rank) {
    const std::lock_guard lock(mutex_);
    return openers_[rank].bound;
  }

  [[nodiscard]] Cost lower_bound() const {
    return std::ranges::min(openers_, {}, &Opener::bound).bound;
  }
  [[nodiscard]] const CodeTable* table() const { return table_ ? &*table_ : nullptr; }

  static constexpr std::chrono::milliseconds report_interval{500};

  Crew crew_;
  const Board& board_;
  const Node& node_;
  const SolveOptions& options_;
  Memo memo_;
  std::size_t table_bytes_;
  std::optional<CodeTable> table_;

  std::mutex mutex_;
  std::vector<Opener> openers_;
  std::size_t best_rank_ = 0;
  Cost best_cost_ = impossible;
  Progress progress_{};
  std::atomic<std::chrono::steady_clock::time_point> next_report_{std::chrono::steady_clock::now() +
                                                                  report_interval};
};

}  // namespace

Proof prove(Crew crew, const Node& node, std::optional<WordId> opener, const SolveOptions& options,
            const ProofMemory& memory) {
  if (auto proof = ProofRun(crew, node, opener, options, memory).run()) return std::move(*proof);
  Node unlimited = node;
  unlimited.tries_left = no_limit;
  return prove(crew, unlimited, opener, options, memory);
}

}  // namespace sutomgrep
