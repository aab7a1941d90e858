#include "compile/pattern.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/unicode.hpp"

namespace sutomgrep {

std::string repeated(const std::string& atom, std::size_t least, std::size_t most) {
  if (most == 1) return least == 1 ? atom : atom + '?';
  if (least != most) return fmt::format("{}{{{},{}}}", atom, least, most);
  return atom.size() == 1 && most <= 4 ? std::string(most, atom[0])
                                       : fmt::format("{}{{{}}}", atom, most);
}

std::string class_members(LetterSet letters, Alphabet alphabet, bool capitals, bool ranges) {
  std::u32string plain;
  for (const Letter letter : letters_of(letters)) {
    plain += capitals ? capital_of(letter, alphabet) : small_letter_of(letter, alphabet);
  }
  std::u32string members;
  for (std::size_t start = 0, end = 1; start < plain.size(); start = end++) {
    while (end < plain.size() && plain[end] == plain[end - 1] + 1) ++end;
    members += ranges && end - start > 3 ? std::u32string{plain[start], '-', plain[end - 1]}
                                         : plain.substr(start, end - start);
  }
  return to_utf8(members);
}

std::string letter_class(LetterSet letters, Alphabet alphabet, const Spelling& spelling) {
  std::string members = class_members(letters, alphabet, spelling.capitals, spelling.ranges);
  // One by one, since grep refuses a range of accented letters in some locales.
  for (const Letter letter : letters_of(letters)) {
    for (const char32_t form : spelling.accents[index_of(letter)]) append_utf8(form, members);
  }
  return letter_count(members) == 1 ? members : '[' + members + ']';
}

std::string places_pattern(const Constraints& constraints, const Spelling& spelling) {
  const auto& allowed = constraints.allowed;
  std::string pattern;
  for (std::size_t start = 0, end = 1; start < constraints.max_length; start = end++) {
    while (end < constraints.max_length && allowed[end] == allowed[start]) ++end;
    const std::size_t required = std::clamp(constraints.min_length, start, end) - start;
    pattern += repeated(letter_class(allowed[start], constraints.alphabet, spelling), required,
                        end - start);
  }
  return pattern;
}

std::string search_pattern(const Constraints& constraints) {
  return '^' + places_pattern(constraints, {.capitals = true, .ranges = true, .accents = {}}) + '$';
}

std::vector<CountCheck> count_checks(const Constraints& constraints) {
  std::vector<CountCheck> checks;
  for (const Letter letter : letters_of(constraints.alphabet)) {
    const bool floor = constraints.needs_floor(letter);
    const bool ceiling = constraints.needs_ceiling(letter);
    if (!floor && !ceiling) continue;
    checks.push_back({letter, floor ? constraints.at_least[letter] : 0,
                      ceiling ? constraints.at_most[letter] : no_ceiling});
  }
  return checks;
}

}  // namespace sutomgrep
