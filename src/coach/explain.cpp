// Clues and their verdicts, in a player's words.
#include <fmt/format.h>

#include <algorithm>

#include "compile/compile.hpp"
#include "game/found.hpp"
#include "game/referee.hpp"
#include "sutomgrep/coach.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

std::string copies_of(std::size_t count, char letter) {
  return count == 1 ? fmt::format("one {}", letter) : fmt::format("{} copies of {}", count, letter);
}

std::string has_at_least(std::size_t count, char letter) {
  return "the word has at least " + copies_of(count, letter);
}

std::string has_at_most(std::size_t count, char letter) {
  return count == 0 ? fmt::format("the word has no {}", letter)
                    : "the word has only " + copies_of(count, letter);
}

std::string stands(char letter, std::size_t place, bool there) {
  return fmt::format("{} is {}{}", letter, there ? "" : "not ", ordinal(place));
}

std::string has_length(std::size_t least, std::size_t most) {
  return fmt::format("the word has {}{}", least < most ? fmt::format("{} to ", least) : "",
                     counted(most, "letter"));
}

/// The first thing that the row shows and the word goes against.
std::string broken_in_row(std::string_view word, const Clue& row) {
  const LetterCounts copies(word);
  const LetterCounts found = found_letters(row.letters(), row.marks());
  for (std::size_t place = 0; place < word.size(); ++place) {
    const char letter = row.letters()[place];
    const Mark mark = row.marks()[place];
    if (mark == Mark::absent && copies[letter] > found[letter]) {
      return has_at_most(found[letter], letter);
    }
    if ((mark == Mark::placed) != (word[place] == letter)) {
      return stands(letter, place, mark == Mark::placed);
    }
    if (mark == Mark::misplaced && copies[letter] < found[letter]) {
      return has_at_least(found[letter], letter);
    }
  }
  return "the marks are " + to_string(row.marks()) + ", which no word gives";
}

std::string broken_in_flag(std::string_view word, const Clue& clue, const Clues& clues) {
  using enum Clue::Kind;
  const LetterCounts copies(word);
  const LetterCounts named(clue.letters());
  const Clue::Kind kind = clue.kind();
  if (kind == match) return "the word matches this regex";
  if (kind == exclude) return "the word is not in this list";
  for (std::size_t at = 0; at < clue.letters().size(); ++at) {
    const char letter = clue.letters()[at];
    if (!clue.set_at(at).empty() && !has(set_of(clue.set_at(at)), word[at])) {
      return stands(word[at], at, false);
    }
    if (letter == Clue::open) continue;
    if ((kind == pattern || kind == first) && word[at] != letter) return stands(letter, at, true);
    if (kind == misplaced && word[at] == letter) return stands(letter, at, false);
    if (kind == misplaced && copies[letter] == 0) return has_at_least(1, letter);
    if (kind == present && copies[letter] < named[letter]) {
      return has_at_least(named[letter], letter);
    }
    if (kind == absent && copies[letter] > copies_called_for(clues, letter)) {
      return has_at_most(copies_called_for(clues, letter), letter);
    }
  }
  std::string open_places;
  for (std::size_t place = 0; place < word.size(); ++place) {
    if (placed_letter(clues, place) == Clue::open) open_places += word[place];
  }
  std::vector<std::string> lacking;
  for (const char letter : letters_of(set_of(open_places))) {
    for (std::size_t n = named[letter]; n < LetterCounts(open_places)[letter]; ++n) {
      lacking.emplace_back(1, letter);
    }
  }
  return "there are not enough tiles for " + listed(lacking);
}

std::string spaced(LetterSet letters) {
  std::string text;
  for (const char letter : letters_of(letters)) (text += text.empty() ? "" : " ") += letter;
  return text;
}

}  // namespace

std::vector<std::string> objections(std::string_view word, const Clues& clues) {
  const Word folded = parse_word(word);
  std::vector<std::string> reasons;
  for (const Clue& clue : clues) {
    if (obeys(folded, clue, clues)) continue;
    const bool is_row = clue.kind() == Clue::Kind::row;
    const bool has_its_length =
        folded.size() >= clue.min_length() && folded.size() <= clue.max_length();
    const std::string fact = !has_its_length ? has_length(clue.min_length(), clue.max_length())
                             : is_row        ? broken_in_row(folded, clue)
                                             : broken_in_flag(folded, clue, clues);
    reasons.push_back(is_row ? fmt::format("{} showed that {}", clue.letters(), fact)
                             : fmt::format("{} says that {}", to_string(clue), fact));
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
           (is_few(known.allowed[place]) && std::ranges::any_of(clues, has_set));
  };
  LetterSet absent = 0;
  for (const char letter : alphabet) {
    std::vector<std::string> there;
    std::vector<std::string> not_there;
    for (std::size_t place = 0; place < known.max_length; ++place) {
      if (known.allowed[place] == set_of(letter)) there.push_back(ordinal(place));
      if (!has(known.allowed[place], letter) && !is_narrow(place)) {
        not_there.push_back(ordinal(place));
      }
    }
    const bool is_used_up = known.room_for(letter) == there.size();
    if (is_used_up && there.empty()) absent |= set_of(letter);
    if (!there.empty()) {
      facts.push_back(fmt::format("{} is {}{}", letter, listed(there),
                                  is_used_up && !not_there.empty() ? ", and nowhere else" : ""));
    }
    if (known.needs_floor(letter)) facts.push_back(has_at_least(known.at_least[letter], letter));
    if (known.needs_ceiling(letter) && !known.blanks) {
      facts.push_back("the word has at most " + copies_of(known.at_most[letter], letter));
    }
    if (!is_used_up && !not_there.empty()) {
      facts.push_back(fmt::format("{} is not {}", letter, listed(not_there, "or")));
    }
  }
  for (std::size_t place = 0; place < known.max_length; ++place) {
    if (!is_narrow(place) || is_single(known.allowed[place])) continue;
    facts.push_back(
        fmt::format("the {} letter is {}", ordinal(place), any_of_letters(known.allowed[place])));
  }
  if (absent != 0) facts.push_back("the word has none of " + spaced(absent));
  if (known.blanks) {
    facts.push_back(counted(known.blanks->count, "letter") + " may come from outside the rack");
  }
  for (const Clue& clue : clues) {
    if (clue.kind() == Clue::Kind::match) {
      facts.push_back("the word matches " + printable(clue.text()));
    } else if (clue.kind() == Clue::Kind::exclude) {
      facts.push_back("the word is not in " + printable(clue.text()));
    }
  }
  return facts;
}

}  // namespace sutomgrep
