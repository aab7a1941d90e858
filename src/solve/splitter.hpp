// How a guess splits a set of answers into groups that get the same marks.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "solve/board.hpp"
#include "solve/watch.hpp"

namespace sutomgrep {

/// Equal for the answers that get the same marks from one guess.
using Code = std::uint32_t;

/// A set of answers, laid out for the kernel. The node must outlive it.
class Secrets {
 public:
  Secrets(const Board& board, const Node& node);

  [[nodiscard]] SecretColumns columns() const;
  [[nodiscard]] const Node& node() const { return node_; }
  [[nodiscard]] std::span<const Weight> weights() const { return weights_; }

 private:
  const Node& node_;
  std::size_t length_;
  std::size_t stride_;
  std::vector<std::uint8_t> bytes_;
  std::vector<Weight> weights_;
};

struct Split {
  WordId guess = no_word;
  Weight win = 0;       ///< the guess's own weight, if it is a candidate
  Weight tops = 0;      ///< the heaviest answer of each group, added up
  Weight heaviest = 0;  ///< group, the winning one aside
  std::uint32_t groups = 0;
  std::uint32_t largest = 0;
  std::uint64_t left = 0;    ///< each group's size times its weight
  std::uint64_t spread = 0;  ///< each group's `spread_of`

  [[nodiscard]] bool tells_nothing() const { return groups == 1 && win == 0; }
};

/// No play that starts with such a guess costs less: each group then costs its ideal at best.
constexpr Cost least_cost(Weight total, Weight tops, Weight win) {
  return 3 * Cost{total} - tops - win;
}

/// The groups of a split, one after the other, the winning answer aside.
struct Groups {
  struct Group {
    std::uint32_t start = 0;
    std::uint32_t size = 0;
    Weight weight = 0;
  };

  [[nodiscard]] std::span<const WordId> answers_of(const Group& group) const {
    return std::span(answers).subspan(group.start, group.size);
  }

  std::vector<Group> all;
  WordIds answers;
};

/// What measuring one guess against so many answers takes. The kernel scores whole blocks.
constexpr Work measuring_work(std::size_t answers) { return 3 * answers + 2 * secrets_a_block; }

/// Scratch space for one thread.
class Splitter {
 public:
  explicit Splitter(const Board& board, Watch* watch = nullptr, Isa isa = best_isa());

  [[nodiscard]] const Board& board() const { return board_; }

  /// Counts work towards the next look at the watch, which may throw Stopped.
  void spend(Work work) {
    constexpr Work between_looks = 200'000;
    spent_ += work;
    if ((unwatched_ += work) >= between_looks && watch_ != nullptr) {
      watch_->spend(std::exchange(unwatched_, 0));
    }
  }
  [[nodiscard]] Work spent() const { return spent_; }
  [[nodiscard]] bool has_stopped() const { return watch_ != nullptr && watch_->has_stopped(); }
  void advance(Watch::Counting what, std::size_t done) const {
    if (watch_ != nullptr) watch_->advance(what, done);
  }

  /// One for each secret, valid until the next call. Up to ten letters, a code spells the marks.
  std::span<const Code> codes(const Secrets& secrets, WordId guess);

  Split measure(const Secrets& secrets, WordId guess);

  // For these two, `codes` has one for each of the node's answers.
  Weight tops(const Node& node, std::span<const Code> codes);
  void gather(const Node& node, WordId guess, std::span<const Code> codes, Groups& groups);

  /// Where the guess may lead, short of a win; the heaviest first.
  std::vector<Node> outcomes(const Secrets& secrets, WordId guess);

 private:
  void merge_long_codes(const Secrets& secrets, WordId guess);

  const Board& board_;
  Watch* watch_;
  Work spent_ = 0;
  Work unwatched_ = 0;
  Isa isa_;
  std::vector<Code> codes_;
  std::vector<Code> seen_;
  std::vector<std::uint64_t> tally_;  // By code, and all zero between calls.
  std::vector<Code> more_codes_;
  std::vector<std::uint64_t> long_codes_;
  std::vector<std::uint32_t> first_with_code_;
};

}  // namespace sutomgrep
