#include "compile/compile.hpp"

#include <algorithm>

#include "compile/wildcards.hpp"
#include "game/clue_rules.hpp"
#include "game/typed_pattern.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/prose.hpp"

namespace sutomgrep {
namespace {

void lower_ceiling(Constraints& constraints, Letter letter, std::size_t ceiling) {
  constraints.at_most.set(letter, std::min(constraints.at_most[letter], ceiling));
}

/// The game marks misplaced copies from the left, so none can follow an absent one.
std::optional<std::pair<std::size_t, std::size_t>> marks_out_of_order(const Clue& row) {
  for (std::size_t later = 0; later < row.marks().size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      if (row.code_points()[earlier] == row.code_points()[later] &&
          row.marks()[earlier] == Mark::absent && row.marks()[later] == Mark::misplaced) {
        return std::pair(earlier, later);
      }
    }
  }
  return std::nullopt;
}

void add_row(Constraints& constraints, const Clue& row) {
  const std::vector<Letter> guess = letters_by_place(row.letters(), constraints.alphabet);
  const LetterCounts found = found_letters(guess, row.marks());
  constraints.at_least.raise_to(found);
  for (std::size_t place = 0; place < guess.size(); ++place) {
    const Letter letter = guess[place];
    const Mark mark = row.marks()[place];
    constraints.allowed[place] &= mark == Mark::placed ? set_of(letter) : ~set_of(letter);
    if (mark == Mark::absent) lower_ceiling(constraints, letter, found[letter]);
  }
  if (marks_out_of_order(row)) constraints.max_length = 0;
}

/// What a clue says whatever the others do, which leaves out --absent and --rack.
void add_own_meaning(Constraints& constraints, const Clue& clue) {
  using enum Clue::Kind;
  const Alphabet alphabet = constraints.alphabet;
  constraints.min_length = std::max(constraints.min_length, clue.min_length());
  constraints.max_length = std::min(constraints.max_length, clue.max_length());
  if (clue.kind() == row) add_row(constraints, clue);
  if (clue.kind() == present) constraints.at_least.raise_to(counts_of(clue.letters(), alphabet));
  if (clue.kind() == distinct || clue.kind() == only) {
    const LetterSet spared = set_of(clue.letters(), alphabet);
    for (const Letter letter : letters_of(all_letters(alphabet) & ~spared)) {
      lower_ceiling(constraints, letter, clue.kind() == distinct ? 1 : 0);
    }
  }
  if (has_star(clue)) {
    // With a range of lengths, only the first place may differ from the others.
    constraints.allowed[0] &= Wildcards(clue).signs[0].letters;
    return;
  }
  if (clue.kind() != pattern && clue.kind() != first && clue.kind() != misplaced) return;

  for (std::size_t place = 0; place < clue.code_points().size(); ++place) {
    const Letter letter = letter_of(clue.code_points()[place], alphabet);
    if (!clue.set_at(place).empty()) {
      constraints.allowed[place] &= set_of(clue.set_at(place), alphabet);
    }
    if (letter == no_letter) continue;
    constraints.allowed[place] &= clue.kind() == misplaced ? ~set_of(letter) : set_of(letter);
    constraints.at_least.raise_to(LetterCounts(set_of(letter), 1));
  }
}

/// What --absent and --rack take from the other clues.
struct Context {
  Context(const Clues& clues, Alphabet letters) : alphabet(letters) {
    std::array<LetterSet, max_word_length> by_place{};
    std::size_t longest = max_word_length;
    for (const Clue& clue : clues) {
      Constraints alone(alphabet);
      add_own_meaning(alone, clue);
      called_for.raise_to(alone.at_least);
      longest = std::min(longest, alone.max_length);
      for (std::size_t place = 0; place < by_place.size(); ++place) {
        if (is_single(alone.allowed[place])) by_place[place] = alone.allowed[place];
      }
    }
    // In the longest word, a head and a tail overlap only where they must.
    LetterCounts named;
    for (const Wildcards& pattern : wildcards_among(clues)) {
      has_stars = has_stars || pattern.stars() > 0;
      named.raise_to(pattern.letters_named());
      for (std::size_t at = 0; at < pattern.signs.size(); ++at) {
        const std::optional<std::size_t> place = pattern.place_of(at, longest);
        if (place && is_single(pattern.signs[at].letters)) {
          by_place[*place] |= pattern.signs[at].letters;
        }
      }
    }
    for (const LetterSet here : by_place) {
      for (const Letter letter : letters_of(here)) placed.add(letter);
    }
    placed.raise_to(named);
    called_for.raise_to(placed);
  }

