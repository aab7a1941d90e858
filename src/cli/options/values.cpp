#include "cli/options/values.hpp"

#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "cli/options/table.hpp"
#include "text/decimal.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {

ListSource file_named(const std::string& name) {
  return name == "-" ? ListSource::descriptor(STDIN_FILENO, "(standard input)")
                     : ListSource::file(name);
}

ListSource list_named(const std::string& name) {
  if (name == "fr") return ListSource::built_in(Language::french);
  if (name == "en") return ListSource::built_in(Language::english);
  return file_named(name);
}

std::string name_of(const ListSource& list) {
  const auto* language = std::get_if<Language>(&list.from);
  if (language == nullptr) return list.name;
  return *language == Language::french ? "fr" : "en";
}

// --flavor and --strategy list their choices in the order of the enumerations.

Flavor flavor_named(std::string_view name) {
  const std::vector<std::string> names = option_named("flavor").choices();
  const auto known = std::ranges::find(names, name);
  if (known == names.end()) {
    fail(ErrorCode::usage, "unknown flavour {text}: choose {choices}", quote(name), either(names));
  }
  return static_cast<Flavor>(known - names.begin());
}

ListFormat format_named(std::string_view name) {
  const std::vector<std::string> names = option_named("format").choices();
  return static_cast<ListFormat>(std::ranges::find(names, name) - names.begin());
}

std::string name_of(Flavor flavor) {
  return option_named("flavor").choices().at(static_cast<std::size_t>(flavor));
}

Strategy strategy_named(const std::string& name) {
  const std::vector<std::string> names = option_named("strategy").choices();
  return static_cast<Strategy>(std::ranges::find(names, name) - names.begin());
}

std::uint64_t whole_number(std::string_view option, std::string_view value, std::uint64_t least) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
  if (error != std::errc() || end != value.data() + value.size() || number < least) {
    fail(ErrorCode::usage, "{option} takes a whole number from {least} up, not {text}", option,
         least, quote(value));
  }
  return number;
}

std::uint64_t max_count(std::string_view text) {
  const std::string_view digits =
      text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
  constexpr std::size_t most_digits = 18;
  if (digits.size() > most_digits && digits.find_first_not_of("0123456789") == digits.npos) {
    return UINT64_MAX;
  }
  const std::uint64_t count = whole_number("--max-count", digits.empty() ? text : digits, 0);
  return text.starts_with('-') && count > 0 ? UINT64_MAX : count;
}

std::chrono::steady_clock::duration time_budget(const std::string& text) {
  std::string digits(text.starts_with('+') ? text.substr(1) : text);
  std::ranges::replace(digits, ',', '.');
  const double seconds = parse_decimal(digits).value_or(-1);
  if (!std::isfinite(seconds) || seconds < 0) {
    fail(ErrorCode::usage, "--time takes a number of seconds, not {text}", quote(text));
  }
  constexpr double longest = 1e9;  // The clock would overflow at about nine times this.
  return std::chrono::duration_cast<std::chrono::steady_clock::duration>(
      std::chrono::duration<double>(std::min(seconds, longest)));
}

std::vector<Word> word_series(std::string_view option, std::string_view text, Alphabet alphabet) {
  std::vector<Word> words;
  for (const std::string_view word : parts_between(text, ',')) {
    if (trim(word).empty()) {
      fail(ErrorCode::usage, "{option} {text} lacks a word: put commas only between words", option,
           quote(text));
    }
    words.push_back(alphabet.parse_word(trim(word)));
  }
  return words;
}

}  // namespace sutomgrep::cli
