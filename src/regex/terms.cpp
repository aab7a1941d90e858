#include "regex/terms.hpp"

#include <algorithm>

#include "regex/variables.hpp"
#include "text/fail.hpp"

namespace sutomgrep::regexes {
namespace {

using Role = Term::Role;

Term term_of(Role role, bool is_wanted, std::vector<Pattern> parts) {
  return {role, is_wanted, {Test{Pattern::of(Pattern::Kind::sequence, std::move(parts))}}};
}

/// ".*a.*a" or "(.*a){3}"
Term count_term(Letter letter, std::size_t copies, bool is_wanted, Alphabet alphabet) {
  const Pattern star = Pattern::run(all_letters(alphabet));
  const Pattern copy = Pattern::set(set_of(letter));
  std::vector<Pattern> parts{star, copy, star};
  if (copies == 2) parts = {star, copy, star, copy, star};
  if (copies > 2) {
    // An engine that backtracks tries every subset of the copies that .* can skip. Beyond a few
    // copies, we let it skip only other letters, which leaves it one way to go.
    const Pattern skipped = copies > 3 ? Pattern::run(all_letters(alphabet) & ~copy.letters) : star;
    Pattern repeat = Pattern::around(Pattern::Kind::repeat,
                                     Pattern::of(Pattern::Kind::sequence, {skipped, copy}));
    repeat.least = repeat.most = copies;
    parts = {repeat, star};
  }
  Term term = term_of(Role::count, is_wanted, std::move(parts));
  term.letter = letter;
  term.copies = copies;
  return term;
}

/// The terms for the counts, and then the one for the places.
std::vector<Term> bounds_terms(const Bounds& bounds) {
  const Alphabet alphabet = bounds.alphabet;
  const std::vector<CountCheck> checks = count_checks(bounds);
  // One back-reference is shorter than a ceiling for each of many letters.
  const bool is_distinct = std::ranges::count(checks, 1, &CountCheck::at_most) > 2 &&
                           bounds.at_most.less(LetterCounts(all_letters(alphabet), 1)).total() == 0;

  std::vector<Term> terms;
  if (is_distinct) {
    const Pattern star = Pattern::run(all_letters(alphabet));
    const Pattern tie = Pattern::around(Pattern::Kind::variable, star.item());
    terms.push_back(term_of(Role::distinct, false, {star, tie, star, tie, star}));
  }
  LetterSet absent = 0;
  for (const auto& [letter, least, most] : checks) {
    if (least > 0) terms.push_back(count_term(letter, least, true, alphabet));
    if (most == 0) {
      absent |= set_of(letter);
    } else if (most != no_ceiling && !is_distinct) {
      terms.push_back(count_term(letter, most + 1, false, alphabet));
    }
  }
  if (absent != 0) terms.push_back(absent_term(absent, alphabet));
  terms.push_back({Role::places, true, {Test{places_one_by_one(bounds)}}});
  return terms;
}

/// A letter is spent once all the copies that a word may have are placed, as an absent one is. The
/// bounds that come back keep those of `in_places` out of each open place. They leave the other
/// spent letters to their ceilings.
Bounds with_spent_letters(Bounds bounds, LetterSet spent, LetterSet in_places) {
  for (std::size_t place = 0; place < max_word_length; ++place) {
    LetterSet& allowed = bounds.allowed[place];
    if (place < bounds.min_length && is_single(allowed)) continue;
    if (!is_few(allowed, bounds.alphabet)) allowed |= spent;
    allowed &= ~in_places;
  }
  // A place that allows nothing ends the word.
  while (bounds.allowed[bounds.max_length - 1] == 0) --bounds.max_length;
  return bounds;
}

/// Chooses between s[^s][^s] and (?!.*s.*s)s.. for each spent letter, whichever is shorter. The
/// absent letters share one lookahead, so they move together.
Bounds shortest_to_print(const Bounds& bounds) {
  std::vector<LetterSet> moves{0};
  LetterSet spent = 0;
  for (const Letter letter : letters_of(bounds.alphabet)) {
    if (bounds.at_most[letter] > bounds.placed(letter)) continue;
    spent |= set_of(letter);
    (bounds.at_most[letter] == 0 ? moves.front() : moves.emplace_back()) |= set_of(letter);
  }
  LetterSet in_places = 0;
  const auto size_with = [&](LetterSet moved) {
    return printed_size(bounds_terms(with_spent_letters(bounds, spent, moved)), bounds.alphabet);
  };
  for (const LetterSet move : moves) {
    if (size_with(in_places | move) < size_with(in_places)) in_places |= move;
  }
  return with_spent_letters(bounds, spent, in_places);
}

bool has_boolean(const Pattern& pattern) {
  return pattern.kind == Pattern::Kind::all || pattern.kind == Pattern::Kind::negation ||
         std::ranges::any_of(pattern.items, has_boolean);
}

/// One term, or for a pipeline perhaps two. The one that has the test's pattern comes last.
void add_test_terms(Test test, const Query& query, Flavor flavor, std::vector<Term>& terms) {
  const Clue& clue = query.clues[test.clue];
  check_printable(test, clue);
  const bool is_wanted = test.pattern.kind != Pattern::Kind::negation;
  if (!is_wanted) test.pattern = Pattern(test.pattern.item());

  DigitsApart apart{{test}, {}};
  if (flavor == Flavor::pipe && !test.conditions.differing.empty()) {
    apart = keep_digits_apart(test, query.alphabet());
  }
  if (flavor == Flavor::pipe && (apart.wanted.empty() || has_boolean(test.pattern))) {
    fail(ErrorCode::needs_lookahead, "grep has no lookahead, and so cannot hold {clue}",
         fact<"clue">(to_string(clue)));
  }
  if (!apart.unwanted.empty()) terms.push_back({Role::digits_apart, false, apart.unwanted});
  terms.push_back({Role::test, is_wanted, apart.wanted});
}

}  // namespace

Statement statement_of(const Query& query) {
  // The query's own bounds have hints from the other tests too, such as the Q of `--match q`.
  std::vector<Test> held = query.tests;
  std::erase_if(held, [&](const Test& test) { return !is_held_by(query.bounds, test); });
  Statement statement{stated_by(held, query.alphabet()), {}};
  for (const Test& test : query.tests) {
    if (is_held_by(query.bounds, test) && is_held_by(statement.bounds, test)) continue;
    Pattern& pattern = statement.rest.emplace_back(test).pattern;
    if (pattern.kind == Pattern::Kind::regex && !pattern.items.empty()) {
      pattern = test.pattern.item();
    }
  }
  statement.bounds.blanks = query.bounds.blanks;
  return statement;
}

bool is_list_test(const Test& test) {
  const bool is_negation = test.pattern.kind == Pattern::Kind::negation;
  return (is_negation ? test.pattern.item() : test.pattern).kind == Pattern::Kind::list;
}

Pattern places_one_by_one(const Bounds& bounds) {
  const std::span allowed = std::span(bounds.allowed).first(bounds.max_length);
  Pattern places{Pattern::Kind::sequence};
  for (std::size_t place = 0; place < allowed.size(); ++place) {
    const std::size_t left = allowed.size() - place;
    const std::size_t needed = bounds.min_length - std::min(bounds.min_length, place);
    const LetterSet letters = allowed[place];
    if (needed < left &&
        std::ranges::count(allowed.subspan(place), letters) == std::ptrdiff_t(left)) {
      places.items.push_back(Pattern::run(letters, needed, left));
      break;
    }
    places.items.push_back(needed > 0 ? Pattern::set(letters) : Pattern::run(letters, 0, 1));
  }
  return places;
}

bool implies_places(const Test& test, const Bounds& bounds, LetterSet letters) {
  const Bounds own = stated_by({&test, 1}, bounds.alphabet);
  if (own.min_length < bounds.min_length || own.max_length > bounds.max_length) return false;
  for (std::size_t place = 0; place < own.max_length; ++place) {
    if ((own.allowed[place] & letters & ~bounds.allowed[place]) != 0) return false;
  }
  return true;
}

std::vector<Term> terms_of(const Query& query, Flavor flavor) {
  Statement statement = statement_of(query);
  Bounds& bounds = statement.bounds;
  std::vector<Test>& rest = statement.rest;
  if (bounds.blanks) {
    fail(
        ErrorCode::blank_in_regex,
        "a regex cannot share a blank among all the letters without listing every way to spend it");
  }
  if (is_short(flavor)) {
    bounds = shortest_to_print(bounds);
  } else {
    tighten(bounds);
  }
  std::vector<Term> terms = bounds_terms(bounds);
  Term places = std::move(terms.back());
  terms.pop_back();
  if (!is_short(flavor)) places.classes = Classes::spelled_out;
  // No word passes 32 letters, but a short regex says so only if a line of its list does.
  Pattern& last = places.alternatives.front().pattern.items.back();
  if (is_short(flavor) && last.is_run() && bounds.max_length == max_word_length) {
    last.most = Pattern::endless;
  }

  // A person would write ^x.*a$, with no lookahead, where the places say nothing more.
  const auto body = std::ranges::find_if(rest, [&](const Test& test) {
    return is_short(flavor) && test.pattern.kind != Pattern::Kind::negation &&
           implies_places(test, bounds, all_letters(bounds.alphabet));
  });
  const bool needs_places = body == rest.end();
  if (!needs_places) std::rotate(body, body + 1, rest.end());
  for (const Test& test : rest) add_test_terms(test, query, flavor, terms);
  if (needs_places) terms.push_back(std::move(places));

  // `pcre` checks the length last. Unless it does so first too, a back-reference takes quadratic
  // time on a very long line.
  const auto refers_back = [](const Term& term) {
    return variables_in(term.alternatives.front().pattern) != 0;
  };
  if (!is_short(flavor) && std::ranges::any_of(terms, refers_back)) {
    terms.insert(terms.begin(), word_length_term(bounds.alphabet));
  }
  return terms;
}

Term absent_term(LetterSet letters, Alphabet alphabet) {
  const Pattern star = Pattern::run(all_letters(alphabet));
  return term_of(Role::absent, false, {star, Pattern::set(letters), star});
}

Term word_length_term(Alphabet alphabet) {
  return {Role::word_length, true, {Test{Pattern::run(all_letters(alphabet), 1, max_word_length)}}};
}

std::size_t printed_size(std::span<const Term> terms, Alphabet alphabet) {
  const Dialect dialect{alphabet, Syntax::perl};
  std::size_t size = 0;
  for (const Term& term : terms) {
    for (const Test& test : term.alternatives) {
      // A lookahead adds four bytes, and drops its last ".*".
      size += text_of(Printer(dialect).print(test, term.classes)).size() + 2;
    }
  }
  return size;
}

}  // namespace sutomgrep::regexes
