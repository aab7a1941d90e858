#include "game/referee.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "game/player_regex.hpp"
#include "game/typed_pattern.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

std::size_t copies(std::u32string_view text, char32_t letter) {
  return static_cast<std::size_t>(std::ranges::count(text, letter));
}

bool places(const Clue& clue, std::size_t place) {
  using enum Clue::Kind;
  if (place >= clue.code_points().size() || clue.code_points()[place] == Clue::open) return false;
  return clue.kind() == pattern || clue.kind() == first ||
         (clue.kind() == row && clue.marks()[place] == Mark::placed);
}

/// Whether the tail of a pattern puts the letter there, in the longest word that the clues allow.
bool ends_with_at(const Clues& clues, char32_t letter, std::size_t place) {
  std::size_t longest = max_word_length;
  for (const Clue& clue : clues) longest = std::min(longest, clue.max_length());
  return place < longest && std::ranges::any_of(clues, [&](const Clue& clue) {
           const std::u32string_view tail = clue.signs().substr(clue.signs().rfind(Clue::star) + 1);
           return has_star(clue) && longest - place <= tail.size() &&
                  tail[tail.size() - (longest - place)] == letter;
         });
}

std::size_t copies_placed(const Clues& clues, char32_t letter) {
  std::size_t count = 0;
  for (std::size_t place = 0; place < max_word_length; ++place) {
    if (placed_letter(clues, place) == letter) ++count;
  }
  return count;
}

/// The letters that patterns name after a star, such as the E of `S*E`. They are on the board too.
/// One that another clue may already place is not counted twice.
std::u32string letters_after_stars(const Clues& clues) {
  std::u32string letters;
  for (const Clue& clue : clues) {
    if (!has_star(clue)) continue;
    for (const char32_t letter : clue.signs()) {
      if (copies(clue.alphabet().capitals(), letter) == 0) continue;
      std::size_t pinned = 0;
      for (std::size_t place = 0; place < max_word_length; ++place) {
        if (placed_letter(clues, place) == letter || ends_with_at(clues, letter, place)) ++pinned;
      }
      const std::size_t placed = std::max(pinned, copies(clue.signs(), letter));
      if (copies_placed(clues, letter) + copies(letters, letter) < placed) letters += letter;
    }
  }
  return letters;
}

/// How many copies of a letter the clues say that the word has, at least.
std::size_t copies_called_for(const Clues& clues, char32_t letter) {
  std::size_t most = copies_placed(clues, letter) + copies(letters_after_stars(clues), letter);
  for (const Clue& clue : clues) {
    std::size_t count = copies(clue.code_points(), letter);
    if (clue.kind() == Clue::Kind::row) {
      for (std::size_t place = 0; place < clue.marks().size(); ++place) {
        if (clue.code_points()[place] == letter && clue.marks()[place] == Mark::absent) --count;
      }
    } else if (clue.kind() == Clue::Kind::misplaced) {
      count = std::min<std::size_t>(count, 1);
    } else if (clue.kind() != Clue::Kind::present) {
      count = 0;
    }
    most = std::max(most, count);
  }
  return most;
}

bool can_lay(std::u32string_view word, std::u32string tiles, const Clues& clues) {
  tiles += letters_after_stars(clues);
  for (std::size_t place = 0; place < word.size(); ++place) {
    if (placed_letter(clues, place) != Clue::open) continue;
    std::size_t tile = tiles.find(word[place]);
    if (tile == std::string::npos) tile = tiles.find(Clue::open);
    if (tile == std::string::npos) return false;
    tiles.erase(tile, 1);
  }
  return true;
}

/// Reads a pattern from left to right, and tries every length for each star.
class PatternWalk {
 public:
  PatternWalk(std::u32string_view word, const Clue& pattern) : word_(word), pattern_(pattern) {}

  /// `digits` has the letter of each digit so far, or a dot.
  bool fits_from(std::size_t at, std::size_t place, std::u32string digits = U"..........") {
    for (; at < pattern_.signs().size(); ++at, ++place) {
      const char32_t sign = pattern_.signs()[at];
      if (sign == Clue::star) {
        // Without this memory, each star would multiply the time.
        if (!tried_.emplace(at, place, digits).second) return false;
        return fits_from(at + 1, place, digits) ||
               (place < word_.size() && fits_from(at, place + 1, digits));
      }
      if (place == word_.size() || !may_be(at, word_[place], digits)) return false;
      if (digit_of(sign) > 0) digits[digit_of(sign)] = word_[place];
    }
    return place == word_.size();
  }

