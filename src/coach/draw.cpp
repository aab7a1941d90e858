// Drawing secrets by their weight. The standard's distributions differ between libraries, and its
// engines do not, so only an engine is used.
#include <algorithm>

#include "coach/word_finder.hpp"
#include "game/clue_rules.hpp"
#include "sutomgrep/moves.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"

namespace sutomgrep {

Dealer::Dealer(std::span<const Position> boards, std::uint64_t seed)
    : boards_(boards), random_(seed) {
  check_board_count(boards.size());
  for (const Position& board : boards) {
    if (board.candidates.empty()) {
      fail(ErrorCode::nothing_fits, "no word fits, so there is nothing to solve");
    }
    std::vector<double>& sums = weight_up_to_.emplace_back();
    double sum = 0;
    for (const Entry& entry : board.candidates) sums.push_back(sum += std::max(0.0, entry.weight));
  }
}

const Entry& Dealer::draw(std::size_t board) {
  const std::vector<double>& sums = weight_up_to_.at(board);
  const std::uint64_t bits = random_();
  const auto at =
      std::ranges::upper_bound(sums, static_cast<double>(bits >> 11) * 0x1p-53 * sums.back());
  // With no weight at all, each word is as likely.
  return boards_[board].candidates[at != sums.end() ? static_cast<std::size_t>(at - sums.begin())
                                                    : bits % sums.size()];
}

Deal Dealer::deal() {
  Deal secrets;
  for (std::size_t board = 0; board < boards_.size(); ++board) {
    // A board may have no other word left, so the attempts are bounded.
    constexpr int most_draws = 64;
    const Word* secret = &draw(board).word;
    for (int draws = 1; draws < most_draws && std::ranges::count(secrets, *secret) > 0; ++draws) {
      secret = &draw(board).word;
    }
    secrets.push_back(*secret);
  }
  return secrets;
}

Entry draw_secret(const Setup& setup, const Clues& clues, std::uint64_t seed) {
  WordFinder finder(setup);
  Position all;
  std::vector<Entry>& words = all.candidates;
  for (const Clues& frame : frames(setup.game, clues)) {
    std::ranges::move(finder.fitting(setup.answers, frame), std::back_inserter(words));
    finder.forget_frames();
  }
  if (words.empty()) {
    fail(ErrorCode::nothing_fits, "no answer is on such a board of {game}",
         fact<"game">(proper_name(setup.game.name)));
  }
  return Dealer({&all, 1}, seed).draw(0);
}

std::vector<Deal> draw_deals(std::span<const Position> boards, std::size_t count,
                             std::uint64_t seed) {
  Dealer dealer(boards, seed);
  std::vector<Deal> deals(count);
  for (Deal& deal : deals) deal = dealer.deal();
  return deals;
}

}  // namespace sutomgrep
