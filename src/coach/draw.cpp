// Drawing secrets by their weight. The standard's distributions differ between libraries, and its
// engines do not, so only an engine is used.
#include <algorithm>
#include <random>

#include "coach/word_finder.hpp"
#include "game/clue_rules.hpp"
#include "sutomgrep/moves.hpp"
#include "text/fail.hpp"

namespace sutomgrep {
namespace {

/// Words to draw from. They must outlive it.
class Urn {
 public:
  explicit Urn(const std::vector<Entry>& words) : words_(words) {
    double sum = 0;
    for (const Entry& entry : words) weight_up_to_.push_back(sum += std::max(0.0, entry.weight));
  }

  const Entry& draw(std::mt19937_64& random) const {
    const std::uint64_t bits = random();
    const double point = static_cast<double>(bits >> 11) * 0x1p-53 * weight_up_to_.back();
    const auto at = std::ranges::upper_bound(weight_up_to_, point);
    // With no weight at all, each word is as likely.
    return words_[at != weight_up_to_.end() ? static_cast<std::size_t>(at - weight_up_to_.begin())
                                            : bits % words_.size()];
  }

 private:
  const std::vector<Entry>& words_;
  std::vector<double> weight_up_to_;
};

}  // namespace

Entry draw_secret(const Setup& setup, const Clues& clues, std::uint64_t seed) {
  WordFinder finder(setup);
  std::vector<Entry> words;
  for (const Clues& frame : frames(setup.game, clues)) {
    std::ranges::move(finder.fitting(setup.answers, frame), std::back_inserter(words));
    finder.forget_frames();
  }
  if (words.empty()) {
    fail(ErrorCode::nothing_fits, "no answer is on such a board of {game}",
         fact<"game">(setup.game.name));
  }
  std::mt19937_64 random(seed);
  return Urn(words).draw(random);
}

std::vector<Deal> draw_deals(std::span<const Position> boards, std::size_t count,
                             std::uint64_t seed) {
  check_board_count(boards.size());
  std::vector<Urn> urns;
  for (const Position& board : boards) {
    if (board.candidates.empty()) {
      fail(ErrorCode::nothing_fits, "no word fits, so there is nothing to solve");
    }
    urns.emplace_back(board.candidates);
  }
  std::mt19937_64 random(seed);
  std::vector<Deal> deals(count);
  for (Deal& deal : deals) {
    for (const Urn& urn : urns) {
      // A board may have no other word left, so the attempts are bounded.
      constexpr int most_draws = 64;
      const Word* secret = &urn.draw(random).word;
      for (int draws = 1; draws < most_draws && std::ranges::count(deal, *secret) > 0; ++draws) {
        secret = &urn.draw(random).word;
      }
      deal.push_back(*secret);
    }
  }
  return deals;
}

}  // namespace sutomgrep
