#include "solve/proof/code_table.hpp"

#include <cstring>

#include "base/pages.hpp"

namespace sutomgrep {
namespace {

/// Five letters have 243 marks, which fit in a byte.
std::size_t code_bytes_for(const Puzzle& puzzle) {
  return puzzle.is_uniform() && puzzle.length() <= 5 ? 1 : 2;
}

/// An odd number of stripes spreads the rows over all the sets of the cache.
std::size_t columns_for(std::size_t guesses) {
  return ((guesses + guesses_a_stripe - 1) / guesses_a_stripe | 1U) * guesses_a_stripe;
}

}  // namespace

CodeTable::CodeTable(Workers workers, const Node& node, WordIds guesses, Isa isa)
    : puzzle_(workers[0].puzzle()),
      isa_(isa),
      guesses_(std::move(guesses)),
      code_bytes_(code_bytes_for(puzzle_)),
      columns_(columns_for(guesses_.size())),
      legal_(puzzle_, guesses_, columns_ / guesses_a_stripe),
      column_of_(puzzle_.word_count()),
      row_of_(puzzle_.answer_count()),
      codes_(zeroed_pages<std::uint8_t>(node.answers.size() * columns_ * code_bytes_)) {
  for (std::uint32_t column = 0; column < guesses_.size(); ++column) {
    column_of_[guesses_[column]] = column;
  }
  for (std::size_t row = 0; row < node.answers.size(); ++row) {
    row_of_[node.answers[row]] = codes_.get() + row * columns_ * code_bytes_;
  }
  const Secrets secrets(puzzle_, node);
  share_out(workers, columns_ / guesses_a_stripe, [&](std::size_t stripe, Splitter& splitter) {
    if (code_bytes_ == 1) {
      fill_stripe<std::uint8_t>(splitter, secrets, stripe);
    } else {
      fill_stripe<std::uint16_t>(splitter, secrets, stripe);
    }
  });
}

bool CodeTable::fits(const Puzzle& puzzle, std::size_t answers, std::size_t guesses,
                     std::size_t bytes) {
  return answers <= UINT16_MAX && answers * columns_for(guesses) * code_bytes_for(puzzle) <= bytes;
}

template <typename Cell>
void CodeTable::fill_stripe(Splitter& splitter, const Secrets& secrets, std::size_t stripe) {
  const WordIds& answers = secrets.node().answers;
  splitter.spend(guesses_a_stripe * measuring_work(answers.size()));
  const std::size_t row_bytes = columns_ * sizeof(Cell);
  const std::size_t end = std::min(guesses_.size(), (stripe + 1) * guesses_a_stripe);
  for (std::size_t column = stripe * guesses_a_stripe; column < end; ++column) {
    std::uint8_t* cell = codes_.get() + column * sizeof(Cell);
    for (const Code code : splitter.codes(secrets, guesses_[column])) {
      const auto narrow = static_cast<Cell>(code);
      std::memcpy(cell, &narrow, sizeof narrow);
      cell += row_bytes;
    }
  }
}

void CodeTable::read(WordId guess, std::span<const WordId> answers,
                     std::vector<Code>& codes) const {
  const std::size_t offset = column_of_[guess] * code_bytes_;
  codes.resize(answers.size());
  for (std::size_t at = 0; at < answers.size(); ++at) {
    const std::uint8_t* cell = row_of_[answers[at]] + offset;
    std::uint16_t code = *cell;
    if (code_bytes_ == 2) std::memcpy(&code, cell, sizeof code);
    codes[at] = code;
  }
}

std::span<const ColumnWins> CodeTable::find_next_wins(const Node& node, Weight least,
                                                      bool only_records, Room& room) const {
  const WordIds& answers = node.answers;
  legal_.find(node.demands, room.legal);
  room.rows.clear();
  room.weights.clear();
  for (const WordId answer : answers) {
    room.rows.push_back(row_of_[answer]);
    room.weights.push_back(puzzle_.weight(answer));
  }
  if (room.found.size() < columns_) room.found.resize(columns_);
  const NextWinsJob job{room.rows.data(), puzzle_.is_uniform() ? nullptr : room.weights.data(),
                        answers.size(),   columns_,
                        code_bytes_,      least,
                        only_records,     room.legal.data()};
  return std::span(room.found)
      .first(SUTOMGREP_KERNEL(isa_, find_next_wins)(job, room.found.data()));
}

}  // namespace sutomgrep
