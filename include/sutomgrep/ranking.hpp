#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "sutomgrep/lexicon.hpp"
#include "sutomgrep/search.hpp"

namespace sutomgrep {

enum class Order {
  weight,  ///< the likeliest first
  length,  ///< the longest first, and then the likeliest
  alpha,   ///< by the folded word, in its alphabet's order; the matches get no weight
  score,   ///< the greatest `RankOptions::score` first, and then the likeliest
};

struct RankOptions {
  /// Only this many are wanted, so the others need not be held.
  std::uint64_t most = UINT64_MAX;
  /// Only the likeliest match of each word is wanted, and none that has no word.
  bool each_word_once = false;
  /// That of the searches. A list in another alphabet gives no weight.
  Alphabet alphabet{};
  Order order = Order::weight;
  /// For `Order::score`: what a Word is worth, from 0 up, such as its `word_score`.
  std::function<int(std::string_view word)> score{};
  /// At most this many threads sort, or one for each core if it is 0.
  unsigned threads = 0;
};

/// Holds the matches of some searches, to give them back in order.
///
/// A match that brings a weight is ranked by it. Any other takes the greatest weight that its word
/// has in a list.
class Ranking {
 public:
  explicit Ranking(Lexicon weights, RankOptions options = {});
  Ranking(Ranking&&) noexcept;
  Ranking& operator=(Ranking&&) noexcept;
  ~Ranking();

  /// `source` comes back with the match, to tell which search it is from.
  /// Throws Error once it would have to hold more than `max_list_words` or `max_list_bytes`.
  void add(const Match& match, std::size_t source = 0);

  /// Gives each match with its weight, and empties the ranking. The views last until
  /// `take` returns.
  void replay(const std::function<void(const Match&, std::size_t source)>& take);

 private:
  class Holder;
  std::unique_ptr<Holder> holder_;
};

}  // namespace sutomgrep
