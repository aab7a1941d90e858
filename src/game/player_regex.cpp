#include "game/player_regex.hpp"

#include "game/clue_rules.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

std::string_view match_name() { return name_of(Clue::Kind::match); }

RE2::Options player_options(Alphabet alphabet) {
  RE2::Options options = options_for_words(alphabet);
  options.set_case_sensitive(false);
  options.set_never_capture(true);
  return options;
}

/// What stands in a regex for a character that is not ASCII.
std::string fold_in_regex(char32_t character, bool in_class, std::string_view typed,
                          Alphabet alphabet) {
  if (character == U'…') return "...";
  std::string letters;
  if (!append_folded(character, letters, alphabet)) {
    fail(ErrorCode::bad_clue, "{character} in {clue} {text} is not a letter: {advice}",
         fact<"character">(quote(to_utf8(character))), fact<"clue">(match_name()),
         fact<"text">(quote(typed)),
         fact<"advice">(phrase("the regex sees only {alphabet}", describe_letters(alphabet))));
  }
  const bool is_one = letter_count(letters) == 1;
  if (!is_one && in_class) {
    fail(ErrorCode::bad_clue,
         "{character} in {clue} {text} is {letters}, which takes more than one place: move it out "
         "of the brackets",
         fact<"character">(quote(to_utf8(character))), fact<"clue">(match_name()),
         fact<"text">(quote(typed)), fact<"letters">(letters));
  }
  const std::string small = in_small_letters(letters, alphabet);
  return is_one ? small : "(" + small + ")";
}

/// What follows a backslash. To RE2, only ASCII makes up words.
std::string escape_in(Alphabet alphabet, char escape, std::string_view typed) {
  if (alphabet.is_a_to_z()) return {escape};
  if (escape == 'b' || escape == 'B') {
    fail(ErrorCode::bad_clue, "{clue} {text} is refused: {cause}", fact<"clue">(match_name()),
         fact<"text">(quote(typed)),
         fact<"cause">(phrase("RE2 knows the edges only of words of A to Z. Use ^ and $")));
  }
  return escape == 'w' ? "pL" : escape == 'W' ? "PL" : std::string{escape};
}

bool is_own_letter(char32_t character, Alphabet alphabet) {
  return alphabet.capitals().find(character) != std::u32string_view::npos ||
         alphabet.table().small_letters.find(character) != std::u32string_view::npos;
}

/// Refuses the signs that mean something to grep, and that RE2 would look for in the word. No word
/// has them, so nothing would be found and nothing would say why.
void refuse_signs_of_grep(std::string_view rest, std::string_view typed) {
  constexpr std::pair<std::string_view, std::string_view> in_re2[] = {
      {"\\<", "^"}, {"\\`", "^"}, {"\\>", "$"}, {"{,", "{0,"}, {"\\(", "("}, {"\\)", ")"},
      {"\\{", "{"}, {"\\}", "}"}, {"\\|", "|"}, {"\\+", "+"},  {"\\?", "?"}};
  for (const auto& [sign, equivalent] : in_re2) {
    if (!rest.starts_with(sign)) continue;
    fail(ErrorCode::bad_clue, "{clue} {text} is refused: {cause}", fact<"clue">(match_name()),
         fact<"text">(quote(typed)),
         fact<"cause">(phrase("unlike grep, RE2 takes {sign} for plain text. Write {equivalent}",
                              sign, equivalent)));
  }
}

