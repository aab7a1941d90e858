#include "solve/guess_bounds.hpp"

#include <algorithm>

namespace sutomgrep {

GuessBounds::GuessBounds(Splitter& splitter, const CodeTable* table)
    : splitter_(splitter), board_(splitter.board()), table_(table) {}

bool GuessBounds::list_sharp_candidates(const Node& node, std::vector<BoundedGuess>& guesses) {
  constexpr std::size_t most_answers = 48;
  if (node.answers.size() > most_answers) return false;
  for (const WordId guess : node.answers) {
    const Weight tops = splitter_.tops(node, codes(node, guess));
    const Cost bound = least_cost(node.weight, tops, board_.weight(guess));
    if (bound <= 2 * Cost{node.weight}) guesses.push_back({bound, guess});
    if (bound == board_.ideal_cost(node)) break;
  }
  return true;
}

Cost GuessBounds::list_under(const Node& node, Cost limit, std::vector<BoundedGuess>& guesses) {
  Weight greatest = 0;
  const WordIds& rated = rate(node, greatest);
  const Cost no_gain = least_cost(node.weight, 0, 0);
  if (no_gain - greatest >= limit) return no_gain - greatest;

  // A guess that gains only the heaviest answer leaves them all in one group.
  const Weight useless = board_.weight(node.answers.front());
  const auto too_little =
      static_cast<Weight>(std::max<Cost>(useless, no_gain - std::min(limit, no_gain)));
  Weight best_left_out = 0;
  for (std::size_t at = 0; at < rated.size(); ++at) {
    if (gains_[at] <= too_little) {
      best_left_out = std::max(best_left_out, gains_[at]);
    } else if (board_.allows(node, rated[at])) {
      guesses.push_back({no_gain - gains_[at], rated[at]});
    }
  }
  return best_left_out > useless ? no_gain - best_left_out : impossible;
}

Cost GuessBounds::least(const Node& node) {
  sharp_.clear();
  list_sharp_candidates(node, sharp_);
  if (!sharp_.empty()) return std::ranges::min(sharp_).bound;
  // With so few answers, some guess nearly always tells them apart: a look would not raise this.
  constexpr std::size_t few = 5;
  if (node.answers.size() <= few) return 2 * Cost{node.weight};
  Weight greatest = 0;
  rate(node, greatest);
  return least_cost(node.weight, greatest, 0);
}

Key GuessBounds::scope(const Node& node) const {
  return table_ != nullptr ? table_->key() : Key::of(node.demands);
}

void GuessBounds::gather(const Node& node, WordId guess, Groups& groups) {
  splitter_.gather(node, guess, codes(node, guess), groups);
}

const WordIds& GuessBounds::rate(const Node& node, Weight& greatest) {
  if (table_ != nullptr && node.answers.size() <= most_paired_answers) {
    greatest = table_->sum_tops(node.answers, gains_);
    for (const WordId answer : node.answers) {
      greatest = std::max(greatest, gains_[table_->column_of(answer)] += board_.weight(answer));
    }
    return table_->guesses();
  }
  legal_ = table_ != nullptr ? table_->guesses() : board_.legal_guesses(node);
  const Secrets secrets(board_, node);
  gains_.clear();
  for (const WordId guess : legal_) {
    const Split split = splitter_.measure(secrets, guess);
    greatest = std::max(greatest, gains_.emplace_back(split.tops + split.win));
  }
  return legal_;
}

std::span<const Code> GuessBounds::codes(const Node& node, WordId guess) {
  if (table_ == nullptr) return splitter_.codes(Secrets(board_, node), guess);
  table_->read(guess, node.answers, codes_);
  return codes_;
}

}  // namespace sutomgrep
