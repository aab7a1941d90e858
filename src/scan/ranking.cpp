// Each match has its rank as soon as it comes, so those that cannot be among the wanted are dropped
// as the search goes.
#include "sutomgrep/ranking.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <utility>

#include "base/parallel.hpp"
#include "lexicon/weigher.hpp"
#include "scan/match_store.hpp"
#include "text/fail.hpp"
#include "text/packing.hpp"
#include "text/prose.hpp"
#include "text/word_set.hpp"

namespace sutomgrep {

class Ranking::Holder {
 public:
  Holder(Lexicon weights, RankOptions options)
      : weights_(std::move(weights), options.alphabet), options_(std::move(options)) {
    if (options_.order == Order::score && !options_.score) {
      fail(ErrorCode::bad_options, "an order by score needs a way to score");
    }
  }

  void add(const Match& match, std::size_t source) {
    if (options_.each_word_once && match.word.empty()) return;
    if (count_ >= max_list_words || store_.bytes() + match.line.size() > max_list_bytes) {
      fail(ErrorCode::too_many_matches, "a ranking holds at most {matches} and {mib} MiB",
           fact<"matches">(counted(max_list_words, Noun::match)),
           fact<"mib">(max_list_bytes >> 20));
    }
    hold(options_.order == Order::alpha ? by_letters(match.word) : by_weight(match),
         store_.add(match, source));
    // Dropping them in batches keeps the sorting to a few steps for each match.
    constexpr std::size_t least_batch = 1024;
    if (count_ >= least_batch && count_ / 2 >= options_.most) drop_unwanted();
  }

  void replay(const std::function<void(const Match&, std::size_t)>& take) {
    take_out_wanted([&](Rank rank, MatchStore::Stored& stored) {
      if (options_.order != Order::alpha) {
        stored.match.weight = std::bit_cast<double>(~rank.key >> 1);
      }
      take(stored.match, stored.source);
    });
  }

 private:
  /// The least group comes first, and within it the least key. Each group is sorted apart, which
  /// keeps the work in the cache and shares it among threads.
  struct Rank {
    std::uint32_t group;
    std::uint64_t key;
  };

  /// The key is in halves, so that a match takes 12 bytes here and not 16.
  struct Ranked {
    [[nodiscard]] std::uint64_t key() const { return std::uint64_t{high} << 32 | low; }

    std::uint32_t low;
    std::uint32_t high;
    std::uint32_t address;
  };

  void hold(Rank rank, std::uint32_t address) {
    groups_[rank.group].push_back({static_cast<std::uint32_t>(rank.key),
                                   static_cast<std::uint32_t>(rank.key >> 32), address});
    ++count_;
  }

  Rank by_weight(const Match& match) {
    const double weight = match.weight ? *match.weight : weights_.weight_of(match.word);
    std::size_t merit = options_.order == Order::length ? letter_count(match.word) : 0;
    if (options_.order == Order::score) {
      merit = static_cast<std::size_t>(options_.score(match.word));
    }
    // Of the lines that take one word's weight, "côté" goes before "cote".
    const bool is_usual = match.weight ? !match.is_rare_spelling
                                       : weights_.weight_of(match.word, match.spelling) == weight;
    // The bits of a double that is not negative sort as the double does.
    const auto bits = std::bit_cast<std::uint64_t>(weight > 0 ? weight : 0.0);
    return {~static_cast<std::uint32_t>(merit), ~(bits << 1 | (is_usual ? 1 : 0))};
  }

  /// Letters are digits from 1 up, and 0 stands past the end of the word.
  static constexpr std::uint64_t letter_base = max_alphabet_size + 1;

  /// The group is the first two letters, and the key the next ten.
  Rank by_letters(std::string_view word) {
    const std::string_view letters = packed(word, options_.alphabet, storage_);
    const auto number_from = [&](std::size_t first, std::size_t end) {
      std::uint64_t number = 0;
      for (std::size_t place = first; place < end; ++place) {
        number *= letter_base;
        number += place < letters.size() ? 1 + index_of(unpacked(letters[place])) : 0;
      }
      return number;
    };
    return {static_cast<std::uint32_t>(number_from(0, 2)), number_from(2, 12)};
  }

  /// Equal matches keep the order in which they came.
  void sort(std::vector<Ranked>& group) const {
    std::string left_storage;
    std::string right_storage;
    const auto letters_at = [&](const Ranked& ranked, std::string& storage) {
      return packed(store_.read(ranked.address).match.word, options_.alphabet, storage);
    };
    std::ranges::stable_sort(group, [&](const Ranked& left, const Ranked& right) {
      if (left.key() != right.key()) return left.key() < right.key();
      const bool may_go_on = options_.order == Order::alpha && left.key() % letter_base != 0;
      return may_go_on && letters_at(left, left_storage) < letters_at(right, right_storage);
    });
  }

  /// Gives the wanted matches in order, and leaves the ranking empty.
  template <typename Take>
  void take_out_wanted(const Take& take) {
    using Group = std::pair<std::uint32_t, std::vector<Ranked>>;
    std::vector<Group> groups(std::move_iterator(groups_.begin()),
                              std::move_iterator(groups_.end()));
    std::ranges::sort(groups, {}, &Group::first);
    constexpr std::size_t matches_worth_a_thread = 20'000;
    const unsigned threads = count_ < matches_worth_a_thread ? 1 : thread_count(options_.threads);
    parallel_for(groups.size(), threads,
                 [&](std::size_t index, unsigned /*worker*/) { sort(groups[index].second); });

    const MatchStore store = std::exchange(store_, {});
    groups_.clear();
    count_ = 0;
    WordSet seen;
    std::uint64_t taken = 0;
    for (const auto& [group, matches] : groups) {
      for (const Ranked& ranked : matches) {
        if (taken == options_.most) return;
        MatchStore::Stored stored = store.read(ranked.address);
        if (options_.each_word_once && !seen.insert(stored.match.word).second) continue;
        take(Rank{group, ranked.key()}, stored);
        ++taken;
      }
    }
  }

  void drop_unwanted() {
    take_out_wanted([&](Rank rank, const MatchStore::Stored& stored) {
      hold(rank, store_.add(stored.match, stored.source));
    });
  }

  WeightFinder weights_;
  RankOptions options_;
  MatchStore store_;
  std::unordered_map<std::uint32_t, std::vector<Ranked>> groups_;
  std::size_t count_ = 0;
  std::string storage_;
};

Ranking::Ranking(Lexicon weights, RankOptions options)
    : holder_(std::make_unique<Holder>(std::move(weights), std::move(options))) {}
Ranking::Ranking(Ranking&&) noexcept = default;
Ranking& Ranking::operator=(Ranking&&) noexcept = default;
Ranking::~Ranking() = default;

void Ranking::add(const Match& match, std::size_t source) { holder_->add(match, source); }

void Ranking::replay(const std::function<void(const Match&, std::size_t)>& take) {
  holder_->replay(take);
}

}  // namespace sutomgrep
