#include "compile/constraints.hpp"

#include <algorithm>
#include <span>

namespace sutomgrep {
namespace {

/// Seats letters in places, moving those already seated to make room: bipartite matching.
class Seating {
 public:
  explicit Seating(const Constraints& constraints) : constraints_(constraints) {
    seated_.fill(no_letter);
  }

  /// Returns false if there is no room for one more copy, now or after any other is seated.
  bool seat(Letter letter) {
    std::uint32_t tried = 0;
    return seat(letter, tried);
  }

 private:
  bool seat(Letter letter, std::uint32_t& tried) {
    const auto is_open_to = [&](std::size_t place) {
      return has(constraints_.allowed[place], letter) && (tried >> place & 1U) == 0;
    };
    for (const bool may_move : {false, true}) {
      for (std::size_t place = 0; place < constraints_.max_length; ++place) {
        if (!is_open_to(place) || (seated_[place] != no_letter) != may_move) continue;
        tried |= 1U << place;
        if (may_move && !seat(seated_[place], tried)) continue;
        seated_[place] = letter;
        return true;
      }
    }
    return false;
  }

  const Constraints& constraints_;
  std::array<Letter, max_word_length> seated_{};
};

/// Seats the copies that the word must have, then those it may have, then those that cost a blank.
bool can_be_spelled(const Constraints& constraints) {
  Seating seating(constraints);
  LetterCounts copies;
  std::size_t length = 0;
  const auto seat_up_to = [&](const LetterCounts& limit, std::size_t enough) {
    for (const Letter letter : letters_of(constraints.alphabet)) {
      if (length >= enough) return;
      while (copies[letter] < std::min(limit[letter], constraints.at_most[letter]) &&
             length < enough && seating.seat(letter)) {
        copies.add(letter);
        ++length;
      }
    }
  };
  seat_up_to(constraints.at_least, constraints.max_length);
  if (copies != constraints.at_least) return false;
  if (constraints.blanks) seat_up_to(constraints.blanks->tiles, constraints.min_length);
  seat_up_to(constraints.at_most, constraints.min_length);
  return length >= constraints.min_length &&
         (!constraints.blanks ||
          constraints.blanks->needed_for(copies) <= constraints.blanks->count);
}

void tighten_letter(Constraints& constraints, Letter letter) {
  const std::span places = std::span(constraints.allowed).first(constraints.max_length);
  const std::size_t placed = constraints.placed(letter);
  constraints.at_least.set(letter, std::max(constraints.at_least[letter], placed));

  if (constraints.at_least[letter] >= constraints.room_for(letter)) {
    for (LetterSet& allowed : places) {
      if (has(allowed, letter)) allowed = set_of(letter);
    }
  } else if (constraints.at_most[letter] <= placed) {
    for (std::size_t place = 0; place < places.size(); ++place) {
      if (place >= constraints.min_length || !is_single(places[place])) {
        places[place] &= ~set_of(letter);
      }
    }
  }
}

/// Nothing follows for a letter that is neither called for, nor placed, nor ruled out.
LetterSet letters_in_question(const Constraints& constraints) {
  LetterSet letters = 0;
  LetterSet anywhere = 0;
  for (const LetterSet allowed : std::span(constraints.allowed).first(constraints.max_length)) {
    anywhere |= allowed;
    if (is_single(allowed)) letters |= allowed;
  }
  for (const Letter letter : letters_of(anywhere)) {
    if (constraints.at_least[letter] > 0 || constraints.at_most[letter] == 0) {
      letters |= set_of(letter);
    }
  }
  return letters;
}

void tighten_totals(Constraints& constraints) {
  // A place that allows nothing ends the word.
  const auto dead_end = std::ranges::find(constraints.allowed, LetterSet{0});
  constraints.max_length =
      std::min({constraints.max_length, constraints.at_most.total(),
                static_cast<std::size_t>(dead_end - constraints.allowed.begin())});
  constraints.min_length = std::max(constraints.min_length, constraints.at_least.total());

  // When the letters found fill the word, or the tiles just do, each count is exact.
  if (constraints.at_least.total() == constraints.max_length) {
    for (const Letter letter : letters_of(constraints.alphabet)) {
      constraints.at_most.set(letter,
                              std::min(constraints.at_most[letter], constraints.at_least[letter]));
    }
  } else if (constraints.at_most.total() == constraints.min_length) {
    constraints.at_least.raise_to(constraints.at_most);
  }
}

}  // namespace

std::size_t Blanks::needed_for(const LetterCounts& copies) const {
  return copies.less(tiles).total();
}

std::size_t Constraints::room_for(Letter letter) const {
  return static_cast<std::size_t>(std::count_if(allowed.begin(), allowed.begin() + max_length,
                                                [&](LetterSet set) { return has(set, letter); }));
}

std::size_t Constraints::placed(Letter letter) const {
  return static_cast<std::size_t>(
      std::count(allowed.begin(), allowed.begin() + min_length, set_of(letter)));
}

std::optional<Letter> Constraints::first_letter() const {
  return is_single(allowed[0]) ? std::optional(first_of(allowed[0])) : std::nullopt;
}

Word Constraints::initial() const {
  return is_single(allowed[0]) ? spell(allowed[0], alphabet) : "";
}

std::vector<Places> places_alike(const Constraints& constraints) {
  const auto& allowed = constraints.allowed;
  std::vector<Places> all;
  for (std::size_t start = 0, end = 1; start < constraints.max_length; start = end++) {
    while (end < constraints.max_length && allowed[end] == allowed[start]) ++end;
    all.push_back(
        {allowed[start], std::clamp(constraints.min_length, start, end) - start, end - start});
  }
  return all;
}

bool tighten(Constraints& constraints) {
  Constraints before = constraints;
  do {
    before = constraints;
    tighten_totals(constraints);
    if (constraints.min_length > constraints.max_length) return false;
    for (const Letter letter : letters_of(letters_in_question(constraints))) {
      tighten_letter(constraints, letter);
    }
  } while (constraints != before);
  return can_be_spelled(constraints);
}

}  // namespace sutomgrep
