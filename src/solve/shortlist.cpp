#include "solve/shortlist.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <tuple>

#include "solve/information.hpp"
#include "solve/rating.hpp"

namespace sutomgrep {
namespace {

/// The information in one tile: by place, by whether the guess has the letter earlier, by letter.
class TileValues {
 public:
  TileValues(const Board& board, const Node& node) : values_(board.length()) {
    using ByLetter = std::array<Weight, alphabet_size>;
    std::vector<ByLetter> placed(board.length());
    std::array<ByLetter, 2> held{};
    for (const WordId answer : node.answers) {
      for (std::size_t place = 0; place < board.length(); ++place) {
        const Tile tile = board.tiles(answer)[place];
        placed[place][tile.letter] += board.weight(answer);
        if (tile.earlier < 2) held[tile.earlier][tile.letter] += board.weight(answer);
      }
    }
    const std::uint64_t whole = spread_of(node.weight);
    for (std::size_t place = 0; place < board.length(); ++place) {
      for (std::size_t copy = 0; copy < 2; ++copy) {
        for (std::size_t letter = 0; letter < alphabet_size; ++letter) {
          const Weight there = placed[place][letter];
          const Weight found = std::max(held[copy][letter], there);
          if (found == 0) continue;
          values_[place][copy][letter] =
              whole - spread_of(there) - spread_of(found - there) - spread_of(node.weight - found);
        }
      }
    }
  }

  [[nodiscard]] std::uint64_t of(const Tile* guess) const {
    std::uint64_t sum = 0;
    for (const auto& at_place : values_) {
      sum += at_place[guess->earlier != 0 ? 1 : 0][guess->letter];
      ++guess;
    }
    return sum;
  }

 private:
  std::vector<std::array<std::array<std::uint64_t, alphabet_size>, 2>> values_;
};

/// The `size` guesses of greatest value, the earliest among equals.
class Podium {
 public:
  explicit Podium(std::size_t size) : size_(size) {}

  [[nodiscard]] bool admits(std::uint64_t value) const { return value > bar_; }

  void add(std::uint64_t value, WordId guess) {
    entries_.emplace_back(~value, guess);
    if (entries_.size() >= 4 * size_) trim();
  }

  void append_to(WordIds& guesses) {
    trim();
    for (const auto& [value, guess] : entries_) guesses.push_back(guess);
  }

 private:
  void trim() {
    if (entries_.size() <= size_) return;
    std::ranges::nth_element(entries_, entries_.begin() + static_cast<std::ptrdiff_t>(size_));
    bar_ = ~entries_[size_].first;
    entries_.resize(size_);
  }

  std::size_t size_;
  std::uint64_t bar_ = 0;
  std::vector<std::pair<std::uint64_t, WordId>> entries_;
};

}  // namespace

WordIds likely_guesses(const Board& board, const Node& node, std::size_t candidates,
                       std::size_t probes) {
  WordIds guesses = node.answers;
  guesses.resize(std::min(candidates, guesses.size()));

  const TileValues values(board, node);
  Podium other_candidates(candidates);
  for (const WordId answer : std::span(node.answers).subspan(guesses.size())) {
    other_candidates.add(values.of(board.tiles(answer)), answer);
  }
  other_candidates.append_to(guesses);

  Podium any(probes);
  for (WordId guess = 0; probes > 0 && guess < board.word_count(); ++guess) {
    const std::uint64_t value = values.of(board.tiles(guess));
    if (any.admits(value) && board.allows(node, guess)) any.add(value, guess);
  }
  any.append_to(guesses);

  std::ranges::sort(guesses);
  guesses.erase(std::unique(guesses.begin(), guesses.end()), guesses.end());
  return guesses;
}

std::vector<Split> most_promising(const Board& board, std::vector<Split> splits,
                                  std::size_t width) {
  std::erase_if(splits, std::mem_fn(&Split::tells_nothing));
  std::vector<Split> by_bound(std::min(width, splits.size()));
  const auto bound = [](const Split& split) {
    return std::tuple(~(split.tops + split.win), split.spread, split.guess);
  };
  std::ranges::partial_sort_copy(splits, by_bound, {}, bound, bound);
  keep_best(board, Strategy::best, splits, width);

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
