#include "game/typed_pattern.hpp"

#include "game/clue_rules.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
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
  PatternReader(std::string_view text, std::string_view flag, Alphabet alphabet)
      : text_(text), flag_(flag), alphabet_(alphabet), rest_(composed(trim(text), storage_)) {}

  TypedPattern read() {
    if (rest_.find('*') != std::string_view::npos) {
      fail(ErrorCode::bad_clue,
           "{clue} has a dot for an open place, and no * for several: use {other_clue} {regex}",
           fact<"clue">(flag_), fact<"other_clue">(name_of(Clue::Kind::match)),
           fact<"regex">(quote(as_regex(rest_))));
    }
    while (!rest_.empty()) {
      const char32_t character = take_character(rest_);
      if (character == '[') {
        add_set(take_set());
      } else if (open_places_of(character) > 0) {
        pattern_.letters.append(open_places_of(character), Clue::open);
      } else if (!append_folded(character, pattern_.letters, alphabet_)) {
        const bool is_regex =
            std::u32string_view(U"^$+(){}|\\").find(character) != std::string::npos;
        refuse(character, is_regex ? phrase("a regex goes after {clue}", name_of(Clue::Kind::match))
                                   : phrase("use {alphabet}, and a dot for an open place",
                                            describe_letters(alphabet_)));
      }
    }
    const std::size_t places = letter_count(pattern_.letters);
    if (places == 0 || places > max_word_length) {
      fail(ErrorCode::bad_clue, "{clue} {text} has {size}: give 1 to {most}", fact<"clue">(flag_),
           fact<"text">(quote(text_)), fact<"size">(counted(places, Noun::place)),
           fact<"most">(max_word_length));
    }
    return std::move(pattern_);
  }

 private:
  [[noreturn]] void refuse(char32_t character, const Message& advice) const {
    fail(ErrorCode::bad_clue, "{character} in {clue} {text} is not a letter: {advice}",
         fact<"character">(quote(to_utf8(character))), fact<"clue">(flag_),
         fact<"text">(quote(text_)), fact<"advice">(advice));
  }

  /// Reads from after the opening bracket. A shell's globs negate with !, and a regex with ^.
  LetterSet take_set() {
    const std::size_t end = rest_.find(']');
    if (end == std::string_view::npos) {
      fail(ErrorCode::bad_clue, "{clue} {text} has a [ with no ]", fact<"clue">(flag_),
           fact<"text">(quote(text_)));
    }
    std::string_view members = rest_.substr(0, end);
    rest_.remove_prefix(end + 1);
    const bool negated = members.starts_with('^') || members.starts_with('!');
    if (negated) members.remove_prefix(1);

    LetterSet set = 0;
    while (!members.empty()) {
      if (members.front() == ',' || members.front() == ' ') {
        members.remove_prefix(1);
        continue;
      }
      const Letter first = take_member(members);
      const bool is_range = members.size() > 1 && members.front() == '-';
      if (is_range) members.remove_prefix(1);
      const Letter last = is_range ? take_member(members) : first;
      if (last < first) {
        fail(ErrorCode::bad_clue, "{first}-{last} in {clue} {text} runs backwards",
             fact<"first">(spell(first, alphabet_)), fact<"last">(spell(last, alphabet_)),
             fact<"clue">(flag_), fact<"text">(quote(text_)));
      }
      set |= set_of(last) | (set_of(last) - set_of(first));
    }
    if (negated) set = all_letters(alphabet_) & ~set;
    if (set == 0) {
      fail(ErrorCode::bad_clue, "a set in {clue} {text} allows no letter", fact<"clue">(flag_),
           fact<"text">(quote(text_)));
    }
    return set;
  }

  Letter take_member(std::string_view& members) const {
    const char32_t character = take_character(members);
    const Letter letter = letter_of(character, alphabet_);
    if (letter == no_letter) {
      refuse(character, phrase("a set holds single letters, as in [AE], [A-E] or [^AI]"));
    }
    return letter;
  }

  void add_set(LetterSet set) {
    pattern_.has_brackets = true;
    if (!is_single(set) && set != all_letters(alphabet_)) {
      pattern_.sets.resize(letter_count(pattern_.letters));
      pattern_.sets.push_back(spell(set, alphabet_));
    }
    pattern_.letters += is_single(set) ? spell(set, alphabet_) : std::string{Clue::open};
  }

  std::string_view text_;
  std::string_view flag_;
  Alphabet alphabet_;
  std::string storage_;
  std::string_view rest_;
  TypedPattern pattern_;
};

}  // namespace

std::size_t open_places_of(char32_t character) {
  if (character == U'…') return 3;
  return character == '.' || character == '_' || character == '?' ? 1 : 0;
}

TypedPattern read_pattern(std::string_view text, std::string_view flag, Alphabet alphabet) {
  return PatternReader(text, flag, alphabet).read();
}

std::string write_pattern(const Clue& pattern) {
  const Alphabet alphabet = pattern.alphabet();
  std::string text;
  for (std::size_t place = 0; place < pattern.max_length(); ++place) {
    const LetterSet set = set_of(pattern.set_at(place), alphabet);
    if (set == 0) {
      append_utf8(pattern.code_points()[place], text);
    } else {
      text += (is_few(set, alphabet) ? "[" + spell(set, alphabet)
                                     : "[^" + spell(all_letters(alphabet) & ~set, alphabet)) +
              ']';
    }
  }
  return text;
}

}  // namespace sutomgrep
