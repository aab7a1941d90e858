#include "solve/optimal.hpp"

#include <algorithm>
#include <mutex>
#include <optional>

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
  return std::min(memory.memo_bytes, answers * (has_opener ? 8192 : 32 * answers));
}

class ProofRun {
 public:
  ProofRun(Crew crew, const Node& node, const ProofGoal& goal, const SolveOptions& options,
           const ProofMemory& memory)
      : crew_(crew),
        board_(crew[0].board()),
        node_(node),
        goal_(goal),
        options_(options),
        memo_(board_, memo_size(node, goal.favourite_only, memory)),
        table_bytes_(memory.table_bytes / crew.size()) {
    const Split split = crew[0].measure(Secrets(board_, node), goal.favourite);
    openers_.push_back({split.guess, least_cost(node.weight, split.tops, split.win)});
    // With one opener, each group is better off with a small table of its own.
    if (goal.favourite_only) return;
    unlisted_ = board_.legal_guesses(node);
    if (CodeTable::fits(node.answers.size(), unlisted_.size(), memory.table_bytes)) {
      table_.emplace(crew, node, unlisted_);
    }
  }

  /// Returns nothing if no play keeps within the node's tries.
  std::optional<Proof> run() {
    std::optional<Proof> proof;
    try {
      list_other_openers();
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
  /// By their promise. On a huge board, even this takes long enough to be stopped.
  void list_other_openers() {
    const Secrets secrets(board_, node_);
    std::vector<Split> splits;
    for (std::span<const WordId> rest = unlisted_; !rest.empty();) {
      if (!splits.empty() && must_stop()) throw ProofInterrupted();
      const auto batch =
          rest.first(std::min(rest.size(), pairs_in_a_moment / node_.answers.size()));
      std::ranges::copy(measure_all(crew_, secrets, batch), std::back_inserter(splits));
      rest = rest.subspan(batch.size());
    }
    unlisted_.clear();
    keep_best(board_, Strategy::best, splits, splits.size());
    for (const Split& split : splits) {
      if (split.tells_nothing() || split.guess == goal_.favourite) continue;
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
    Proof proof{.guess = openers_[best_rank_].guess, .cost = best_cost_, .proven = proven};
    if (!goal_.wants_lines) {
      const Secrets secrets(board_, node_);
      if (best_cost_ >= impossible) {
        proof.cost = play_out_cost(crew_[0], secrets, crew_[0].measure(secrets, proof.guess));
      }
      return proof;
    }
    proof.lines.resize(board_.answer_count());
    const std::vector<Node> groups = play_guess(crew_[0], node_, proof.guess, proof.lines);
    share_out(crew_, groups.size(), [&](std::size_t index, Splitter& splitter) {
      Prover prover(splitter, memo_, table(), table_bytes_, nullptr);
      const Chooser exactly = [&](const Node& at) { return prover.solve(at).guess; };
      // With a limit of 0, the prover only recalls what it has solved.
      if (best_cost_ < impossible || prover.solve(groups[index], 0).is_exact()) {
        play_out(splitter, groups[index], exactly, proof.lines);
      } else {
        play_out(splitter, groups[index], Strategy::best, proof.lines);
      }
    });
    proof.cost = 0;
    for (const WordId answer : node_.answers) {
      proof.cost += Cost{board_.weight(answer)} * proof.lines[answer].size();
    }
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
    share_out(crew_, count, [&](std::size_t index, const Splitter& splitter) {
      work(index, provers[&splitter - crew_.data()]);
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
    if (!unlisted_.empty()) return board_.ideal_cost(node_);
    return std::ranges::min(openers_, {}, &Opener::bound).bound;
  }
  [[nodiscard]] const CodeTable* table() const { return table_ ? &*table_ : nullptr; }

  static constexpr std::chrono::milliseconds report_interval{500};

  Crew crew_;
  const Board& board_;
  const Node& node_;
  ProofGoal goal_;
  const SolveOptions& options_;
  Memo memo_;
  std::size_t table_bytes_;
  std::optional<CodeTable> table_;

  std::mutex mutex_;
  std::vector<Opener> openers_;
  WordIds unlisted_;  // Legal guesses that are not among the openers yet.
  std::size_t best_rank_ = 0;
  Cost best_cost_ = impossible;
  Progress progress_{};
  std::atomic<std::chrono::steady_clock::time_point> next_report_{std::chrono::steady_clock::now() +
                                                                  report_interval};
};

}  // namespace

Proof prove(Crew crew, const Node& node, const ProofGoal& goal, const SolveOptions& options,
            const ProofMemory& memory) {
  if (auto proof = ProofRun(crew, node, goal, options, memory).run()) return std::move(*proof);
  Node unlimited = node;
  unlimited.tries_left = no_limit;
  return prove(crew, unlimited, goal, options, memory);
}

}  // namespace sutomgrep
