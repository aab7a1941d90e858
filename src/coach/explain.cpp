// Clues and their verdicts, in a player's words.
#include <algorithm>

#include "coach/word_finder.hpp"
#include "compile/compile.hpp"
#include "compile/match_hints.hpp"
#include "compile/ties.hpp"
#include "game/clue_rules.hpp"
#include "game/referee.hpp"
#include "game/typed_pattern.hpp"
#include "sutomgrep/coach.hpp"
#include "text/folding.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

std::string has_at_least(std::size_t count, const std::string& letter) {
  return say("the word has at least {copies}", copies_of(count, letter));
}

std::string has_at_most(std::size_t count, const std::string& letter) {
  return count == 0 ? say("the word has no {letter}", letter)
                    : say("the word has only {copies}", copies_of(count, letter));
}

std::string stands(const std::string& letter, const Message& places, bool there) {
  return there ? say("{letter} is {places}", letter, places)
               : say("{letter} is not {places}", letter, places);
}

std::string has_length(std::size_t least, std::size_t most) {
  const Message letters = counted(most, Noun::letter);
  return least < most ? say("the word has {least} to {letters}", least, letters)
                      : say("the word has {letters}", letters);
}

/// The first thing that the row shows and the word goes against.
std::string broken_in_row(std::string_view folded, const Clue& row) {
  const Alphabet alphabet = row.alphabet();
  const std::vector<Letter> word = letters_by_place(folded, alphabet);
  const std::vector<Letter> guess = letters_by_place(row.letters(), alphabet);
  const LetterCounts copies = counts_of(folded, alphabet);
  const LetterCounts found = found_letters(guess, row.marks());
  for (std::size_t place = 0; place < word.size(); ++place) {
    const Letter letter = guess[place];
    const std::string name = spell(letter, alphabet);
    const Mark mark = row.marks()[place];
    if (mark == Mark::absent && copies[letter] > found[letter]) {
      return has_at_most(found[letter], name);
    }
    if ((mark == Mark::placed) != (word[place] == letter)) {
      return stands(name, ordinal(place), mark == Mark::placed);
    }
    if (mark == Mark::misplaced && copies[letter] < found[letter]) {
      return has_at_least(found[letter], name);
    }
  }
  return say("the marks are {marks}, which no word gives", to_string(row.marks()));
}

std::string lacking_in_rack(const std::vector<Letter>& word, const Clue& rack, const Clues& clues) {
  const LetterCounts tiles =
      counts_of(rack.letters() + to_utf8(letters_after_stars(clues)), rack.alphabet());
  LetterCounts needed;
  for (std::size_t place = 0; place < word.size(); ++place) {
    if (placed_letter(clues, place) == Clue::open) needed.add(word[place]);
  }
  std::vector<std::string> lacking;
  for (const Letter letter : letters_of(rack.alphabet())) {
    for (std::size_t copy = tiles[letter]; copy < needed[letter]; ++copy) {
      lacking.push_back(spell(letter, rack.alphabet()));
    }
  }
  return say("there are not enough tiles for {letters}", listed(lacking));
}

