#include "game/player_regex.hpp"

#include "base/fail.hpp"
#include "text/alphabet.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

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
    fail("{} in --match {} is not a letter: the regex sees only A to Z", quote(to_utf8(character)),
         quote(typed));
  }
  if (letters.size() > 1 && in_class) {
    fail("{} in --match {} is {}, which takes more than one place: move it out of the brackets",
         quote(to_utf8(character)), quote(typed), letters);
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
      fail("--match {} has an accented letter {}: leave the accent out, since it never matters",
           quote(typed), escaped ? "after a backslash" : "in a range");
    }
    regex += fold_in_regex(character, in_class, typed);
  }
  return regex;
}

std::string why_refused(const RE2& regex) {
  const std::string_view culprit = regex.error_arg();
  if (culprit.starts_with("(?=")) {
    return "RE2 has no lookahead. Give that part as another --match, or use --present";
  }
  if (culprit.starts_with("(?!")) {
    return "RE2 has no lookahead. Use --absent, or a class such as [^aei]";
  }
  const bool may_look_behind = regex.pattern().find("(?<=") != std::string::npos ||
                               regex.pattern().find("(?<!") != std::string::npos;
  if (culprit.starts_with("(?<") && may_look_behind) {
    return "RE2 has no lookbehind and no lookahead. Match those letters too, as in qu or [^q]u";
  }
  if (regex.error_code() == RE2::ErrorBadEscape && culprit.find_first_of("123456789") == 1) {
    return "RE2 has no back-reference. List the choices, as in ll|ss|tt";
  }
  if (regex.error_code() == RE2::ErrorRepeatArgument) {
    return fmt::format("{} has nothing before it to repeat. Any letter is a dot, and any run is .*",
                       quote(culprit));
  }
  const std::string& error = regex.error();
  const std::string cause = printable(error.substr(0, error.find(": ")));
  return culprit.empty() ? cause : fmt::format("{} in {}", cause, quote(culprit));
}

}  // namespace

PlayerRegex::PlayerRegex(std::string_view regex)
    : regex_({regex.data(), regex.size()}, word_options()) {}

std::string read_player_regex(std::string_view typed) {
  std::string regex = folded_regex(typed);
  if (const PlayerRegex checked(regex); !checked.compiled().ok()) {
    fail("--match {} is refused: {}", quote(typed), why_refused(checked.compiled()));
  }
  return regex;
}

}  // namespace sutomgrep
