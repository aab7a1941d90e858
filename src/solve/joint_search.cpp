// The search on several boards, whose ranking comes from `joint`.
#include <algorithm>
#include <utility>

#include "game/clue_rules.hpp"
#include "solve/joint/joint_ranking.hpp"
#include "solve/search.hpp"

namespace sutomgrep {
namespace {

class JointSearch : public Search {
 public:
  JointSearch(Workbench& bench, JointNode root)
      : bench_(bench), ranker_(bench.puzzle, bench.options.strategy), root_(std::move(root)) {}

  [[nodiscard]] const JointNode& root() const override { return root_; }

  Advice rank(std::size_t top) override {
    const std::vector<WordIds> openings = bench_.named.openings();
    Advice advice{describe(openings.empty()
                               ? ranker_.rank(bench_.workers, root_, top)
                               : ranker_.rank_openings(bench_.workers, root_, openings))};
    advice.stopped = bench_.watch.has_stopped();
    return advice;
  }

  std::vector<Suggestion> rank_all() override {
    return describe(ranker_.rank_all(bench_.workers, root_));
  }

  WordId choose(Workers workers, const JointNode& node) override {
    return ranker_.choose(workers, node);
  }

  /// There is no hard mode here, and an opening is played to its end even in a lost game.
  [[nodiscard]] bool may_open_with(const JointNode& /*node*/, WordId /*guess*/) const override {
    return true;
  }

  Evaluation evaluate() override { refuse_several_boards(phrase("playing every answer")); }

 private:
  [[nodiscard]] std::vector<Suggestion> describe(const std::vector<JointRanked>& ranking) const {
    std::vector<Suggestion> suggestions;
    for (const auto& [split, outlook] : ranking) {
      suggestions.push_back({.word = Word(bench_.puzzle.word(split.guess)),
                             .bits = split.bits,
                             .expected_left = split.left,
                             .win_chance = std::max(0.0, 1 - split.wins_none),
                             .groups = split.groups,
                             .worst_left = split.largest});
      if (!outlook) continue;
      suggestions.back().expected_tries = outlook->tries;
      suggestions.back().loss_chance = std::min(1.0, outlook->loss_chance);
    }
    return suggestions;
  }

  Workbench& bench_;
  JointRanker ranker_;
  JointNode root_;
};

}  // namespace

std::unique_ptr<Search> joint_search(Workbench& bench, JointNode root) {
  return std::make_unique<JointSearch>(bench, std::move(root));
}

}  // namespace sutomgrep
