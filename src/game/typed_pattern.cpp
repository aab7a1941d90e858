#include "game/typed_pattern.hpp"

#include "game/clue_rules.hpp"
#include "text/alphabet.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// The regex that a pattern with * stands for, whether it was meant as a glob or as a regex.
std::string as_regex(std::string_view pattern) {
  std::string regex = "^";
  for (const char c : pattern) {
    if (c == '*' && !regex.ends_with('.') && !regex.ends_with(']')) regex += '.';
    if (c != '$' && (c != '^' || regex.size() > 1)) regex += c == '_' || c == '?' ? '.' : c;
  }
  return regex + '$';
}

class PatternReader {
 public:
  PatternReader(std::string_view text, std::string_view flag)
      : text_(text), flag_(flag), rest_(trim(text)) {}

  TypedPattern read() {
    if (rest_.find('*') != std::string_view::npos) {
      fail(ErrorCode::bad_clue,
           "{clue} has a dot for an open place, and no * for several: use {other_clue} {regex}",
           flag_, name_of(Clue::Kind::match), quote(as_regex(rest_)));
    }
    while (!rest_.empty()) {
      const char32_t character = take_character(rest_);
      if (character == '[') {
        add_set(take_set());
      } else if (open_places_of(character) > 0) {
        pattern_.letters.append(open_places_of(character), Clue::open);
      } else if (!append_folded(character, pattern_.letters)) {
        const bool is_regex =
            std::u32string_view(U"^$+(){}|\\").find(character) != std::string::npos;
        refuse(character, is_regex ? phrase("a regex goes after {clue}", name_of(Clue::Kind::match))
                                   : phrase("use A to Z, and a dot for an open place"));
      }
    }
    if (pattern_.letters.empty() || pattern_.letters.size() > max_word_length) {
      fail(ErrorCode::bad_clue, "{clue} {text} has {size}: give 1 to {most}", flag_, quote(text_),
           counted(pattern_.letters.size(), Noun::place), max_word_length);
    }
    return std::move(pattern_);
  }

 private:
  [[noreturn]] void refuse(char32_t character, const Message& advice) const {
    fail(ErrorCode::bad_clue, "{character} in {clue} {text} is not a letter: {advice}",
         quote(to_utf8(character)), flag_, quote(text_), advice);
  }

  /// Reads from after the opening bracket. A shell's globs negate with !, and a regex with ^.
  LetterSet take_set() {
    const std::size_t end = rest_.find(']');
    if (end == std::string_view::npos) {
      fail(ErrorCode::bad_clue, "{clue} {text} has a [ with no ]", flag_, quote(text_));
    }
    std::string storage;
    std::string_view members = composed(rest_.substr(0, end), storage);
    rest_.remove_prefix(end + 1);
    const bool negated = members.starts_with('^') || members.starts_with('!');
    if (negated) members.remove_prefix(1);

    LetterSet set = 0;
    while (!members.empty()) {
      if (members.front() == ',' || members.front() == ' ') {
        members.remove_prefix(1);
        continue;
      }
      const char first = take_member(members);
      const bool is_range = members.size() > 1 && members.front() == '-';
      if (is_range) members.remove_prefix(1);
      const char last = is_range ? take_member(members) : first;
      if (last < first) {
        fail(ErrorCode::bad_clue, "{first}-{last} in {clue} {text} runs backwards", first, last,
             flag_, quote(text_));
      }
      for (char letter = first; letter <= last; ++letter) set |= set_of(letter);
    }
    if (negated) set = all_letters & ~set;
    if (set == 0) {
      fail(ErrorCode::bad_clue, "a set in {clue} {text} allows no letter", flag_, quote(text_));
    }
    return set;
  }

  char take_member(std::string_view& members) const {
    const char32_t character = take_character(members);
    std::string letters;
    if (!append_folded(character, letters) || letters.size() != 1) {
      refuse(character, phrase("a set holds single letters, as in [AE], [A-E] or [^AI]"));
    }
    return letters.front();
  }

  void add_set(LetterSet set) {
    pattern_.has_brackets = true;
    if (!is_single(set) && set != all_letters) {
      pattern_.sets.resize(pattern_.letters.size());
      pattern_.sets.push_back(letters_of(set));
    }
    pattern_.letters += is_single(set) ? first_of(set) : Clue::open;
  }

  std::string_view text_;
  std::string_view flag_;
  std::string_view rest_;
  TypedPattern pattern_;
};

}  // namespace

std::size_t open_places_of(char32_t character) {
  if (character == U'…') return 3;
  return character == '.' || character == '_' || character == '?' ? 1 : 0;
}

TypedPattern read_pattern(std::string_view text, std::string_view flag) {
  return PatternReader(text, flag).read();
}

std::string write_pattern(const Clue& pattern) {
  std::string text;
  for (std::size_t place = 0; place < pattern.letters().size(); ++place) {
    const LetterSet set = set_of(pattern.set_at(place));
    if (set == 0) {
      text += pattern.letters()[place];
    } else {
      text += (is_few(set) ? "[" + letters_of(set) : "[^" + letters_of(all_letters & ~set)) + ']';
    }
  }
  return text;
}

}  // namespace sutomgrep
