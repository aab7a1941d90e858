// Which guesses hard mode allows, as one bit for each. A proof asks at every node, so each demand
// has its bits ready, and the answer is the AND of a few of those.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solve/shared/puzzle.hpp"

namespace sutomgrep {

/// A word of 64 bits for each stripe of a table.
using ColumnSet = std::vector<std::uint64_t>;

class LegalColumns {
 public:
  /// The columns after the guesses are never legal.
  LegalColumns(const Puzzle& puzzle, std::span<const WordId> guesses, std::size_t stripes);

  void find(const Demands& demands, ColumnSet& legal) const;

 private:
  /// The demands come in rows: a row for each place, and then one for each copy of a letter.
  [[nodiscard]] std::size_t start_of(std::size_t row, std::size_t letter) const {
    return (row * puzzle_.alphabet().size() + letter) * all_.size();
  }

  const Puzzle& puzzle_;
  ColumnSet all_;
  ColumnSet meeting_;  // For each demand, the columns that meet it.
};

}  // namespace sutomgrep
