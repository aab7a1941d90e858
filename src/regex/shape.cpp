#include "regex/shape.hpp"

#include <algorithm>

#include "compile/compile.hpp"
#include "compile/pattern.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

bool fills(const PlaceLayout& layout, std::u32string_view line, Alphabet alphabet) {
  for (const Run& run : layout) {
    const std::size_t count = &run == &layout.back() ? line.size() : run.least;
    if (count > line.size() || count < run.least || count > run.most) return false;
    const auto holds = [&](char32_t character) { return run.symbol.holds(character, alphabet); };
    if (!std::ranges::all_of(line.substr(0, count), holds)) return false;
    line.remove_prefix(count);
  }
  return true;
}

bool has_in_order(std::u32string_view line, std::u32string_view wanted) {
  for (const char32_t character : line) {
    if (!wanted.empty() && wanted.front() == character) wanted.remove_prefix(1);
  }
  return wanted.empty();
}

/// A run for each place. With a range of lengths, one run stands for all but the first.
template <typename SymbolAt>
PlaceLayout plain_layout(const Constraints& constraints, const SymbolAt& symbol_at) {
  PlaceLayout layout{{symbol_at(0), 0}};
  if (constraints.min_length < constraints.max_length) {
    layout.push_back({symbol_at(1), 1, constraints.min_length - 1, constraints.max_length - 1});
    return layout;
  }
  for (std::size_t place = 1; place < constraints.max_length; ++place) {
    layout.push_back({symbol_at(place), place});
  }
  return layout;
}

std::vector<CountTest> count_tests(const Constraints& constraints) {
  std::vector<CountTest> tests;
  for (const auto& [letter, least, most] : count_checks(constraints)) {
    if (least > 0) tests.push_back({letter, true, least, {set_of(letter)}});
    if (most != no_ceiling) tests.push_back({letter, false, most + 1, {set_of(letter)}});
  }
  return tests;
}

bool can_match_nothing(const MatchTree& tree) {
  return (tree.kind == MatchTree::Kind::letter && tree.letters == 0) ||
         std::ranges::any_of(tree.items, can_match_nothing);
}

std::vector<MatchTest> match_tests(const Clues& clues) {
  std::vector<MatchTest> tests;
  for (std::size_t index = 0; index < clues.size(); ++index) {
    if (clues[index].kind() != Clue::Kind::match) continue;
    std::optional<MatchTree> tree = parse_match(clues[index].text(), clues[index].alphabet());
    if (!tree || can_match_nothing(*tree)) {
      fail(ErrorCode::match_not_portable,
           "{clue} cannot be written for other engines: keep to letters, classes, groups, repeats "
           "and anchors",
           fact<"clue">(to_string(clues[index])));
    }
    tests.push_back({index, std::move(*tree)});
  }
  return tests;
}

std::vector<PatternTest> pattern_tests(const Clues& clues, const Constraints& constraints) {
  std::vector<PatternTest> tests;
  for (std::size_t index = 0; index < clues.size(); ++index) {
    const Wildcards pattern(clues[index]);
    if (pattern.has_ties() || pattern.floats_in(constraints)) tests.emplace_back(clues, index);
  }
  return tests;
}

bool has_kind(const Clues& clues, Clue::Kind kind) {
  return std::ranges::count(clues, kind, &Clue::kind) > 0;
}

/// Once all its copies are placed, a letter is barred either by a lookahead or in every open place.
/// Returns whether the places take fewer characters.
bool is_shorter_in_places(const Constraints& stated, Letter letter, LetterSet named_elsewhere) {
  std::size_t cost = 0;
  for (std::size_t place = 0; place < stated.max_length; ++place) {
    const LetterSet allowed = stated.allowed[place];
    if (is_few(allowed, stated.alphabet)) continue;
    const bool has_brackets =
        (allowed | named_elsewhere | set_of(letter)) != all_letters(stated.alphabet);
    cost += has_brackets ? 1 : std::string_view("[^s]").size() - 1;
  }
  return stated.min_length == stated.max_length && cost < std::string_view("(?!.*s.*s)").size();
}

}  // namespace

bool reaches(const CountTest& count, std::u32string_view line, Alphabet alphabet) {
  const auto counts = [&](char32_t character) { return count.symbol.holds(character, alphabet); };
  return static_cast<std::size_t>(std::ranges::count_if(line, counts)) >= count.copies ||
         std::ranges::any_of(count.also,
                             [&](const std::u32string& some) { return has_in_order(line, some); });
}

