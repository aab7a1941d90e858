// A match that takes its weight from a list has its rank at once, so those that cannot be among the
// wanted are dropped as the search goes. A match that brings its own weight must wait for the end,
// since a later row may add to its word.
#include "sutomgrep/ranking.hpp"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <deque>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "scan/match_store.hpp"
#include "scan/weight_finder.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/prose.hpp"

namespace sutomgrep {

class Ranking::Holder {
 public:
  Holder(Lexicon weights, RankOptions options)
      : weights_(std::move(weights), options.alphabet),
        options_(options),
        store_(options.alphabet) {}

  void add(const Match& match, std::size_t source) {
    if (options_.each_word_once && match.word.empty()) return;
    if (ranked_.size() + waiting_.size() >= max_list_words ||
        store_.bytes() + match.line.size() > max_list_bytes) {
      fail(ErrorCode::too_many_matches, "a ranking holds at most {matches} and {mib} MiB",
           fact<"matches">(counted(max_list_words, Noun::match)),
           fact<"mib">(max_list_bytes >> 20));
    }
    if (match.weight && has_weights()) {
      const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(match.word));
      waiting_.push_back({std::max(0.0, *match.weight), store_.add(match, source), hash});
      return;
    }
    const Entry* entry = has_weights() ? weights_.find(match.word) : nullptr;
    const bool is_usual_spelling = entry != nullptr && entry->spelling == match.spelling;
    ranked_.push_back(
        {entry != nullptr ? entry->weight : 0, store_.add(match, source), is_usual_spelling});
    // Dropping them in batches keeps the sorting to a few steps for each match.
    constexpr std::size_t least_batch = 1024;
    if (waiting_.empty() && ranked_.size() >= least_batch && ranked_.size() / 2 >= options_.most) {
      drop_unwanted();
    }
  }

  void replay(const std::function<void(const Match&, std::size_t)>& take) {
    total_the_waiting();
    for_each_wanted([&](const Ranked& ranked, const MatchStore::Copy& copy) {
      Match match = copy.match();
      if (has_weights()) match.weight = ranked.weight;
      take(match, copy.source);
    });
    ranked_.clear();
    store_ = MatchStore(options_.alphabet);
  }

 private:
  struct Ranked {
    double weight;
    std::uint32_t address;
    /// Orders the spellings of one word, the greatest first. While a match waits for its word's
    /// total, this is the hash of that word instead.
    std::uint32_t key;
  };

  static bool ranks_higher(const Ranked& left, const Ranked& right) {
    return std::tie(right.weight, right.key, left.address) <
           std::tie(left.weight, left.key, right.address);
  }

  [[nodiscard]] bool has_weights() const { return options_.order != Order::alpha; }

  /// A text that sorts as the word should.
  [[nodiscard]] std::string sort_key(const Word& word) const {
    if (options_.order == Order::length) return {char(max_word_length - letter_count(word))};
    std::string key;
    for (const Letter letter : letters_by_place(word, options_.alphabet)) key += char(letter);
    return key;
  }

  void sort() {
    std::ranges::sort(ranked_, ranks_higher);
    if (options_.order == Order::weight) return;
    std::vector<std::pair<std::string, Ranked>> keyed;
    keyed.reserve(ranked_.size());
    for (const Ranked& ranked : ranked_) {
      keyed.emplace_back(sort_key(store_.read(ranked.address).word), ranked);
    }
    std::ranges::stable_sort(keyed, {}, &std::pair<std::string, Ranked>::first);
    std::ranges::transform(keyed, ranked_.begin(), &std::pair<std::string, Ranked>::second);
  }

  template <typename Take>
  void for_each_wanted(const Take& take) {
    sort();
    std::unordered_set<Word> seen;
    std::uint64_t taken = 0;
    for (auto ranked = ranked_.begin(); ranked != ranked_.end() && taken < options_.most;
         ++ranked) {
      const MatchStore::Copy copy = store_.read(ranked->address);
      if (options_.each_word_once && !seen.insert(copy.word).second) continue;
      take(*ranked, copy);
      ++taken;
    }
  }

  void drop_unwanted() {
    MatchStore store(options_.alphabet);
    std::deque<Ranked> kept;
    for_each_wanted([&](const Ranked& ranked, const MatchStore::Copy& copy) {
      kept.push_back({ranked.weight, store.add(copy.match(), copy.source), ranked.key});
    });
    store_ = std::move(store);
    ranked_ = std::move(kept);
  }

  /// Sorting by hash brings the rows of a word together, with no table of all the words.
  void total_the_waiting() {
    std::ranges::sort(waiting_, {},
                      [](const Ranked& row) { return std::pair(row.key, row.address); });
    while (!waiting_.empty()) {
      const std::uint32_t hash = waiting_.front().key;
      const auto end =
          std::ranges::find_if(waiting_, [&](const Ranked& row) { return row.key != hash; });
      const bool is_alone = end == waiting_.begin() + 1;
      std::unordered_map<Word, double> totals;
      for (auto row = waiting_.begin(); row != end && !is_alone; ++row) {
        totals[store_.read(row->address).word] += row->weight;
      }
      for (auto row = waiting_.begin(); row != end; ++row) {
        // The bits of a float that is not negative sort as the float does.
        const auto own = static_cast<float>(std::min<double>(row->weight, FLT_MAX));
        ranked_.push_back({is_alone ? row->weight : totals[store_.read(row->address).word],
                           row->address, std::bit_cast<std::uint32_t>(own)});
      }
      waiting_.erase(waiting_.begin(), end);
    }
  }

  WeightFinder weights_;
  RankOptions options_;
  MatchStore store_;
  std::deque<Ranked> ranked_;
  std::deque<Ranked> waiting_;
};

Ranking::Ranking(Lexicon weights, RankOptions options)
    : holder_(std::make_unique<Holder>(std::move(weights), options)) {}
Ranking::Ranking(Ranking&&) noexcept = default;
Ranking& Ranking::operator=(Ranking&&) noexcept = default;
Ranking::~Ranking() = default;

void Ranking::add(const Match& match, std::size_t source) { holder_->add(match, source); }

void Ranking::replay(const std::function<void(const Match&, std::size_t)>& take) {
  holder_->replay(take);
}

}  // namespace sutomgrep
