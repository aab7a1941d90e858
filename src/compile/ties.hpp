// The check that RE2 cannot make: whether a word has the same letters, and the different ones,
// that a pattern's digits call for.
//
// The head and the tail have one way to stand. An inner part that gives no digit its letter is best
// at its earliest place, so only the others are tried in several. There are at most
// `max_floating_digits` of those, which bounds the time for each word.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include "compile/wildcards.hpp"

namespace sutomgrep {

/// `allows(sign, place)` says whether the sign at that index may stand there.
template <typename Allows>
class Overlay {
 public:
  Overlay(const Wildcards& pattern, std::u32string_view text, const Allows& allows)
      : signs_(pattern.signs),
        text_(text),
        allows_(allows),
        head_(pattern.head_size()),
        tail_start_(signs_.size() - pattern.tail_size()),
        inside_end_(text.size() - pattern.tail_size()) {}

  [[nodiscard]] bool fits() const {
    const std::size_t ends = head_ + signs_.size() - tail_start_;
    if (head_ == signs_.size() ? text_.size() != head_ : text_.size() < ends) return false;
    Letters letters{};
    return lay(0, head_, 0, letters) && lay(tail_start_, signs_.size(), inside_end_, letters) &&
           lay_inside(head_ + 1, head_, letters);
  }

 private:
  /// By digit, or 0 while it has none.
  using Letters = std::array<char32_t, digit_slots>;

  bool lay(std::size_t sign, std::size_t end, std::size_t place, Letters& letters) const {
    for (; sign < end; ++sign, ++place) {
      const char32_t character = text_[place];
      if (!allows_(sign, place)) return false;
      const unsigned digit = signs_[sign].digit;
      if (digit == 0 || letters[digit] == character) continue;
      if (letters[digit] != 0 || std::ranges::count(letters, character) > 0) return false;
      letters[digit] = character;
    }
    return true;
  }

  [[nodiscard]] bool lay_inside(std::size_t sign, std::size_t place, const Letters& known) const {
    if (sign >= tail_start_) return true;
    std::size_t star = sign;
    while (!signs_[star].is_star) ++star;
    for (; place + (star - sign) <= inside_end_; ++place) {
      Letters letters = known;
      if (!lay(sign, star, place, letters)) continue;
      if (lay_inside(star + 1, place + (star - sign), letters)) return true;
      if (letters == known) break;
    }
    return false;
  }

  const std::vector<Sign>& signs_;
  std::u32string_view text_;
  const Allows& allows_;
  std::size_t head_;
  std::size_t tail_start_;
  std::size_t inside_end_;
};

template <typename Allows>
bool lays_over(const Wildcards& pattern, std::u32string_view text, const Allows& allows) {
  return Overlay(pattern, text, allows).fits();
}

/// Where each sign stands in a folded word, if the word fits the pattern.
std::optional<std::vector<std::size_t>> places_in(std::string_view word, const Wildcards& pattern,
                                                  Alphabet alphabet);

/// Whether it does.
bool fits_pattern(std::string_view word, const Wildcards& pattern, Alphabet alphabet);

}  // namespace sutomgrep
