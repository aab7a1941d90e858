#include "compile/re2_pattern.hpp"

#include <fmt/format.h>

#include <cassert>

#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// "A", "[AE]", "[A-FH]"
std::string re2_class(LetterSet letters, Alphabet alphabet) {
  if (letters == 0) return "[^\\s\\S]";
  const std::string members = to_utf8(with_ranges(characters(spell(letters, alphabet))));
  return is_single(letters) ? members : '[' + members + ']';
}

std::string re2_text(const Pattern& pattern, Alphabet alphabet) {
  using enum Pattern::Kind;
  if (pattern.kind == set) return re2_class(pattern.letters, alphabet);
  if (pattern.kind == repeat) {
    assert(pattern.is_run());  // Only a --match has any other, and it has its own text.
    if (pattern.least > pattern.most) return re2_class(0, alphabet);
    return with_quantifier(re2_text(pattern.item(), alphabet), pattern.least, pattern.most);
  }
  assert(pattern.kind == sequence || pattern.kind == choice);
  std::string text;
  for (const Pattern& item : pattern.items) {
    if (pattern.kind == choice && &item != pattern.items.data()) text += '|';
    text += re2_text(item, alphabet);
  }
  return pattern.kind == choice ? "(?:" + text + ')' : text;
}

}  // namespace

std::u32string with_ranges(std::u32string_view letters) {
  std::u32string members;
  for (std::size_t start = 0, end = 1; start < letters.size(); start = end++) {
    while (end < letters.size() && letters[end] == letters[end - 1] + 1) ++end;
    if (end - start > 3) {
      members += {letters[start], '-', letters[end - 1]};
    } else {
      members += letters.substr(start, end - start);
    }
  }
  return members;
}

std::string with_quantifier(const std::string& atom, std::size_t least, std::size_t most) {
  if (most == Pattern::endless) {
    return least > 1 ? fmt::format("{}{{{},}}", atom, least) : atom + (least == 0 ? '*' : '+');
  }
  if (most == 1) return least == 1 ? atom : atom + '?';
  if (least < most) return fmt::format("{}{{{},{}}}", atom, least, most);
  return atom.size() == 1 && most <= 4 ? std::string(most, atom[0])
                                       : fmt::format("{}{{{}}}", atom, most);
}

std::string re2_pattern(const Pattern& pattern, Alphabet alphabet) {
  return '^' + re2_text(pattern, alphabet) + '$';
}

}  // namespace sutomgrep
