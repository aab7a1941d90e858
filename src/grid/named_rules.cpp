#include "grid/named_rules.hpp"

#include <algorithm>

#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::count(choices, text) > 0;
}

/// By the name of a tournament list without its edition, or by that of a set of tiles.
std::optional<Language> language_named(std::string_view value) {
  const std::string_view name = value.substr(0, value.find_first_of(ascii_digits));
  if (is_one_of(name, {"french", "francais", "fra", "ods"})) return Language::french;
  const bool is_english =
      is_one_of(name, {"english", "csw", "collins", "sowpods", "osw", "nwl", "twl", "owl", "otcwl",
                       "ospd", "nswl", "ecwl", "cel", "wow", "america"});
  return is_english ? std::optional(Language::english) : std::nullopt;
}

}  // namespace

void NamedRules::add(std::string_view typed_key, std::string_view typed_value) {
  const std::string key = lower_cased(std::string(typed_key));
  const std::string value = lower_cased(std::string(typed_value));
  std::string option = fmt::format("{} {}", typed_key, typed_value);
  if (is_one_of(key, {"lex", "ld", "lexicon", "tile-distribution"})) {
    return add_language(language_named(value), std::move(option));
  }
  const bool is_usual = key == "bb"                            ? value == "50"
                        : is_one_of(key, {"var", "game-type"}) ? value == "classic"
                        : is_one_of(key, {"bdn", "board-layout"})
                            ? is_one_of(value, {"crosswordgame", "standard15"})
                            : true;
  if (is_usual) return;
  fail(ErrorCode::unknown_game,
       "the position says {option}, and only classic Scrabble is played here: on the usual board, "
       "with a bonus of 50",
       fact<"option">(quote(option)));
}

void NamedRules::add_language(std::optional<Language> language, std::string option) {
  // French tiles with an English list, or the other way round, are no game of ours either.
  if (!language || language_.value_or(*language) != *language) {
    unknown_language_ = std::move(option);
  }
  if (!language_) language_ = language;
}

void NamedRules::add_own_word(std::string_view word) {
  word = word.substr(0, word.find('.'));
  if (std::ranges::count(grid_rule_names(), word) > 0) name_ = word;
}

GridRules NamedRules::settle(const RulesChoice& choice, std::size_t rows) const {
  if (choice.name.empty() && !unknown_language_.empty()) {
    fail(ErrorCode::unknown_game,
         "the position says {option}, and only English and French are played here, each with its "
         "own tiles",
         fact<"option">(quote(unknown_language_)));
  }
  const auto language = [&] { return language_ ? *language_ : choice.language(); };
  if (const std::string& name = choice.name.empty() ? name_ : choice.name; !name.empty()) {
    // Only Dox's name leaves its language open.
    const GridRules in_french = grid_rules(name, Language::french);
    return in_french.language == grid_rules(name, Language::english).language
               ? in_french
               : grid_rules(name, language());
  }
  const Language settled = language();
  for (const std::string& name : grid_rule_names()) {
    const GridRules rules = grid_rules(name, settled);
    if (rules.language == settled && rules.size == (rows > 0 ? rows : max_grid_size)) return rules;
  }
  fail(ErrorCode::bad_grid, "the grid has {rows}: Scrabble's has 15, and Dox's has 13",
       fact<"rows">(counted(rows, Noun::row)));
}

}  // namespace sutomgrep
