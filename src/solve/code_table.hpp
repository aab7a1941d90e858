#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "solve/memo.hpp"
#include "solve/rating.hpp"
#include "solve/tops_kernel.hpp"

namespace sutomgrep {

/// The code of every legal guess against every answer of a node, for the search below that node.
class CodeTable {
 public:
  CodeTable(Crew crew, const Node& node, WordIds guesses, Isa isa = best_isa());

  static bool fits(std::size_t answers, std::size_t guesses, std::size_t bytes) {
    return answers <= UINT16_MAX &&
           answers * (guesses + guesses_a_stripe) * sizeof(std::uint16_t) <= bytes;
  }

  /// By column.
  [[nodiscard]] const WordIds& guesses() const { return guesses_; }
  [[nodiscard]] std::size_t column_of(WordId guess) const { return column_of_[guess]; }
  /// Tells this table's guesses from those of another.
  [[nodiscard]] Key key() const { return key_; }

  void read(WordId guess, std::span<const WordId> answers, std::vector<Code>& codes) const;

  /// Fills `tops` by column, for at most `most_paired_answers`. Returns the greatest.
  Weight sum_tops(std::span<const WordId> answers, std::vector<Weight>& tops) const;

 private:
  void fill_stripe(Splitter& splitter, const Secrets& secrets, std::size_t stripe);

  const Board& board_;
  Isa isa_;
  Key key_;
  WordIds guesses_;
  std::size_t stripes_;
  std::size_t stripe_size_;
  std::vector<std::uint32_t> column_of_;
  std::vector<std::uint32_t> offset_of_;
  std::shared_ptr<std::uint16_t> codes_;
};

}  // namespace sutomgrep
