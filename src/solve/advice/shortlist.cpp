#include "solve/advice/shortlist.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <tuple>

#include "solve/advice/tile_sums_kernel.hpp"
#include "solve/shared/information.hpp"
#include "solve/shared/rating.hpp"

namespace sutomgrep {
namespace {

/// A tile is a letter, as the first copy in its guess or as a later one.
std::size_t kinds_of_tile(const Puzzle& puzzle) {
  return (2 * puzzle.alphabet().size() + kinds_a_pass - 1) / kinds_a_pass * kinds_a_pass;
}

std::uint8_t kind_of(const Tile& tile) {
  return static_cast<std::uint8_t>(2 * tile.letter + (tile.earlier != 0 ? 1 : 0));
}

/// Adds the information in each tile, by place and by kind, times the node's weight and a factor.
void add_information(const Puzzle& puzzle, const Node& node, double factor,
                     std::vector<double>& bits) {
  const std::size_t letters = puzzle.alphabet().size();
  const std::size_t kinds = kinds_of_tile(puzzle);
  using ByLetter = std::array<Weight, max_alphabet_size>;
  std::vector<ByLetter> placed(puzzle.length());
  std::array<ByLetter, 2> held{};
  for (const WordId answer : node.answers) {
    for (std::size_t place = 0; place < puzzle.length(); ++place) {
      const Tile tile = puzzle.tiles(answer)[place];
      placed[place][tile.letter] += puzzle.weight(answer);
      if (tile.earlier < 2) held[tile.earlier][tile.letter] += puzzle.weight(answer);
    }
  }
  const auto whole = static_cast<double>(uncertainty_of(node.weight));

  for (std::size_t place = 0; place < puzzle.length(); ++place) {
    for (std::size_t copy = 0; copy < 2; ++copy) {
      for (std::size_t letter = 0; letter < letters; ++letter) {
        const Weight there = placed[place][letter];
        const Weight found = std::max(held[copy][letter], there);
        if (found == 0) continue;
        const std::uint64_t parts = uncertainty_of(there) + uncertainty_of(found - there) +
                                    uncertainty_of(node.weight - found);
        bits[place * kinds + 2 * letter + copy] +=
            factor * std::max(0.0, whole - static_cast<double>(parts));
      }
    }
  }
}

/// What each tile tells about all the nodes together. The most telling one is worth 255.
std::vector<std::uint8_t> tile_values(const Puzzle& puzzle, std::span<const Node> nodes) {
  std::vector<double> bits(puzzle.length() * kinds_of_tile(puzzle));
  for (const Node& node : nodes) {
    add_information(puzzle, node, static_cast<double>(nodes[0].weight) / node.weight, bits);
  }
  const double scale = 254 / std::max(1.0, std::ranges::max(bits));
  std::vector<std::uint8_t> values(bits.size());
  // Rounded up, so that a tile that tells only rare words apart is still worth something.
  std::ranges::transform(bits, values.begin(), [&](double some) {
    return static_cast<std::uint8_t>(some > 0 ? some * scale + 1 : 0);
  });
  return values;
}

/// A value and a guess in one number. Sorting puts the most valuable first, and then the earliest.
using Valued = std::uint64_t;

Valued valued(int value, WordId guess) {
  return Valued{static_cast<std::uint16_t>(~value)} << 32 | guess;
}

void append_most_valuable(std::vector<Valued>& all, std::size_t count, WordIds& guesses) {
  if (all.size() > count) {
    std::ranges::nth_element(all, all.begin() + static_cast<std::ptrdiff_t>(count));
    all.resize(count);
  }
  for (const Valued one : all) guesses.push_back(static_cast<WordId>(one));
}

/// A short list that includes the `count` most valuable guesses. The best of each block is quick to
/// find. The best `count` of those set a bar, and only the guesses that reach it are listed.
std::vector<Valued> contenders(const Pool& pool, const std::vector<std::int16_t>& sums,
                               std::size_t count) {
  std::vector<std::int16_t> bests(sums.size() / tiles_a_block);
  for (std::size_t block = 0; block < bests.size(); ++block) {
    std::int16_t best = 0;
    for (std::size_t at = 0; at < tiles_a_block; ++at) {
      best = std::max(best, sums[block * tiles_a_block + at]);
    }
    bests[block] = best;
  }
  std::int16_t bar = 1;
  if (count > 0 && count <= bests.size()) {
    std::vector<std::int16_t> sorted = bests;
    std::ranges::nth_element(sorted, sorted.begin() + static_cast<std::ptrdiff_t>(count - 1),
                             std::greater());
    bar = std::max(bar, sorted[count - 1]);
  }
  std::vector<Valued> all;
  for (std::size_t block = 0; block < bests.size(); ++block) {
    if (bests[block] < bar) continue;
    const std::size_t end = std::min(pool.size(), (block + 1) * tiles_a_block);
    for (std::size_t at = block * tiles_a_block; at < end; ++at) {
      if (sums[at] >= bar) all.push_back(valued(sums[at], pool.guesses()[at]));
    }
  }
  return all;
}

}  // namespace

Pool::Pool(const Puzzle& puzzle, WordIds guesses)
    : guesses_(std::move(guesses)),
      stride_((guesses_.size() + tiles_a_block - 1) / tiles_a_block * tiles_a_block),
      kinds_(kinds_of_tile(puzzle)),
      tiles_(puzzle.length() * stride_, no_tile) {
  for (std::size_t at = 0; at < guesses_.size(); ++at) {
    for (std::size_t place = 0; place < puzzle.length(); ++place) {
      tiles_[place * stride_ + tile_slot(at)] = kind_of(puzzle.tiles(guesses_[at])[place]);
    }
  }
}

std::vector<std::int16_t> Pool::sums(std::span<const std::uint8_t> values) const {
  static const Isa isa = best_isa();
  std::vector<std::int16_t> sums(stride_);
  if (stride_ == 0) return sums;
  SUTOMGREP_KERNEL(isa, sum_tiles)
  (tiles_.data(), stride_, values.size() / kinds_, values.data(), kinds_, sums.data());
  return sums;
}

WordIds likely_guesses(const Puzzle& puzzle, const Node& node, std::size_t candidates,
                       const Pool& pool, std::size_t probes) {
  const auto heaviest = std::span(node.answers).first(std::min(candidates, node.answers.size()));
  WordIds guesses;
  std::ranges::copy_if(heaviest, std::back_inserter(guesses),
                       [&](WordId guess) { return puzzle.allows(node, guess); });

  const std::vector<std::uint8_t> values = tile_values(puzzle, {&node, 1});
  const std::size_t kinds = kinds_of_tile(puzzle);
  std::vector<Valued> others;
  for (const WordId answer : std::span(node.answers).subspan(heaviest.size())) {
    int sum = 0;
    for (std::size_t place = 0; place < puzzle.length(); ++place) {
      sum += values[place * kinds + kind_of(puzzle.tiles(answer)[place])];
    }
    if (!puzzle.is_doubtful(answer)) others.push_back(valued(sum, answer));
  }
  append_most_valuable(others, candidates, guesses);
  others = contenders(pool, pool.sums(values), probes);
  append_most_valuable(others, probes, guesses);

  std::ranges::sort(guesses);
  guesses.erase(std::unique(guesses.begin(), guesses.end()), guesses.end());
  return guesses;
}

WordIds guesses_within_reach(const Puzzle& puzzle, const Node& node, const WordIds& legal,
                             Work budget) {
  const std::size_t affordable = budget / measuring_work(node.answers.size());
  if (legal.size() <= affordable) return legal;
  return likely_guesses(puzzle, node, affordable / 8, {puzzle, puzzle.probes_among(legal)},
                        affordable);
}

WordIds likely_probes(const Puzzle& puzzle, std::span<const Node> nodes, const Pool& pool,
                      std::size_t probes) {
  std::vector<Valued> best = contenders(pool, pool.sums(tile_values(puzzle, nodes)), probes);
  WordIds guesses;
  append_most_valuable(best, probes, guesses);
  return guesses;
}

std::vector<Split> most_promising(const Puzzle& puzzle, std::vector<Split> splits,
                                  std::size_t width) {
  std::erase_if(splits, std::mem_fn(&Split::tells_nothing));
  std::vector<Split> by_bound(std::min(width, splits.size()));
  const auto bound = [](const Split& split) {
    return std::tuple(~(split.next_wins + split.win), split.uncertainty, split.guess);
  };
  std::ranges::partial_sort_copy(splits, by_bound, {}, bound, bound);
  keep_best(puzzle, Strategy::best, splits, width);

  std::vector<Split> chosen;
  for (std::size_t rank = 0; rank < splits.size(); ++rank) {
    for (const Split& split : {splits[rank], by_bound[rank]}) {
      if (chosen.size() < width && std::ranges::count(chosen, split.guess, &Split::guess) == 0) {
        chosen.push_back(split);
      }
    }
  }
  return chosen;
}

}  // namespace sutomgrep
