// A proof rates the same guesses against ever smaller parts of one set of answers. So it scores
// each pair once, into a table with a row for each answer and a column for each guess. A kernel
// then reads the rows of a node's answers, and rates a whole vector of guesses at each step.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "solve/proof/legal_columns.hpp"
#include "solve/proof/next_wins_kernel.hpp"
#include "solve/shared/rating.hpp"

namespace sutomgrep {

/// The code of every legal guess against every answer of a node, for the search below that node.
/// Searches are quickest when the guesses that split well come first.
class CodeTable {
 public:
  /// Throws Stopped.
  CodeTable(Workers workers, const Node& node, WordIds guesses, Isa isa = best_isa());

  static bool fits(const Puzzle& puzzle, std::size_t answers, std::size_t guesses,
                   std::size_t bytes);

  /// By column.
  [[nodiscard]] const WordIds& guesses() const { return guesses_; }

  void read(WordId guess, std::span<const WordId> answers, std::vector<Code>& codes) const;

  /// Scratch space for `find_next_wins`.
  struct Room {
    std::vector<const std::uint8_t*> rows;
    std::vector<Weight> weights;
    ColumnSet legal;
    std::vector<ColumnWins> found;
  };

  [[nodiscard]] bool can_find_next_wins(std::size_t answers) const {
    return code_bytes_ == 1 || answers <= most_paired_answers;
  }

  /// The guesses that hard mode allows, and that have at least these next wins: see `NextWinsJob`.
  std::span<const ColumnWins> find_next_wins(const Node& node, Weight least, bool only_records,
                                             Room& room) const;

 private:
  template <typename Cell>
  void fill_stripe(Splitter& splitter, const Secrets& secrets, std::size_t stripe);

  const Puzzle& puzzle_;
  Isa isa_;
  WordIds guesses_;
  std::size_t code_bytes_;
  std::size_t columns_;
  LegalColumns legal_;
  std::vector<std::uint32_t> column_of_;
  std::vector<std::uint8_t*> row_of_;
  std::shared_ptr<std::uint8_t> codes_;
};

}  // namespace sutomgrep
