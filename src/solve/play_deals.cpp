#include "solve/play_deals.hpp"

#include <map>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace sutomgrep {
namespace {

using Indexes = std::vector<std::size_t>;

/// Deals that have had the same marks so far.
struct DealBranch {
  JointNode node;
  Indexes boards;  // Where each board of the node is in a deal.
  Indexes deals;
  std::span<const WordId> opening;  // What is left of it.
};

/// Where one guess takes the deals of a branch. A branch is built only when it is asked for, as
/// those of a million deals would not fit in memory together.
class DealFork {
 public:
  DealFork(Splitter& splitter, DealBranch from, WordId guess, std::span<const WordIds> secrets)
      : from_(std::move(from)) {
    std::vector<std::unordered_map<WordId, std::size_t>> outcome_of;
    for (const Node& board : from_.node.boards) {
      const std::vector<Node>& outcomes =
          outcomes_.emplace_back(splitter.outcomes(Secrets(splitter.puzzle(), board), guess));
      auto& of_answer = outcome_of.emplace_back();
      of_answer[guess] = won;
      for (std::size_t outcome = 0; outcome < outcomes.size(); ++outcome) {
        for (const WordId answer : outcomes[outcome].answers) of_answer[answer] = outcome;
      }
    }
    std::map<Indexes, Indexes> alike;
    for (const std::size_t deal : from_.deals) {
      Indexes outcomes(from_.boards.size());
      for (std::size_t board = 0; board < outcomes.size(); ++board) {
        outcomes[board] = outcome_of[board].at(secrets[deal][from_.boards[board]]);
      }
      alike[outcomes].push_back(deal);
    }
    ways_.assign(std::make_move_iterator(alike.begin()), std::make_move_iterator(alike.end()));
  }

  [[nodiscard]] std::size_t size() const { return ways_.size(); }

  [[nodiscard]] DealBranch branch(std::size_t index) const {
    const auto& [outcomes, deals] = ways_[index];
    const int tries_left = from_.node.tries_left;
    DealBranch next{.node = {{}, tries_left == no_limit ? no_limit : tries_left - 1},
                    .deals = deals,
                    .opening = from_.opening};
    for (std::size_t board = 0; board < outcomes.size(); ++board) {
      if (outcomes[board] == won) continue;
      next.node.boards.push_back(outcomes_[board][outcomes[board]]);
      next.boards.push_back(from_.boards[board]);
    }
    return next;
  }

 private:
  static constexpr std::size_t won = SIZE_MAX;

  DealBranch from_;
  std::vector<std::vector<Node>> outcomes_;        // By board.
  std::vector<std::pair<Indexes, Indexes>> ways_;  // An outcome on each board, and its deals.
};

class DealPlayer {
 public:
  DealPlayer(Search& search, std::span<const WordIds> deals)
      : search_(search), deals_(deals), guesses_(deals.size()) {}

  std::vector<WordIds> play(Workers workers, std::span<const WordId> opening) && {
    const JointNode& root = search_.root();
    const DealFork first = guess(
        workers, {root, first_indexes(root.boards.size()), first_indexes(deals_.size()), opening});
    // The threads share the branches; or if there is only one, each of its choices.
    if (first.size() == 1) {
      finish(workers, first.branch(0));
    } else {
      share_out(workers, first.size(), [&](std::size_t index, Splitter& splitter) {
        finish({&splitter, 1}, first.branch(index));
      });
    }
    return std::move(guesses_);
  }

 private:
  static Indexes first_indexes(std::size_t count) {
    Indexes all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
  }

  DealFork guess(Workers workers, DealBranch branch) {
    const bool is_opening =
        !branch.opening.empty() && search_.may_open_with(branch.node, branch.opening.front());
    const WordId word = is_opening ? branch.opening.front() : search_.choose(workers, branch.node);
    branch.opening = branch.opening.subspan(is_opening ? 1 : branch.opening.size());
    for (const std::size_t deal : branch.deals) guesses_[deal].push_back(word);
    return {workers[0], std::move(branch), word, deals_};
  }

  void finish(Workers workers, DealBranch start) {
    // A list, and not recursion: a game with no limit may last as many turns as there are words.
    std::vector<DealBranch> to_play;
    to_play.push_back(std::move(start));
    while (!to_play.empty()) {
      DealBranch branch = std::move(to_play.back());
      to_play.pop_back();
      if (branch.boards.empty()) {
        workers[0].advance(Watch::Counting::games, branch.deals.size());
        continue;
      }
      const DealFork fork = guess(workers, std::move(branch));
      for (std::size_t index = 0; index < fork.size(); ++index) {
        to_play.push_back(fork.branch(index));
      }
    }
  }

  Search& search_;
  std::span<const WordIds> deals_;
  std::vector<WordIds> guesses_;  // Each deal is in one branch, so no two threads share an entry.
};

}  // namespace

std::vector<WordIds> play_deals(Workbench& bench, Search& search, std::span<const WordIds> deals) {
  if (deals.empty()) return {};
  // The progress of a single game is not worth counting.
  bench.watch.begin(Watch::Counting::games, deals.size() > 1 ? deals.size() : 0);
  return DealPlayer(search, deals).play(bench.workers, bench.named.opening);
}

}  // namespace sutomgrep
