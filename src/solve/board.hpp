// A position in the solver's terms: words are numbers, and weights are integers, so that sums are
// exact and ties fall alike everywhere.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "solve/marks_kernel.hpp"
#include "sutomgrep/solve.hpp"
#include "text/alphabet.hpp"

namespace sutomgrep {

/// The answers come first, the heaviest first; then the words that can only be guessed.
using WordId = std::uint32_t;
using WordIds = std::vector<WordId>;
inline constexpr WordId no_word = std::numeric_limits<WordId>::max();

/// A board's weights add up to less than 2^31.
using Weight = std::uint32_t;

/// Tries times weight, over a set of answers.
using Cost = std::uint64_t;
inline constexpr Cost impossible = Cost{1} << 60;

/// For `tries_left`: no game lasts this long.
inline constexpr int no_limit = 1 << 20;

/// What hard mode asks of the next guess.
struct Demands {
  std::array<char, max_word_length> placed{};
  LetterCounts found;
  LetterSet letters = 0;  ///< those found

  /// Adds what a guess shows of this secret.
  void learn(std::string_view guess, std::string_view secret);
};

/// A point in a game.
struct Node {
  WordIds answers;  ///< rising, and so the heaviest first
  Weight weight = 0;
  int tries_left = no_limit;
  Demands demands;
};

class Board {
 public:
  /// Throws Error, as sutomgrep/solve.hpp says.
  explicit Board(const Position& position);

  [[nodiscard]] std::size_t length() const { return length_; }
  [[nodiscard]] bool is_hard() const { return hard_; }
  [[nodiscard]] std::size_t answer_count() const { return weights_.size(); }
  [[nodiscard]] std::size_t word_count() const { return letter_sets_.size(); }
  [[nodiscard]] const Node& root() const { return root_; }

  [[nodiscard]] std::string_view word(WordId id) const {
    return {&letters_[id * length_], length_};
  }
  [[nodiscard]] const Tile* tiles(WordId id) const { return &tiles_[id * length_]; }
  [[nodiscard]] Weight weight(WordId answer) const { return weights_[answer]; }
  /// Among the position's candidates.
  [[nodiscard]] std::size_t list_order(WordId answer) const { return list_order_[answer]; }
  [[nodiscard]] std::optional<WordId> find(std::string_view wanted) const;

  [[nodiscard]] bool allows(const Node& node, WordId guess) const {
    return !hard_ || meets(node.demands, guess);
  }
  [[nodiscard]] WordIds legal_guesses(const Node& node) const;

  /// The least that any play can cost: one word found at once, and all others at the second try.
  /// For one or two answers it is exact.
  [[nodiscard]] Cost ideal_cost(Weight total, WordId heaviest) const {
    return 2 * Cost{total} - weight(heaviest);
  }
  [[nodiscard]] Cost ideal_cost(const Node& node) const {
    return ideal_cost(node.weight, node.answers.front());
  }

  /// Where the guess leads, given the answers that get one same marks from it.
  [[nodiscard]] Node after(const Node& node, WordId guess, std::span<const WordId> answers) const;

 private:
  void add(const Word& word);
  [[nodiscard]] bool meets(const Demands& demands, WordId guess) const;

  std::size_t length_;
  bool hard_;
  std::string letters_;
  std::vector<Tile> tiles_;
  std::vector<LetterSet> letter_sets_;
  std::vector<Weight> weights_;
  std::vector<std::size_t> list_order_;
  Node root_;
};

}  // namespace sutomgrep