 private:
  [[nodiscard]] bool may_be(std::size_t at, char32_t letter, std::u32string_view digits) const {
    const char32_t sign = pattern_.signs()[at];
    if (const unsigned digit = digit_of(sign); digit > 0) {
      return digits[digit] == '.' ? copies(digits, letter) == 0 : digits[digit] == letter;
    }
    const std::string_view set = pattern_.set_at(at);
    if (!set.empty()) return set.find(to_utf8(letter)) != std::string_view::npos;
    return sign == letter || sign == Clue::open || sign == '@' || sign == '#';
  }

  std::u32string_view word_;
  const Clue& pattern_;
  std::set<std::tuple<std::size_t, std::size_t, std::u32string>> tried_;
};

/// Compiling takes far longer than matching, so each thread keeps the regexes that it met last.
bool matches(std::string_view word, const Clue& match) {
  thread_local std::map<std::pair<std::string, Alphabet>, PlayerRegex> compiled;
  if (compiled.size() > max_clues) compiled.clear();
  return compiled.try_emplace({match.text(), match.alphabet()}, match.text(), match.alphabet())
      .first->second.matches(word);
}

}  // namespace

char32_t placed_letter(const Clues& clues, std::size_t place) {
  for (const Clue& clue : clues) {
    if (places(clue, place)) return clue.code_points()[place];
  }
  return Clue::open;
}

bool obeys(std::string_view folded, const Clue& clue, const Clues& clues) {
  std::array<char32_t, max_word_length> storage{};
  std::size_t length = 0;
  for (std::string_view rest = folded; !rest.empty(); ++length) {
    storage.at(length) = take_character(rest);
  }
  const std::u32string_view word(storage.data(), length);
  if (word.size() < clue.min_length() || word.size() > clue.max_length()) return false;
  const std::u32string_view letters = clue.code_points();
  const auto each_letter = [&](auto holds) {
    for (std::size_t at = 0; at < letters.size(); ++at) {
      if (letters[at] != Clue::open && !holds(at, letters[at])) return false;
    }
    return true;
  };
  switch (clue.kind()) {
    case Clue::Kind::row:
      return score(folded, clue.letters(), clue.alphabet()) == clue.marks();
    case Clue::Kind::pattern:
      return PatternWalk(word, clue).fits_from(0, 0);
    case Clue::Kind::first:
      return word[0] == letters[0];
    case Clue::Kind::present:
      return each_letter(
          [&](auto, char32_t letter) { return copies(word, letter) >= copies(letters, letter); });
    case Clue::Kind::misplaced:
      return each_letter([&](std::size_t place, char32_t letter) {
        return word[place] != letter && copies(word, letter) > 0;
      });
    case Clue::Kind::absent:
      return each_letter([&](auto, char32_t letter) {
        return copies(word, letter) == 0 ||
               copies(word, letter) <= copies_called_for(clues, letter);
      });
    case Clue::Kind::rack:
      return can_lay(word, std::u32string(letters), clues);
    case Clue::Kind::match:
      return matches(folded, clue);
    case Clue::Kind::exclude:
    case Clue::Kind::used:
      return !clue.rules_out(folded);
    case Clue::Kind::among:
      return std::ranges::binary_search(*clue.words(), folded);
    case Clue::Kind::equation:
      return solves({{Word(folded)}}, *clue.syntax(),
                    clue.words() ? *clue.words() : std::span<const Word>());
    case Clue::Kind::distinct:
      return std::ranges::all_of(word, [&](char32_t letter) { return copies(word, letter) == 1; });
    case Clue::Kind::only:
      return std::ranges::all_of(word,
                                 [&](char32_t letter) { return copies(letters, letter) > 0; });
    case Clue::Kind::length:
      break;
  }
  return true;
}

bool obeys_all(std::string_view word, const Clues& clues) {
  return std::ranges::all_of(clues, [&](const Clue& clue) { return obeys(word, clue, clues); });
}

}  // namespace sutomgrep
