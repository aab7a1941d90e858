#include "game/player_regex.hpp"

#include "game/clue_rules.hpp"
#include "text/alphabet.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

std::string_view match_name() { return name_of(Clue::Kind::match); }

RE2::Options word_options() {
  RE2::Options options(RE2::Latin1);
  options.set_case_sensitive(false);
  options.set_never_capture(true);
  options.set_log_errors(false);
  return options;
}

/// What stands in a regex for a character that is not ASCII.
std::string fold_in_regex(char32_t character, bool in_class, std::string_view typed) {
  if (character == U'…') return "...";
  std::string letters;
  if (!append_folded(character, letters)) {
    fail(ErrorCode::bad_clue, "{character} in {clue} {text} is not a letter: {advice}",
         quote(to_utf8(character)), match_name(), quote(typed),
         phrase("the regex sees only A to Z"));
  }
  if (letters.size() > 1 && in_class) {
    fail(ErrorCode::bad_clue,
         "{character} in {clue} {text} is {letters}, which takes more than one place: move it out "
         "of the brackets",
         quote(to_utf8(character)), match_name(), quote(typed), letters);
  }
  return letters.size() == 1 ? lower_cased(letters) : "(" + lower_cased(letters) + ")";
}

std::string folded_regex(std::string_view typed) {
  std::string storage;
  std::string regex;
  bool in_class = false;
  bool escaped = false;
  for (std::string_view rest = composed(typed, storage); !rest.empty();) {
    const char32_t character = take_character(rest);
    if (character < 0x80) {
      if (!escaped && (character == '[' || character == ']')) in_class = character == '[';
      escaped = !escaped && character == '\\';
      regex += static_cast<char>(character);
      continue;
    }
    const bool ends_range =
        regex.ends_with('-') || (rest.starts_with('-') && !rest.starts_with("-]"));
    if (escaped || (in_class && ends_range)) {
      fail(ErrorCode::bad_clue,
           "{clue} {text} has an accented letter {where}: leave the accent out, since it never "
           "matters",
           match_name(), quote(typed),
           escaped ? phrase("after a backslash") : phrase("in a range"));
    }
    regex += fold_in_regex(character, in_class, typed);
  }
  return regex;
}

Message why_refused(const RE2& regex) {
  const std::string_view culprit = regex.error_arg();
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
  if (regex.error_code() == RE2::ErrorBadEscape && culprit.find_first_of("123456789") == 1) {
    return phrase("RE2 has no back-reference. List the choices, as in ll|ss|tt");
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

PlayerRegex::PlayerRegex(std::string_view regex)
    : regex_({regex.data(), regex.size()}, word_options()) {}

std::string read_player_regex(std::string_view typed) {
  std::string regex = folded_regex(typed);
  if (const PlayerRegex checked(regex); !checked.compiled().ok()) {
    fail(ErrorCode::bad_clue, "{clue} {text} is refused: {cause}", match_name(), quote(typed),
         why_refused(checked.compiled()));
  }
  return regex;
}

}  // namespace sutomgrep