bool Shape::holds(std::u32string_view line) const {
  const auto is_allowed = [&](char32_t character) {
    return !barred.holds(character, alphabet) &&
           (!spelled_with || spelled_with->holds(character, alphabet));
  };
  const auto passes = [&](const CountTest& count) {
    return reaches(count, line, alphabet) == count.is_wanted;
  };
  const auto is_filled = [&](const PlaceLayout& way) { return fills(way, line, alphabet); };
  return (ends_with_pattern || std::ranges::any_of(layouts, is_filled)) &&
         std::ranges::all_of(line, is_allowed) && std::ranges::all_of(counts, passes) &&
         !std::ranges::binary_search(barred_lines, line) && has_right_ties(line);
}

bool Shape::has_right_ties(std::u32string_view line) const {
  for (std::size_t at = 0; is_distinct && at < line.size(); ++at) {
    if (line.find(line[at]) < at) return false;
  }
  return std::ranges::all_of(patterns,
                             [&](const PatternTest& test) { return test.holds(line, alphabet); });
}

void Shape::drop_plain_ceilings() {
  std::erase_if(counts, [&](const CountTest& count) {
    return is_distinct && !count.is_wanted && count.copies == 2 && count.symbol.extras.empty() &&
           count.also.empty();
  });
}

Shape stated_shape(const Clues& clues, Alphabet alphabet) {
  Constraints stated = stated_by(clues, clues, alphabet);
  Shape shape{.alphabet = alphabet,
              .matches = match_tests(clues),
              .patterns = pattern_tests(clues, stated),
              .is_distinct = has_kind(clues, Clue::Kind::distinct)};
  // A rack or --only lacks most letters, so the places name the few that it has.
  const bool names_letters = has_kind(clues, Clue::Kind::rack) || has_kind(clues, Clue::Kind::only);
  for (const Letter letter : letters_of(alphabet)) {
    if (stated.at_most[letter] == 0) shape.barred.letters |= set_of(letter);
  }
  for (LetterSet& allowed : stated.allowed) {
    if (names_letters) allowed &= ~shape.barred.letters;
  }

  // The letters that a lookahead keeps out of the open places, which then need not name them.
  LetterSet named_elsewhere = shape.barred.letters;
  for (const Letter letter : letters_of(all_letters(alphabet) & ~shape.barred.letters)) {
    if (!stated.needs_ceiling(letter) || stated.at_most[letter] > stated.placed(letter)) continue;
    if (!names_letters &&
        (shape.is_distinct || !is_shorter_in_places(stated, letter, named_elsewhere))) {
      named_elsewhere |= set_of(letter);
      continue;
    }
    for (std::size_t place = 0; place < max_word_length; ++place) {
      const bool is_placed = place < stated.min_length && is_single(stated.allowed[place]);
      if (!is_placed) stated.allowed[place] &= ~set_of(letter);
    }
  }

  // A place that allows nothing ends the word.
  while (stated.allowed[stated.max_length - 1] == 0) --stated.max_length;
  shape.counts = count_tests(stated);
  std::erase_if(shape.counts,
                [&](const CountTest& count) { return has(shape.barred.letters, count.letter); });
  shape.layouts = {plain_layout(stated, [&](std::size_t place) {
    const LetterSet allowed = stated.allowed[place];
    if (is_few(allowed, alphabet) || names_letters) return Symbol{allowed};
    return Symbol{all_letters(alphabet) & ~allowed & ~named_elsewhere, true};
  })};
  if (names_letters) shape.barred = {};
  return shape;
}

Shape spelled_out_shape(const Constraints& constraints, const Clues& clues,
                        const Accents& accents) {
  const auto with_accents = [&](LetterSet letters) {
    Symbol symbol{letters};
    for (const Letter letter : letters_of(letters)) symbol.extras += accents[index_of(letter)];
    return symbol;
  };
  Shape shape{.alphabet = constraints.alphabet,
              .counts = count_tests(constraints),
              .matches = match_tests(clues),
              .patterns = pattern_tests(clues, constraints),
              .is_distinct = has_kind(clues, Clue::Kind::distinct)};
  for (CountTest& count : shape.counts) count.symbol = with_accents(count.symbol.letters);
  shape.drop_plain_ceilings();
  for (PatternTest& test : shape.patterns) {
    for (Symbol& symbol : test.general.symbols) symbol.extras = with_accents(symbol.letters).extras;
    for (const Letter letter : letters_of(shape.alphabet)) {
      if (!accents[index_of(letter)].empty()) test.families.push_back(with_accents(set_of(letter)));
    }
  }
  for (MatchTest& match : shape.matches) {
    match.accents = with_accents(all_letters(shape.alphabet)).extras;
  }
  shape.layouts = {plain_layout(
      constraints, [&](std::size_t place) { return with_accents(constraints.allowed[place]); })};
  return shape;
}

}  // namespace sutomgrep
