#include "cli/options/locale.hpp"

#include <algorithm>

#include "cli/home/folders.hpp"
#include "sutomgrep/messages.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

/// "fr" for "fr_CA.UTF-8", if that language is built in.
std::optional<std::string> built_in_language(std::string_view locale) {
  for (const std::string_view ends : {".@", "_-.@"}) {
    std::string code(locale.substr(0, locale.find_first_of(ends)));
    if (std::ranges::count(message_languages(), code) > 0) return code;
  }
  return std::nullopt;
}

}  // namespace

std::string language_of_locale() {
  // LANGUAGE is a list of preferences. Of the other three, only the first that is set counts.
  for (const std::string_view locale : parts_between(environment("LANGUAGE"), ':')) {
    if (const auto language = built_in_language(locale)) return *language;
  }
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (!environment(variable).empty()) {
      return built_in_language(environment(variable)).value_or("en");
    }
  }
  return "en";
}

std::optional<std::string> language_among(std::span<const std::string> words) {
  constexpr std::string_view joined = "--lang=";
  std::optional<std::string> language;
  for (std::size_t at = 0; at < words.size() && words[at] != "--"; ++at) {
    if (words[at].starts_with(joined)) {
      language = built_in_language(words[at].substr(joined.size()));
    }
    if (at > 0 && words[at - 1] == "--lang") language = built_in_language(words[at]);
  }
  return language;
}

}  // namespace sutomgrep::cli