/// The first sign of the head or the tail that the word goes against, and else what is inside.
std::string broken_in_pattern(std::string_view folded, const Clue& clue) {
  const Alphabet alphabet = clue.alphabet();
  const std::vector<Letter> word = letters_by_place(folded, alphabet);
  Wildcards pattern(clue);
  std::vector<std::pair<std::size_t, unsigned>> digits;
  for (std::size_t at = 0; at < pattern.signs.size(); ++at) {
    const Sign& sign = pattern.signs[at];
    const std::optional<std::size_t> place = pattern.place_of(at, word.size());
    if (!place) continue;
    if (!has(sign.letters, word[*place])) {
      const bool is_named = is_single(sign.letters);
      return stands(spell(is_named ? sign.letters : set_of(word[*place]), alphabet),
                    ordinal(*place), is_named);
    }
    if (sign.digit == 0) continue;
    for (const auto& [earlier, digit] : digits) {
      if ((digit == sign.digit) == (word[earlier] == word[*place])) continue;
      return digit == sign.digit
                 ? say("the {place} and {other} letters are the same", ordinal(earlier),
                       ordinal(*place))
                 : say("the {place} and {other} letters differ", ordinal(earlier), ordinal(*place));
    }
    digits.emplace_back(*place, sign.digit);
  }
  const std::string inside =
      write_pattern(clue, pattern.head_size() + 1, pattern.signs.size() - pattern.tail_size() - 1);
  for (Sign& sign : pattern.signs) sign.digit = 0;
  return fits_pattern(folded, pattern, alphabet)
             ? say("the word has {part} in it, with one letter for each digit and another for each "
                   "other digit",
                   inside)
             : say("the word has {part} in it", inside);
}

std::string broken_in_flag(std::string_view folded, const Clue& clue, const Clues& clues,
                           Alphabet alphabet) {
  using enum Clue::Kind;
  const Clue::Kind kind = clue.kind();
  if (kind == match) return say("the word matches this regex");
  if (clue.is_list()) return say("the word is not in this list");
  if (kind == pattern) return broken_in_pattern(folded, clue);
  const std::vector<Letter> word = letters_by_place(folded, alphabet);
  const LetterCounts copies = counts_of(folded, alphabet);
  const LetterCounts named = counts_of(clue.letters(), alphabet);
  for (const Letter letter : word) {
    if (kind == distinct && copies[letter] > 1) return has_at_most(1, spell(letter, alphabet));
    if (kind == only && named[letter] == 0) return has_at_most(0, spell(letter, alphabet));
  }
  for (std::size_t at = 0; at < clue.code_points().size(); ++at) {
    const Letter letter = letter_of(clue.code_points()[at], alphabet);
    if (letter == no_letter) continue;
    const std::string name = spell(letter, alphabet);
    if (kind == first && word[at] != letter) return stands(name, ordinal(at), true);
    if (kind == misplaced && word[at] == letter) return stands(name, ordinal(at), false);
    if (kind == misplaced && copies[letter] == 0) return has_at_least(1, name);
    if (kind == present && copies[letter] < named[letter]) return has_at_least(named[letter], name);
    if (kind != absent) continue;
    const std::size_t called_for = copies_called_for(clues, clue.code_points()[at]);
    if (copies[letter] > called_for) return has_at_most(called_for, name);
  }
  return lacking_in_rack(word, clue, clues);
}

std::string spaced(LetterSet letters, Alphabet alphabet) {
  std::string text;
  for (const Letter letter : letters_of(letters)) {
    (text += text.empty() ? "" : " ") += spell(letter, alphabet);
  }
  return text;
}

}  // namespace

std::vector<std::string> objections(std::string_view word, const Clues& clues, Alphabet alphabet) {
  alphabet = alphabet_of(clues, alphabet);
  const Word folded = alphabet.parse_word(word);
  const std::size_t length = letter_count(folded);
  std::vector<std::string> reasons;
  for (const Clue& clue : clues) {
    if (obeys(folded, clue, clues)) continue;
    const bool is_row = clue.kind() == Clue::Kind::row;
    const bool has_its_length = length >= clue.min_length() && length <= clue.max_length();
    const std::string fact = !has_its_length ? has_length(clue.min_length(), clue.max_length())
                             : is_row        ? broken_in_row(folded, clue)
                                             : broken_in_flag(folded, clue, clues, alphabet);
    reasons.push_back(is_row ? say("{guess} showed that {fact}", clue.letters(), fact)
                             : say("{clue} says that {fact}", to_string(clue), fact));
  }
  return reasons;
}

