#include "compile/wildcards.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "game/typed_pattern.hpp"
#include "text/folding.hpp"

namespace sutomgrep {
namespace {

using DigitLetters = std::array<LetterSet, digit_slots>;

/// The letters that each digit may still be.
DigitLetters letters_of_digits(const Constraints& constraints, const Wildcards& pattern) {
  DigitLetters letters{};
  letters.fill(all_letters(constraints.alphabet));
  for (std::size_t at = 0; at < pattern.signs.size(); ++at) {
    const unsigned digit = pattern.signs[at].digit;
    if (digit == 0) continue;
    letters[digit] &= pattern.signs[at].letters;
    if (const auto place = pattern.place_of(at, constraints.max_length)) {
      letters[digit] &= constraints.allowed[*place];
    }
    const std::size_t copies = pattern.copies_of_digit(digit);
    for (const Letter letter : letters_of(letters[digit])) {
      if (constraints.at_most[letter] < copies) letters[digit] &= ~set_of(letter);
    }
  }
  for (unsigned settled = 1; settled < digit_slots; ++settled) {
    if (pattern.copies_of_digit(settled) == 0 || !is_single(letters[settled])) continue;
    for (unsigned other = 1; other < digit_slots; ++other) {
      if (other != settled) letters[other] &= ~letters[settled];
    }
  }
  return letters;
}

/// Whether the inner signs have somewhere to stand. The earliest place is the best for each part.
bool has_room_inside(const Constraints& constraints, const Wildcards& pattern) {
  const std::size_t end = constraints.max_length - pattern.tail_size();
  std::size_t start = pattern.head_size();
  std::size_t laid = 0;
  for (std::size_t at = start; at < pattern.signs.size() - pattern.tail_size();) {
    const Sign& sign = pattern.signs[at];
    if (sign.is_star) {
      start += std::exchange(laid, 0);
      ++at;
    } else if (start + laid >= end) {
      return false;
    } else if ((constraints.allowed[start + laid] & sign.letters) != 0) {
      ++laid;
      ++at;
    } else {
      at -= std::exchange(laid, 0);
      ++start;
    }
  }
  return true;
}

/// Calls `take(place, other_place, are_same)` for each two digits whose places are known.
template <typename Take>
void for_each_tie(std::span<const Wildcards> patterns, std::size_t length, const Take& take) {
  for (const Wildcards& pattern : patterns) {
    std::vector<std::pair<std::size_t, unsigned>> digits;
    for (std::size_t at = 0; at < pattern.signs.size(); ++at) {
      const unsigned digit = pattern.signs[at].digit;
      const std::optional<std::size_t> place = pattern.place_of(at, length);
      if (digit == 0 || !place) continue;
      for (const auto& [earlier, its_digit] : digits) take(earlier, *place, its_digit == digit);
      digits.emplace_back(*place, digit);
    }
  }
}

/// Whether some patterns make two places the same letter, and another makes them differ.
bool ties_clash(std::span<const Wildcards> patterns, std::size_t length) {
  std::array<std::size_t, max_word_length> group{};
  std::iota(group.begin(), group.end(), 0);
  for_each_tie(patterns, length, [&](std::size_t one, std::size_t other, bool are_same) {
    if (are_same) std::ranges::replace(group, std::size_t{group[other]}, std::size_t{group[one]});
  });
  bool clash = false;
  for_each_tie(patterns, length, [&](std::size_t one, std::size_t other, bool are_same) {
    clash = clash || (!are_same && group[one] == group[other]);
  });
  return clash;
}

/// The constraints on the words of one length, if any may fit.
std::optional<Constraints> at_length(Constraints constraints, std::size_t length,
                                     std::span<const Wildcards> patterns) {
  constraints.min_length = constraints.max_length = length;
  const auto is_too_long = [&](const Wildcards& pattern) { return pattern.places() > length; };
  if (std::ranges::any_of(patterns, is_too_long) || ties_clash(patterns, length)) {
    return std::nullopt;
  }
  for (Constraints before(constraints.alphabet); before != constraints;) {
    before = constraints;
    for (Wildcards pattern : patterns) {
      const DigitLetters letters = letters_of_digits(constraints, pattern);
      for (Sign& sign : pattern.signs) sign.letters &= letters[sign.digit];
      lay_ends(constraints, pattern);
      constraints.at_least.raise_to(pattern.letters_named());
      if (!tighten(constraints) || !has_room_inside(constraints, pattern)) return std::nullopt;
    }
  }
  return constraints;
}

}  // namespace

Wildcards::Wildcards(const Clue& pattern) {
  const Alphabet alphabet = pattern.alphabet();
  for (const char32_t sign : pattern.signs()) {
    const Letter letter = letter_of(sign, alphabet);
    const std::string_view set = pattern.set_at(signs.size());
    signs.push_back({letter != no_letter ? set_of(letter)
                     : set.empty()       ? all_letters(alphabet)
                                         : set_of(set, alphabet),
                     digit_of(sign), sign == Clue::star});
  }
}

std::size_t Wildcards::stars() const {
  return static_cast<std::size_t>(std::ranges::count(signs, true, &Sign::is_star));
}

std::size_t Wildcards::head_size() const {
  return static_cast<std::size_t>(std::ranges::find(signs, true, &Sign::is_star) - signs.begin());
}

std::size_t Wildcards::tail_size() const {
  const auto star = std::ranges::find(signs.rbegin(), signs.rend(), true, &Sign::is_star);
  return star == signs.rend() ? 0 : static_cast<std::size_t>(star - signs.rbegin());
}

std::optional<std::size_t> Wildcards::place_of(std::size_t sign, std::size_t length) const {
  if (sign < head_size()) return sign;
  const std::size_t from_end = signs.size() - sign;
  return from_end <= std::min(tail_size(), length) ? std::optional(length - from_end)
                                                   : std::nullopt;
}

std::size_t Wildcards::copies_of_digit(unsigned digit) const {
  return static_cast<std::size_t>(std::ranges::count(signs, digit, &Sign::digit));
}

bool Wildcards::has_ties() const { return signs.size() - copies_of_digit(0) > 1; }

LetterCounts Wildcards::letters_named() const {
  LetterCounts named;
  for (const Sign& sign : signs) {
    if (!sign.is_star && is_single(sign.letters)) named.add(first_of(sign.letters));
  }
  return named;
}

std::vector<Wildcards> wildcards_among(const Clues& clues) {
  std::vector<Wildcards> patterns;
  for (const Clue& clue : clues) {
    Wildcards pattern(clue);
    if (pattern.stars() > 0 || pattern.has_ties()) patterns.push_back(std::move(pattern));
  }
  return patterns;
}

void lay_ends(Constraints& constraints, const Wildcards& pattern) {
  for (std::size_t at = 0; at < pattern.signs.size(); ++at) {
    if (const auto place = pattern.place_of(at, constraints.max_length)) {
      constraints.allowed[*place] &= pattern.signs[at].letters;
    }
  }
}

bool tighten_with(Constraints& constraints, std::span<const Wildcards> patterns) {
  if (!tighten(constraints)) return false;
  if (patterns.empty()) return true;
  std::size_t least = constraints.min_length;
  std::size_t most = constraints.max_length;
  std::optional<Constraints> shortest;
  while (!(shortest = at_length(constraints, least, patterns))) {
    if (++least > most) return false;
  }
  while (most > least && !at_length(constraints, most, patterns)) --most;
  constraints.min_length = least;
  constraints.max_length = most;
  // The floors are left out, as whatever matches the patterns has their letters.
  if (least == most) constraints.allowed = shortest->allowed;
  if (!tighten(constraints)) return false;
  // The counts may have just left one length, whose places are still to be laid.
  return least == most || constraints.min_length < constraints.max_length ||
         tighten_with(constraints, patterns);
}

}  // namespace sutomgrep
