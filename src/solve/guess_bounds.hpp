#pragma once

#include <cstdint>
#include <vector>

#include "solve/code_table.hpp"

namespace sutomgrep {

/// A guess, and a cost that no play starting with it can go under.
struct BoundedGuess {
  Cost bound;
  WordId guess;

  auto operator<=>(const BoundedGuess&) const = default;
};

/// Bounds guesses by `least_cost`, from a table where there is one and by scoring where not.
class GuessBounds {
 public:
  GuessBounds(Splitter& splitter, const CodeTable* table);

  /// Appends the candidates that are not beaten by a perfect guess from outside, which costs two
  /// tries for every answer. Large sets have next to none, and are not searched: false.
  bool list_sharp_candidates(const Node& node, std::vector<BoundedGuess>& guesses);

  /// Appends the legal guesses that split the node and are bounded under `limit`.
  /// Returns the least bound among the rest.
  Cost list_under(const Node& node, Cost limit, std::vector<BoundedGuess>& guesses);

  /// A bound for the node itself. It holds for any node with these answers and this `scope`.
  Cost least(const Node& node);
  [[nodiscard]] Key scope(const Node& node) const;

  void gather(const Node& node, WordId guess, Groups& groups);

 private:
  /// Fills `gains_` with tops plus win for each guess, and returns the guesses.
  const WordIds& rate(const Node& node, Weight& greatest);
  std::span<const Code> codes(const Node& node, WordId guess);

  Splitter& splitter_;
  const Board& board_;
  const CodeTable* table_;
  WordIds legal_;
  std::vector<Weight> gains_;
  std::vector<Code> codes_;
  std::vector<BoundedGuess> sharp_;
};

}  // namespace sutomgrep
