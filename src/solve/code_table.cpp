#include "solve/code_table.hpp"

#include <array>

#include "base/pages.hpp"

namespace sutomgrep {

CodeTable::CodeTable(Crew crew, const Node& node, WordIds guesses, Isa isa)
    : board_(crew[0].board()),
      isa_(isa),
      key_(Key::of(node.demands)),
      guesses_(std::move(guesses)),
      stripes_((guesses_.size() + guesses_a_stripe - 1) / guesses_a_stripe),
      stripe_size_(node.answers.size() * guesses_a_stripe),
      column_of_(board_.word_count()),
      offset_of_(board_.answer_count()),
      codes_(zeroed_pages<std::uint16_t>(stripes_ * stripe_size_)) {
  for (std::uint32_t column = 0; column < guesses_.size(); ++column) {
    column_of_[guesses_[column]] = column;
  }
  for (std::size_t row = 0; row < node.answers.size(); ++row) {
    offset_of_[node.answers[row]] = static_cast<std::uint32_t>(row * guesses_a_stripe);
  }
  const Secrets secrets(board_, node);
  share_out(crew, stripes_, [&](std::size_t stripe, Splitter& splitter) {
    fill_stripe(splitter, secrets, stripe);
  });
}

void CodeTable::fill_stripe(Splitter& splitter, const Secrets& secrets, std::size_t stripe) {
  const std::size_t end = std::min(guesses_.size(), (stripe + 1) * guesses_a_stripe);
  for (std::size_t column = stripe * guesses_a_stripe; column < end; ++column) {
    std::uint16_t* cell = codes_.get() + stripe * stripe_size_ + stripe_slot(column);
    for (const Code code : splitter.codes(secrets, guesses_[column])) {
      *cell = static_cast<std::uint16_t>(code);
      cell += guesses_a_stripe;
    }
  }
}

void CodeTable::read(WordId guess, std::span<const WordId> answers,
                     std::vector<Code>& codes) const {
  const std::size_t column = column_of_[guess];
  const std::uint16_t* cells =
      codes_.get() + column / guesses_a_stripe * stripe_size_ + stripe_slot(column);
  codes.resize(answers.size());
  for (std::size_t at = 0; at < answers.size(); ++at) codes[at] = cells[offset_of_[answers[at]]];
}

Weight CodeTable::sum_tops(std::span<const WordId> answers, std::vector<Weight>& tops) const {
  std::array<std::uint32_t, most_paired_answers> offsets;
  std::array<Weight, most_paired_answers> weights;
  for (std::size_t at = 0; at < answers.size(); ++at) {
    offsets[at] = offset_of_[answers[at]];
    weights[at] = board_.weight(answers[at]);
  }
  tops.resize(stripes_ * guesses_a_stripe);
  const TopsJob job{codes_.get(),   stripes_,       stripe_size_,
                    offsets.data(), weights.data(), answers.size()};
  return SUTOMGREP_KERNEL(isa_, sum_tops)(job, tops.data());
}

}  // namespace sutomgrep
