#include "compile/compile.hpp"

#include <algorithm>

#include "game/clue_rules.hpp"
#include "game/found.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"

namespace sutomgrep {
namespace {

void lower_ceiling(Constraints& constraints, char letter, std::size_t ceiling) {
  constraints.at_most.set(letter, std::min(constraints.at_most[letter], ceiling));
}

/// The game marks misplaced copies from the left, so none can follow an absent one.
std::optional<std::pair<std::size_t, std::size_t>> marks_out_of_order(const Clue& row) {
  for (std::size_t later = 0; later < row.marks().size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      if (row.letters()[earlier] == row.letters()[later] && row.marks()[earlier] == Mark::absent &&
          row.marks()[later] == Mark::misplaced) {
        return std::pair(earlier, later);
      }
    }
  }
  return std::nullopt;
}

void add_row(Constraints& constraints, const Clue& row) {
  const LetterCounts found = found_letters(row.letters(), row.marks());
  constraints.at_least.raise_to(found);
  for (std::size_t place = 0; place < row.letters().size(); ++place) {
    const char letter = row.letters()[place];
    const Mark mark = row.marks()[place];
    constraints.allowed[place] &= mark == Mark::placed ? set_of(letter) : ~set_of(letter);
    if (mark == Mark::absent) lower_ceiling(constraints, letter, found[letter]);
  }
  if (marks_out_of_order(row)) constraints.max_length = 0;
}

/// What a clue says whatever the others do, which leaves out --absent and --rack.
void add_own_meaning(Constraints& constraints, const Clue& clue) {
  using enum Clue::Kind;
  constraints.min_length = std::max(constraints.min_length, clue.min_length());
  constraints.max_length = std::min(constraints.max_length, clue.max_length());
  if (clue.kind() == row) add_row(constraints, clue);
  if (clue.kind() == present) constraints.at_least.raise_to(LetterCounts(clue.letters()));
  if (clue.kind() != pattern && clue.kind() != first && clue.kind() != misplaced) return;

  for (std::size_t place = 0; place < clue.letters().size(); ++place) {
    const char letter = clue.letters()[place];
    if (!clue.set_at(place).empty()) constraints.allowed[place] &= set_of(clue.set_at(place));
    if (letter == Clue::open) continue;
    constraints.allowed[place] &= clue.kind() == misplaced ? ~set_of(letter) : set_of(letter);
    constraints.at_least.raise_to(LetterCounts({&letter, 1}));
  }
}

/// What --absent and --rack take from the other clues.
struct Context {
  explicit Context(const Clues& clues) {
    std::string board(max_word_length, Clue::open);
    for (const Clue& clue : clues) {
      Constraints alone;
      add_own_meaning(alone, clue);
      called_for.raise_to(alone.at_least);
      for (std::size_t place = 0; place < board.size(); ++place) {
        if (is_single(alone.allowed[place])) board[place] = first_of(alone.allowed[place]);
      }
    }
    std::erase(board, Clue::open);
    on_board = board;
    called_for.raise_to(LetterCounts(on_board));
  }

  LetterCounts called_for;
  std::string on_board;
};

void add_rack(Constraints& constraints, const Clue& rack, const Context& context) {
  const std::string tiles = rack.letters() + context.on_board;
  const Blanks blanks{LetterCounts(tiles), std::size_t(std::ranges::count(tiles, Clue::open))};
  constraints.max_length = std::min(constraints.max_length, tiles.size());
  for (const char letter : alphabet) {
    lower_ceiling(constraints, letter, blanks.tiles[letter] + blanks.count);
  }
  if (blanks.count > 0 && blanks.count + context.on_board.size() < constraints.max_length) {
    constraints.blanks = blanks;
  }
}

Constraints as_stated(const Clues& clues, const Context& context) {
  Constraints constraints;
  for (const Clue& clue : clues) add_own_meaning(constraints, clue);
  for (const Clue& clue : clues) {
    if (clue.kind() == Clue::Kind::rack) add_rack(constraints, clue, context);
    if (clue.kind() != Clue::Kind::absent) continue;
    for (const char letter : clue.letters()) {
      lower_ceiling(constraints, letter, context.called_for[letter]);
    }
  }
  return constraints;
}

std::optional<Constraints> combine(const Clues& clues, const Context& context) {
  Constraints constraints = as_stated(clues, context);
  // The first place is always filled, even where the length is left open.
  if (const auto first = constraints.first_letter()) {
    constraints.at_least.raise_to(LetterCounts({&*first, 1}));
  }
  if (!tighten(constraints)) return std::nullopt;
  return constraints;
}

[[noreturn]] void refuse_row(const Clue& clue) {
  Row nearest{clue.letters(), clue.marks()};
  Message cause = phrase("its misplaced letters have nowhere else to go");
  while (const auto places = marks_out_of_order(Clue::row(nearest))) {
    cause = phrase("the game marks the first spare {letter} as misplaced, not a later one",
                   nearest.guess[places->first]);
    std::swap(nearest.marks[places->first], nearest.marks[places->second]);
  }
  for (std::size_t place = nearest.marks.size(); !try_compile({Clue::row(nearest)});) {
    if (place == 0) {
      fail(ErrorCode::contradiction, "no word can give {row}: it leaves no letter for some place",
           to_string(clue));
    }
    if (nearest.marks[--place] == Mark::misplaced) nearest.marks[place] = Mark::absent;
  }
  fail(ErrorCode::contradiction, "no word can give {row}: {cause}. Did you mean {nearest}?",
       to_string(clue), cause, to_string(nearest));
}

Message bone_of_contention(const Clues& clues, const Context& context) {
  Constraints sum;
  for (const Clue& clue : clues) add_own_meaning(sum, clue);
  if (sum.min_length > sum.max_length) return phrase("they disagree on the length");
  for (std::size_t place = 0; place < sum.max_length; ++place) {
    if (sum.allowed[place] == 0) {
      return phrase("they disagree on the {place} letter", ordinal(place));
    }
  }
  for (const char letter : alphabet) {
    if (std::max(sum.at_least[letter], sum.placed(letter)) > sum.at_most[letter]) {
      return phrase("they disagree on how many {letter} the word has", letter);
    }
  }
  return context.called_for.total() > sum.max_length
             ? phrase("they call for more letters than it has")
             : phrase("no letters can fill the places");
}

[[noreturn]] void refuse(const Clues& clues, const Context& context) {
  for (const Clue& clue : clues) {
    if (clue.kind() == Clue::Kind::row && !try_compile({clue})) refuse_row(clue);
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
    fail(ErrorCode::contradiction, "{clue} leaves no letter to make a word of", names[0]);
  }
  fail(ErrorCode::contradiction,
       "{clues} contradict each other: {cause}. Correct or drop one of them", listed(names),
       bone_of_contention(culprits, context));
}

}  // namespace

std::optional<Constraints> try_compile(const Clues& clues) {
  check_clue_count(clues.size());
  if (std::ranges::count(clues, Clue::Kind::rack, &Clue::kind) > 1) {
    fail(ErrorCode::bad_clue, "there are several racks: give all the tiles to one {clue}",
         name_of(Clue::Kind::rack));
  }
  return combine(clues, Context(clues));
}

Constraints stated_by(const Clues& some, const Clues& all) { return as_stated(some, Context(all)); }

Constraints compile(const Clues& clues) {
  if (const auto constraints = try_compile(clues)) return *constraints;
  refuse(clues, Context(clues));
}

}  // namespace sutomgrep
