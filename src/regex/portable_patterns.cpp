#include "regex/portable_patterns.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "regex/portable.hpp"

namespace sutomgrep {
namespace {

using Patterns = std::vector<Wildcards>;

class Expander {
 public:
  Expander(const Spelling& spelling, std::size_t max_bytes)
      : spelling_(spelling), room_(max_bytes) {}

  /// Adds the alternatives for these words. Returns false when out of room or effort.
  bool expand(Constraints constraints, Patterns patterns) {
    if (++effort_ > most_effort) return false;
    if (!tighten_with(constraints, patterns)) return true;
    if (const auto tied = std::ranges::find_if(patterns, &Wildcards::has_ties);
        tied != patterns.end()) {
      return with_each_letter(constraints, patterns, *tied);
    }
    std::erase_if(patterns, [&](const Wildcards& one) { return !one.floats_in(constraints); });
    if (patterns.empty()) return add(fold_counts(constraints, spelling_, room_));
    if (patterns.size() == 1 && count_checks(constraints).empty()) {
      if (const auto text = places_pattern(constraints, patterns[0], spelling_)) return add(text);
    }
    if (constraints.min_length == constraints.max_length) {
      return with_each_run(constraints, patterns);
    }
    // In the shortest word, the tail might reach the first place, which is unlike the others.
    if (patterns.size() == 1 && patterns[0].stars() == 1 &&
        constraints.min_length > patterns[0].tail_size()) {
      return add(around_the_star(constraints, patterns[0]));
    }
    Constraints shortest = constraints;
    shortest.max_length = constraints.min_length++;
    return expand(shortest, patterns) && expand(constraints, patterns);
  }

  [[nodiscard]] std::string text() const {
    if (alternatives_.empty()) return std::string(matches_nothing);
    const std::string all = fmt::format("{}", fmt::join(alternatives_, "|"));
    return alternatives_.size() == 1 ? all : '(' + all + ')';
  }

 private:
  /// `tied` is one of the patterns. Its commonest digit goes first, since a last one that stands
  /// alone need not be spelled out.
  bool with_each_letter(const Constraints& constraints, Patterns& patterns, Wildcards& tied) {
    const Wildcards typed = tied;
    const Sign chosen = std::ranges::max(typed.signs, {}, [&](const Sign& sign) {
      return sign.digit == 0 ? 0 : typed.copies_of_digit(sign.digit);
    });
    for (const Letter letter : letters_of(chosen.letters)) {
      tied = typed;
      for (Sign& sign : tied.signs) {
        if (sign.digit > 0) sign.letters &= ~set_of(letter);
        if (sign.digit == chosen.digit) sign = {set_of(letter)};
      }
      if (!expand(constraints, patterns)) return false;
    }
    return true;
  }

  /// With one length, the first star of the first pattern takes each size that it may have.
  bool with_each_run(const Constraints& constraints, Patterns& patterns) {
    std::vector<Sign>& signs = patterns[0].signs;
    const auto star = static_cast<std::ptrdiff_t>(patterns[0].head_size());
    signs.erase(signs.begin() + star);
    while (patterns[0].places() <= constraints.max_length) {
      if (!expand(constraints, patterns)) return false;
      signs.insert(signs.begin() + star, {all_letters(constraints.alphabet)});
    }
    return true;
  }

  /// The head and the star are a word of their own, and the tail is another.
  [[nodiscard]] std::optional<std::string> around_the_star(const Constraints& whole,
                                                           const Wildcards& pattern) const {
    const std::size_t tail = pattern.tail_size();
    Constraints left(whole.alphabet);
    Constraints right(whole.alphabet);
    left.allowed = whole.allowed;
    left.min_length = whole.min_length - tail;
    left.max_length = whole.max_length - tail;
    right.min_length = right.max_length = tail;
    for (std::size_t at = 0; at < pattern.head_size(); ++at) {
      left.allowed[at] &= pattern.signs[at].letters;
    }
    for (std::size_t at = 0; at < tail; ++at) {
      right.allowed[at] = whole.allowed[1] & pattern.signs[pattern.head_size() + 1 + at].letters;
    }
    return fold_counts(left, right, count_checks(whole), spelling_, room_);
  }

  bool add(const std::optional<std::string>& text) {
    if (!text || text->size() + 3 > room_) return false;
    if (alternatives_.insert(*text).second) room_ -= text->size() + 1;
    return true;
  }

  /// Far more steps than the alternatives that the limit has room for. It bounds a refusal's time.
  static constexpr std::size_t most_effort = 20'000;

  const Spelling& spelling_;
  std::size_t room_;
  std::size_t effort_ = 0;
  std::set<std::string> alternatives_;
};

}  // namespace

std::optional<std::string> fold_patterns(const Constraints& constraints, const Patterns& patterns,
                                         const Spelling& spelling, std::size_t max_bytes) {
  if (patterns.empty()) return fold_counts(constraints, spelling, max_bytes);
  Expander expander(spelling, max_bytes);
  if (!expander.expand(constraints, patterns)) return std::nullopt;
  return expander.text();
}

}  // namespace sutomgrep