std::string folded_regex(std::string_view typed, Alphabet alphabet) {
  std::string storage;
  std::string regex;
  bool in_class = false;
  bool escaped = false;
  for (std::string_view rest = composed(typed, storage); !rest.empty();) {
    if (!in_class && !escaped) refuse_signs_of_grep(rest, typed);
    const char32_t character = take_character(rest);
    const bool in_range =
        in_class && (regex.ends_with('-') || (rest.starts_with('-') && !rest.starts_with("-]")));
    const bool is_dotless =
        character == 'I' && alphabet.table().has_two_is && !escaped && !in_range;
    if (character < 0x80 && !is_dotless) {
      const auto c = static_cast<char>(character);
      if (!escaped && (c == '[' || c == ']')) in_class = c == '[';
      regex += escaped ? escape_in(alphabet, c, typed) : std::string{c};
      escaped = !escaped && c == '\\';
      continue;
    }
    if (escaped || (in_range && !is_own_letter(character, alphabet))) {
      fail(ErrorCode::bad_clue,
           "{clue} {text} has an accented letter {where}: leave the accent out, since it never "
           "matters",
           fact<"clue">(match_name()), fact<"text">(quote(typed)),
           fact<"where">(escaped ? phrase("after a backslash") : phrase("in a range")));
    }
    regex += fold_in_regex(character, in_class, typed, alphabet);
  }
  return regex;
}

Message why_refused(const RE2& regex) {
  const std::string_view culprit = regex.error_arg();
  const bool refers_back =
      regex.pattern().find("\\1") != std::string::npos ||
      (regex.error_code() == RE2::ErrorBadEscape && culprit.find_first_of("123456789") == 1);
  if (refers_back) {
    return phrase(
        "RE2 has no back-reference. Use the digits of {clue}, as in 1221 or *1*1*, or {other_clue} "
        "for no letter twice",
        name_of(Clue::Kind::pattern), name_of(Clue::Kind::distinct));
  }
  if (culprit.starts_with("(?=")) {
    return phrase("RE2 has no lookahead. Give that part as another {clue}, or use {other_clue}",
                  match_name(), name_of(Clue::Kind::present));
  }
  if (culprit.starts_with("(?!")) {
    return phrase("RE2 has no lookahead. Use {clue}, or a class such as [^aei]",
                  name_of(Clue::Kind::absent));
  }
  const bool may_look_behind = regex.pattern().find("(?<=") != std::string::npos ||
                               regex.pattern().find("(?<!") != std::string::npos;
  if (culprit.starts_with("(?<") && may_look_behind) {
    return phrase(
        "RE2 has no lookbehind and no lookahead. Match those letters too, as in qu or [^q]u");
  }
  if (regex.error_code() == RE2::ErrorRepeatArgument) {
    return phrase("{sign} has nothing before it to repeat. Any letter is a dot, and any run is .*",
                  quote(culprit));
  }
  const std::string& error = regex.error();
  const std::string cause = printable(error.substr(0, error.find(": ")));
  return culprit.empty() ? Message(cause) : phrase("{cause} in {text}", cause, quote(culprit));
}

}  // namespace

RE2::Options options_for_words(Alphabet alphabet) {
  RE2::Options options(alphabet.is_a_to_z() ? RE2::Latin1 : RE2::DefaultOptions);
  options.set_log_errors(false);
  return options;
}

PlayerRegex::PlayerRegex(std::string_view regex, Alphabet alphabet)
    : regex_({regex.data(), regex.size()}, player_options(alphabet)), alphabet_(alphabet) {}

bool PlayerRegex::matches(std::string_view word) const {
  // RE2 takes I for the capital of i, but tells ı from i.
  std::string small;
  if (alphabet_.table().has_two_is) word = small = in_small_letters(word, alphabet_);
  return regex_.Match({word.data(), word.size()}, 0, word.size(), RE2::UNANCHORED, nullptr, 0);
}

std::string read_player_regex(std::string_view typed, Alphabet alphabet) {
  std::string regex = folded_regex(typed, alphabet);
  if (const PlayerRegex checked(regex, alphabet); !checked.compiled().ok()) {
    fail(ErrorCode::bad_clue, "{clue} {text} is refused: {cause}", fact<"clue">(match_name()),
         fact<"text">(quote(typed)), fact<"cause">(why_refused(checked.compiled())));
  }
  return regex;
}

}  // namespace sutomgrep