std::vector<std::string> known_facts(const Clues& clues) {
  const Constraints known = compile(clues);
  std::vector<std::string> facts{has_length(known.min_length, known.max_length)};
  // A place that a set narrows to a few letters is told by those, not by all that it bars.
  const auto is_narrow = [&](std::size_t place) {
    const auto has_set = [&](const Clue& clue) { return !clue.set_at(place).empty(); };
    return is_single(known.allowed[place]) ||
           (is_few(known.allowed[place], known.alphabet) && std::ranges::any_of(clues, has_set));
  };
  const bool is_distinct = std::ranges::count(clues, Clue::Kind::distinct, &Clue::kind) > 0;
  LetterSet absent = 0;
  for (const Letter letter : letters_of(known.alphabet)) {
    const std::string name = spell(letter, known.alphabet);
    std::vector<Message> there;
    std::vector<Message> not_there;
    for (std::size_t place = 0; place < known.max_length; ++place) {
      if (known.allowed[place] == set_of(letter)) there.push_back(ordinal(place));
      if (!has(known.allowed[place], letter) && !is_narrow(place)) {
        not_there.push_back(ordinal(place));
      }
    }
    const bool is_used_up = known.room_for(letter) == there.size();
    if (is_used_up && there.empty()) absent |= set_of(letter);
    if (!there.empty()) {
      const std::string fact = stands(name, listed(there), true);
      facts.push_back(is_used_up && !not_there.empty() ? say("{fact}, and nowhere else", fact)
                                                       : fact);
    }
    if (known.needs_floor(letter)) facts.push_back(has_at_least(known.at_least[letter], name));
    if (known.needs_ceiling(letter) && !known.blanks && !is_distinct) {
      facts.push_back(say("the word has at most {copies}", copies_of(known.at_most[letter], name)));
    }
    if (!is_used_up && !not_there.empty()) {
      facts.push_back(stands(name, either(not_there), false));
    }
  }
  for (std::size_t place = 0; place < known.max_length; ++place) {
    if (!is_narrow(place) || is_single(known.allowed[place])) continue;
    facts.push_back(say("the {place} letter is {letters}", ordinal(place),
                        any_of_letters(known.allowed[place], known.alphabet)));
  }
  if (absent != 0) {
    facts.push_back(say("the word has none of {letters}", spaced(absent, known.alphabet)));
  }
  if (is_distinct) facts.push_back(say("no letter comes twice"));
  if (known.blanks) {
    facts.push_back(say("{letters} may come from outside the rack",
                        counted(known.blanks->count, Noun::letter)));
  }
  for (const Clue& clue : clues) {
    if (clue.kind() == Clue::Kind::match) {
      facts.push_back(say("the word matches {regex}", printable(clue.text())));
    } else if (const Wildcards pattern(clue); pattern.has_ties() || pattern.floats_in(known)) {
      facts.push_back(say("the word fits {pattern}", value_of(clue)));
    } else if (clue.is_list()) {
      facts.push_back(say("the word is not in {list}", printable(clue.text())));
    }
  }
  return facts;
}

std::optional<Contradiction> contradiction_in(const Clues& clues) {
  try {
    compile(clues);
  } catch (const Contradiction& contradiction) {
    return contradiction;
  }
  return std::nullopt;
}

Narrowing narrow_down(const Setup& setup, const Clues& clues) {
  check_alphabets(setup, clues);
  const Constraints known = compile_with_hints(clues, setup.game.alphabet);
  const std::vector<std::size_t> none(clues.size());
  Narrowing narrowing{0, none, none};
  for (std::size_t length = known.min_length; length <= known.max_length; ++length) {
    for (const Entry& entry : setup.answers.words(length)) {
      ++narrowing.words;
      bool so_far = true;
      for (std::size_t index = 0; index < clues.size(); ++index) {
        const bool fits = obeys(entry.word, clues[index], clues);
        so_far = so_far && fits;
        narrowing.alone[index] += fits ? 1 : 0;
        narrowing.together[index] += so_far ? 1 : 0;
      }
    }
  }
  return narrowing;
}

}  // namespace sutomgrep
