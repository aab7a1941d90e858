#include "solve/shared/splitter.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include "solve/shared/information.hpp"

namespace sutomgrep {
namespace {

std::size_t code_count(const Puzzle& puzzle) {
  if (puzzle.length() > places_a_code) return puzzle.answer_count();
  std::size_t count = 1;
  for (std::size_t place = 0; place < puzzle.length(); ++place) count *= 3;
  return count;
}

}  // namespace

Secrets::Secrets(const Puzzle& puzzle, const Node& node)
    : node_(node),
      length_(puzzle.length()),
      stride_((node.answers.size() + secrets_a_block - 1) / secrets_a_block * secrets_a_block),
      bytes_((length_ + puzzle.alphabet().size()) * stride_) {
  weights_.reserve(node.answers.size());
  for (const WordId answer : node.answers) {
    std::uint8_t* column = &bytes_[column_slot(weights_.size())];
    for (std::size_t place = 0; place < length_; ++place) {
      const std::uint8_t letter = puzzle.tiles(answer)[place].letter;
      column[place * stride_] = letter;
      ++column[(length_ + letter) * stride_];
    }
    weights_.push_back(puzzle.weight(answer));
  }
}

SecretColumns Secrets::columns() const {
  return {bytes_.data(), &bytes_[length_ * stride_], stride_, length_};
}

Splitter::Splitter(const Puzzle& puzzle, Watch* watch, Isa isa)
    : puzzle_(puzzle),
      watch_(watch),
      isa_(isa),
      codes_(puzzle.answer_count() + secrets_a_block),
      seen_(puzzle.answer_count() + 1),
      tally_(code_count(puzzle)) {}

std::span<const Code> Splitter::codes(const Secrets& secrets, WordId guess) {
  SUTOMGREP_KERNEL(isa_, mark_secrets)(secrets.columns(), puzzle_.tiles(guess), 0, codes_.data());
  if (puzzle_.length() > places_a_code) merge_long_codes(secrets, guess);
  return std::span(codes_).first(secrets.weights().size());
}

/// Long words have too many marks to tally by, so each code becomes the first secret that has it.
void Splitter::merge_long_codes(const Secrets& secrets, WordId guess) {
  const std::size_t count = secrets.weights().size();
  long_codes_.assign(codes_.begin(), codes_.begin() + static_cast<std::ptrdiff_t>(count));
  more_codes_.resize(codes_.size());
  for (std::size_t place = places_a_code; place < puzzle_.length(); place += places_a_code) {
    SUTOMGREP_KERNEL(isa_, mark_secrets)
    (secrets.columns(), puzzle_.tiles(guess), place, more_codes_.data());
    for (std::size_t at = 0; at < count; ++at) {
      long_codes_[at] = long_codes_[at] << 16 | more_codes_[at];
    }
  }
  // An open hash table, at most a quarter full. The multiplier is 2^64 over the golden ratio.
  first_with_code_.assign(std::bit_ceil(4 * count), no_word);
  const std::size_t last_slot = first_with_code_.size() - 1;
  for (std::uint32_t at = 0; at < count; ++at) {
    std::size_t slot = long_codes_[at] * 0x9E3779B97F4A7C15 >> std::countl_zero(last_slot);
    while (first_with_code_[slot] != no_word &&
           long_codes_[first_with_code_[slot]] != long_codes_[at]) {
      slot = (slot + 1) & last_slot;
    }
    codes_[at] = first_with_code_[slot] = std::min(first_with_code_[slot], at);
  }
}

Split Splitter::measure(const Secrets& secrets, WordId guess) {
  const std::span<const Code> marks = codes(secrets, guess);
  const std::span<const Weight> weights = secrets.weights();
  std::uint64_t* const tally = tally_.data();
  Code* const seen = seen_.data();
  std::uint32_t groups = 0;
  Weight next_wins = 0;
  // This is the hot loop of every strategy, so nothing in it branches. A cell holds its group's
  // weight in the high half and its size in the low half, and one addition updates both. Answers
  // come heaviest first, so the one that opens a group is that group's heaviest.
  for (std::size_t at = 0; at < marks.size(); ++at) {
    const Code code = marks[at];
    const Weight weight = weights[at];
    const std::uint64_t before = tally[code];
    tally[code] = before + (std::uint64_t{weight} << 32 | 1);
    seen[groups] = code;
    const std::uint32_t is_new = before == 0 ? 1 : 0;
    groups += is_new;
    next_wins += is_new * weight;
  }
  Split split{.guess = guess, .next_wins = next_wins, .groups = groups};
  const WordIds& answers = secrets.node().answers;
  Code winning_code = no_word;
  if (const auto own = std::ranges::lower_bound(answers, guess);
      own != answers.end() && *own == guess) {
    split.win = puzzle_.weight(guess);
    winning_code = marks[static_cast<std::size_t>(own - answers.begin())];
  }
  for (const Code code : std::span(seen, groups)) {
    const std::uint64_t both = std::exchange(tally[code], 0);
    const auto weight = static_cast<Weight>(both >> 32);
    const auto size = static_cast<std::uint32_t>(both);
    split.heaviest = std::max(split.heaviest, code == winning_code ? 0 : weight);
    split.largest = std::max(split.largest, size);
    split.left += std::uint64_t{weight} * size;
    split.uncertainty += uncertainty_of(weight);
  }
  assert(split.win <= split.next_wins && split.next_wins <= secrets.node().weight);
  return split;
}

Weight Splitter::next_wins(const Node& node, std::span<const Code> codes) {
  Weight sum = 0;
  for (std::size_t at = 0; at < codes.size(); ++at) {
    const auto seen = static_cast<Weight>(std::exchange(tally_[codes[at]], 1));
    sum += (1 - seen) * puzzle_.weight(node.answers[at]);
  }
  for (const Code code : codes) tally_[code] = 0;
  return sum;
}

void Splitter::gather(const Node& node, WordId guess, std::span<const Code> codes, Groups& groups) {
  assert(codes.size() == node.answers.size());
  // A counting sort. Here, a cell of the tally holds its group's number, from 1.
  groups.all.clear();
  for (std::size_t at = 0; at < codes.size(); ++at) {
    if (node.answers[at] == guess) continue;
    std::uint64_t& number = tally_[codes[at]];
    if (number == 0) {
      groups.all.emplace_back();
      number = groups.all.size();
    }
    ++groups.all[number - 1].size;
    groups.all[number - 1].weight += puzzle_.weight(node.answers[at]);
  }
  std::uint32_t end = 0;
  for (Groups::Group& group : groups.all) group.start = end += group.size;
  groups.answers.resize(end);
  for (std::size_t at = codes.size(); at-- > 0;) {
    if (node.answers[at] == guess) continue;
    groups.answers[--groups.all[tally_[codes[at]] - 1].start] = node.answers[at];
  }
  for (const Code code : codes) tally_[code] = 0;
}

std::vector<Node> Splitter::outcomes(const Secrets& secrets, WordId guess) {
  Groups groups;
  gather(secrets.node(), guess, codes(secrets, guess), groups);
  std::ranges::stable_sort(groups.all, std::greater(), &Groups::Group::weight);
  std::vector<Node> nodes;
  nodes.reserve(groups.all.size());
  for (const Groups::Group& group : groups.all) {
    nodes.push_back(puzzle_.after(secrets.node(), guess, groups.answers_of(group)));
  }
  return nodes;
}

}  // namespace sutomgrep
