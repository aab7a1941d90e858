#include "game/referee.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "game/player_regex.hpp"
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

bool can_lay(std::u32string_view word, std::u32string tiles, const Clues& clues) {
  for (std::size_t place = 0; place < word.size(); ++place) {
    if (placed_letter(clues, place) != Clue::open) continue;
    std::size_t tile = tiles.find(word[place]);
    if (tile == std::string::npos) tile = tiles.find(Clue::open);
    if (tile == std::string::npos) return false;
    tiles.erase(tile, 1);
  }
  return true;
}

bool is_within_sets(std::u32string_view word, const Clue& pattern) {
  for (std::size_t place = 0; place < word.size(); ++place) {
    const std::string_view set = pattern.set_at(place);
    if (!set.empty() && set.find(to_utf8(word[place])) == std::string_view::npos) return false;
  }
  return true;
}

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

std::size_t copies_called_for(const Clues& clues, char32_t letter) {
  std::size_t most = 0;
  for (std::size_t place = 0; place < max_word_length; ++place) {
    if (placed_letter(clues, place) == letter) ++most;
  }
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
    case Clue::Kind::first:
      return each_letter(
                 [&](std::size_t place, char32_t letter) { return word[place] == letter; }) &&
             is_within_sets(word, clue);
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
      return !std::ranges::binary_search(clue.excluded(), folded);
    case Clue::Kind::length:
      break;
  }
  return true;
}

bool obeys_all(std::string_view word, const Clues& clues) {
  return std::ranges::all_of(clues, [&](const Clue& clue) { return obeys(word, clue, clues); });
}

}  // namespace sutomgrep
