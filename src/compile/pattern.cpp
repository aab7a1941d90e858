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

std::string ranges_of(LetterSet letters) {
  const std::string plain = letters_of(letters);
  std::string ranges;
  for (std::size_t start = 0, end = 1; start < plain.size(); start = end++) {
    while (end < plain.size() && plain[end] == plain[end - 1] + 1) ++end;
    ranges += end - start > 3 ? std::string{plain[start], '-', plain[end - 1]}
                              : plain.substr(start, end - start);
  }
  return ranges;
}

std::string letter_class(LetterSet letters, const Spelling& spelling) {
  const std::string plain = letters_of(letters);
  std::string members = spelling.ranges ? ranges_of(letters) : plain;
  if (!spelling.capitals) members = lower_cased(members);
  // One by one, since grep refuses a range of accented letters in some locales.
  for (const char letter : plain) {
    for (const char32_t form : spelling.accents[index_of(letter)]) append_utf8(form, members);
  }
  return members.size() == 1 ? members : '[' + members + ']';
}

std::string places_pattern(const Constraints& constraints, const Spelling& spelling) {
  const auto& allowed = constraints.allowed;
  std::string pattern;
  for (std::size_t start = 0, end = 1; start < constraints.max_length; start = end++) {
    while (end < constraints.max_length && allowed[end] == allowed[start]) ++end;
    const std::size_t required = std::clamp(constraints.min_length, start, end) - start;
    pattern += repeated(letter_class(allowed[start], spelling), required, end - start);
  }
  return pattern;
}

std::string search_pattern(const Constraints& constraints) {
  return '^' + places_pattern(constraints, {.capitals = true, .ranges = true, .accents = {}}) + '$';
}

std::vector<CountCheck> count_checks(const Constraints& constraints) {
  std::vector<CountCheck> checks;
  for (const char letter : alphabet) {
    const bool floor = constraints.needs_floor(letter);
    const bool ceiling = constraints.needs_ceiling(letter);
    if (!floor && !ceiling) continue;
    checks.push_back({letter, floor ? constraints.at_least[letter] : 0,
                      ceiling ? constraints.at_most[letter] : no_ceiling});
  }
  return checks;
}

}  // namespace sutomgrep