  Alphabet alphabet;
  LetterCounts called_for;
  LetterCounts placed;
  bool has_stars = false;
};

void add_rack(Constraints& constraints, const Clue& rack, const Context& context) {
  Blanks blanks{counts_of(rack.letters(), context.alphabet),
                std::size_t(std::ranges::count(rack.letters(), Clue::open))};
  for (const Letter letter : letters_of(constraints.alphabet)) {
    blanks.tiles.set(letter, blanks.tiles[letter] + context.placed[letter]);
    lower_ceiling(constraints, letter, blanks.tiles[letter] + blanks.count);
  }
  constraints.max_length = std::min(constraints.max_length, blanks.tiles.total() + blanks.count);
  // There is nothing to count if the blanks alone can fill all the open places.
  const std::size_t filled = context.has_stars ? 0 : context.placed.total();
  if (blanks.count > 0 && blanks.count + filled < constraints.max_length) {
    constraints.blanks = blanks;
  }
}

Constraints as_stated(const Clues& clues, const Context& context) {
  Constraints constraints(context.alphabet);
  for (const Clue& clue : clues) add_own_meaning(constraints, clue);
  for (const Clue& clue : clues) {
    if (clue.kind() == Clue::Kind::rack) add_rack(constraints, clue, context);
    if (clue.kind() != Clue::Kind::absent) continue;
    for (const Letter letter : letters_by_place(clue.letters(), context.alphabet)) {
      lower_ceiling(constraints, letter, context.called_for[letter]);
    }
  }
  if (constraints.min_length == constraints.max_length) {
    for (const Wildcards& pattern : wildcards_among(clues)) lay_ends(constraints, pattern);
  }
  return constraints;
}

std::optional<Constraints> combine(const Clues& clues, const Context& context) {
  Constraints constraints = as_stated(clues, context);
  // The first place is always filled, even where the length is left open.
  if (const auto first = constraints.first_letter()) {
    constraints.at_least.raise_to(LetterCounts(set_of(*first), 1));
  }
  if (!tighten_with(constraints, wildcards_among(clues))) return std::nullopt;
  return constraints;
}

[[noreturn]] void refuse_row(const Clue& clue) {
  Row nearest{clue.letters(), clue.marks()};
  Message cause = phrase("its misplaced letters have nowhere else to go");
  while (const auto places = marks_out_of_order(Clue::row(nearest, clue.alphabet()))) {
    cause = phrase("the game marks the first spare {letter} as misplaced, not a later one",
                   to_utf8(clue.code_points()[places->first]));
    std::swap(nearest.marks[places->first], nearest.marks[places->second]);
  }
  for (std::size_t place = nearest.marks.size();
       !try_compile({Clue::row(nearest, clue.alphabet())}, clue.alphabet());) {
    if (place == 0) {
      fail(ErrorCode::contradiction, "no word can give {row}: it leaves no letter for some place",
           fact<"row">(to_string(clue)));
    }
    if (nearest.marks[--place] == Mark::misplaced) nearest.marks[place] = Mark::absent;
  }
  fail(ErrorCode::contradiction, "no word can give {row}: {cause}. Did you mean {nearest}?",
       fact<"row">(to_string(clue)), fact<"cause">(cause), fact<"nearest">(to_string(nearest)));
}

Message bone_of_contention(const Clues& clues, const Context& context) {
  Constraints sum(context.alphabet);
  for (const Clue& clue : clues) add_own_meaning(sum, clue);
  if (sum.min_length > sum.max_length) return phrase("they disagree on the length");
  for (const Wildcards& pattern : wildcards_among(clues)) {
    sum.at_least.raise_to(pattern.letters_named());
    if (sum.min_length == sum.max_length) lay_ends(sum, pattern);
  }
  for (std::size_t place = 0; place < sum.max_length; ++place) {
    if (sum.allowed[place] == 0) {
      return phrase("they disagree on the {place} letter", ordinal(place));
    }
  }
  for (const Letter letter : letters_of(sum.alphabet)) {
    if (std::max(sum.at_least[letter], sum.placed(letter)) > sum.at_most[letter]) {
      return phrase("they disagree on how many {letter} the word has", spell(letter, sum.alphabet));
    }
  }
  const auto has_ties = [](const Clue& clue) { return Wildcards(clue).has_ties(); };
  if (std::ranges::any_of(clues, has_ties)) return phrase("no letters can stand for the digits");
  return context.called_for.total() > sum.max_length
             ? phrase("they call for more letters than it has")
             : phrase("no letters can fill the places");
}

[[noreturn]] void refuse(const Clues& clues, const Context& context) {
  for (const Clue& clue : clues) {
    if (clue.kind() == Clue::Kind::row && !try_compile({clue}, clue.alphabet())) refuse_row(clue);
  }
  Clues culprits = clues;
  for (std::size_t at = culprits.size(); at-- > 0;) {
    Clues others = culprits;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(at));
    if (!combine(others, context)) culprits = std::move(others);
  }
  std::vector<std::string> names;
  for (const Clue& clue : culprits) names.push_back(to_string(clue));
  if (names.size() == 1) {
    fail(ErrorCode::contradiction, "{clue} leaves no letter to make a word of",
         fact<"clue">(names[0]));
  }
  fail(ErrorCode::contradiction,
       "{clues} contradict each other: {cause}. Correct or drop one of them",
       fact<"clues">(listed(names)), fact<"cause">(bone_of_contention(culprits, context)));
}

}  // namespace

std::optional<Constraints> try_compile(const Clues& clues, Alphabet alphabet) {
  check_clue_count(clues.size());
  if (std::ranges::count(clues, Clue::Kind::rack, &Clue::kind) > 1) {
    fail(ErrorCode::bad_clue, "there are several racks: give all the tiles to one {clue}",
         fact<"clue">(name_of(Clue::Kind::rack)));
  }
  check_alphabet(clues, alphabet);
  return combine(clues, Context(clues, alphabet));
}

Constraints stated_by(const Clues& some, const Clues& all, Alphabet alphabet) {
  return as_stated(some, Context(all, alphabet));
}

LetterCounts letters_placed(const Clues& clues, Alphabet alphabet) {
  return Context(clues, alphabet).placed;
}

Constraints compile(const Clues& clues, Alphabet alphabet) {
  if (const auto constraints = try_compile(clues, alphabet)) return *constraints;
  refuse(clues, Context(clues, alphabet));
}

}  // namespace sutomgrep
