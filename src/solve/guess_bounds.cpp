// A guess's gain is its tops, plus its own weight if it is a candidate: see `least_cost`. The
// kernel knows nothing of candidates, so the heaviest are rated one by one, and it allows for the
// rest.
#include "solve/guess_bounds.hpp"

#include <algorithm>

namespace sutomgrep {
namespace {

/// Rating more than this one by one would cost as much as the kernel does for all the guesses.
constexpr std::size_t most_rated_alone = 48;

std::span<const WordId> rated_alone(const Node& node) {
  return std::span(node.answers).first(std::min(most_rated_alone, node.answers.size()));
}

/// The most that any other candidate adds to its tops.
Weight most_unrated_win(const Board& board, const Node& node) {
  return node.answers.size() > most_rated_alone ? board.weight(node.answers[most_rated_alone]) : 0;
}

}  // namespace

GuessBounds::GuessBounds(Splitter& splitter, const CodeTable* table)
    : splitter_(splitter), board_(splitter.board()), table_(table) {}

bool GuessBounds::list_unbeatable_candidates(const Node& node, std::vector<BoundedGuess>& guesses) {
  if (node.answers.size() > most_rated_alone) return false;
  for (const WordId guess : node.answers) {
    if (!board_.allows(node, guess)) continue;
    const Cost bound = least_cost(node.weight, tops_of(node, guess), board_.weight(guess));
    if (bound <= 2 * Cost{node.weight}) guesses.push_back({bound, guess});
    if (bound == board_.ideal_cost(node)) break;
  }
  return true;
}

Cost GuessBounds::list_under(const Node& node, Cost limit, std::vector<BoundedGuess>& guesses) {
  const Cost no_gain = least_cost(node.weight, 0, 0);
  // A guess that gains only the heaviest answer leaves them all in one group.
  const Weight useless = board_.weight(node.answers.front());
  const auto too_little =
      static_cast<Weight>(std::max<Cost>(useless, no_gain - std::min(limit, no_gain)));
  const auto add = [&](WordId guess, Weight gain) {
    if (gain > too_little && board_.allows(node, guess)) guesses.push_back({no_gain - gain, guess});
  };
  const std::span<const WordId> alone = rated_alone(node);
  for (const auto& [guess, tops] :
       rate(node, too_little + 1 - most_unrated_win(board_, node), false)) {
    if (!node.has(guess)) {
      add(guess, tops);
    } else if (guess > alone.back()) {
      add(guess, tops + board_.weight(guess));
    }
  }
  for (const WordId guess : alone) add(guess, tops_of(node, guess) + board_.weight(guess));
  return too_little > useless ? no_gain - too_little : impossible;
}

Cost GuessBounds::least(const Node& node) {
  const Weight ideal_gain = node.weight + board_.weight(node.answers.front());
  Weight gain = 0;
  for (const WordId guess : rated_alone(node)) {
    gain = std::max(gain, tops_of(node, guess) + board_.weight(guess));
    if (gain == ideal_gain) break;
  }
  // With so few answers, some guess nearly always tells them apart: a look would not raise this.
  constexpr std::size_t few = 5;
  if (node.answers.size() <= few) gain = std::max(gain, node.weight);
  const Weight unrated_win = most_unrated_win(board_, node);
  if (gain < node.weight + unrated_win) {
    const std::span<const Rated> records = rate(node, gain + 1 - unrated_win, true);
    if (!records.empty()) gain = records.back().tops + unrated_win;
  }
  return least_cost(node.weight, gain, 0);
}

Key GuessBounds::scope(const Node& node) const {
  return table_ != nullptr ? table_->key() : Key::of(node.demands);
}

Verdict GuessBounds::best_of_two_tries(const Node& node) {
  BoundedGuess best{impossible, no_word};
  Weight best_tops = 0;
  const auto consider = [&](WordId guess, Weight tops, Weight win) {
    const BoundedGuess next{
        least_cost(node.weight, tops, win) + board_.loss_cost(node.weight - tops), guess};
    if (next >= best || !board_.allows(node, guess)) return;
    best = next;
    best_tops = tops;
  };
  for (const WordId guess : node.answers) {
    consider(guess, tops_of(node, guess), board_.weight(guess));
  }
  // An outside guess beats a candidate only by losing less.
  if (best_tops < node.weight) {
    for (const auto& [guess, tops] : rate(node, best_tops + 1, false)) consider(guess, tops, 0);
  }
  return {best.bound, best.guess};
}

void GuessBounds::gather(const Node& node, WordId guess, Groups& groups) {
  splitter_.gather(node, guess, codes(node, guess), groups);
}

std::span<const GuessBounds::Rated> GuessBounds::rate(const Node& node, Weight least,
                                                      bool only_records) {
  rated_.clear();
  if (table_ != nullptr && table_->can_find_tops(node.answers.size())) {
    for (const auto& [column, tops] : table_->find_tops(node.answers, least, only_records, room_)) {
      rated_.push_back({table_->guesses()[column], tops});
    }
    return rated_;
  }
  const Secrets secrets(board_, node);
  for (const WordId guess : table_ != nullptr ? table_->guesses() : board_.guesses_from(node)) {
    splitter_.spend(measuring_work(node.answers.size()));
    const Weight tops = splitter_.tops(node, splitter_.codes(secrets, guess));
    if (tops < least) continue;
    rated_.push_back({guess, tops});
    if (only_records) least = tops + 1;
  }
  return rated_;
}

Weight GuessBounds::tops_of(const Node& node, WordId guess) {
  return splitter_.tops(node, codes(node, guess));
}

std::span<const Code> GuessBounds::codes(const Node& node, WordId guess) {
  if (table_ == nullptr) {
    splitter_.spend(measuring_work(node.answers.size() * board_.length()));
    return splitter_.codes(Secrets(board_, node), guess);
  }
  table_->read(guess, node.answers, codes_);
  return codes_;
}

}  // namespace sutomgrep
