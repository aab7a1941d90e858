#include "regex/forms.hpp"

#include <algorithm>

#include "compile/ties.hpp"

namespace sutomgrep {
namespace {

Form general_form(const Clue& clue) {
  const Alphabet alphabet = clue.alphabet();
  Form form{Wildcards(clue), {}};
  for (const Sign& sign : form.pattern.signs) {
    form.symbols.push_back(symbol_for(sign.letters, alphabet));
  }
  return form;
}

/// A form, and what tells it from the others.
struct KeyedForm {
  std::u32string key;
  Form form{Wildcards(std::vector<Sign>()), {}};

  void add(char32_t key_sign, bool is_star, Symbol symbol) {
    key += key_sign;
    form.pattern.signs.push_back({.is_star = is_star});
    form.symbols.push_back(std::move(symbol));
  }

  void drop_last() {
    key.pop_back();
    form.pattern.signs.pop_back();
    form.symbols.pop_back();
  }
};

/// The general form, with the line's own letter for each digit and its own ligatures.
KeyedForm as_spelled(const Form& general, std::u32string_view line, Alphabet alphabet) {
  Word word;
  std::vector<std::size_t> character_at;  // By place.
  for (std::size_t at = 0; at < line.size(); ++at) {
    word += spelled_letters(line[at], alphabet);
    character_at.resize(letter_count(word), at);
  }
  const std::vector<std::size_t> places = places_in(word, general.pattern, alphabet).value();
  KeyedForm spelled;
  std::size_t last = SIZE_MAX;
  for (std::size_t at = 0; at < places.size(); ++at) {
    const Sign& sign = general.pattern.signs[at];
    if (sign.is_star) {
      spelled.add(Clue::star, true, general.symbols[at]);
      continue;
    }
    if (std::exchange(last, character_at[places[at]]) == character_at[places[at]]) {
      // The rest of a ligature, which no star can cut in two.
      if (spelled.key.ends_with(Clue::star)) spelled.drop_last();
      continue;
    }
    const char32_t character = line[last];
    const Letter letter = letter_of(character, alphabet);
    Symbol symbol = general.symbols[at];
    if (letter == no_letter || sign.digit > 0 || !symbol.negated) {
      symbol = {letter == no_letter ? 0 : sign.digit > 0 ? set_of(letter) : sign.letters};
      if (!symbol.holds(character, alphabet)) symbol.extras += character;
    }
    spelled.add(letter == no_letter ? character
                : sign.digit > 0    ? capital_of(letter, alphabet)
                                 : static_cast<char32_t>(0x110000 + at),  // Beyond any character.
                false, std::move(symbol));
  }
  return spelled;
}

}  // namespace

bool Form::holds(std::u32string_view line, Alphabet alphabet) const {
  return lays_over(pattern, line, [&](std::size_t sign, std::size_t place) {
    return symbols[sign].holds(line[place], alphabet);
  });
}

PatternTest::PatternTest(const Clues& clues, std::size_t its_clue)
    : clue(its_clue), general(general_form(clues[its_clue])) {}

bool PatternTest::holds(std::u32string_view line, Alphabet alphabet) const {
  return (has_general && general.holds(line, alphabet)) ||
         std::ranges::any_of(spelled_out,
                             [&](const auto& other) { return other.second.holds(line, alphabet); });
}

void PatternTest::let_in(std::u32string_view line, Alphabet alphabet) {
  if (has_general && general.holds(line, alphabet)) return;
  KeyedForm spelled = as_spelled(general, line, alphabet);
  // A loose accent takes no place, so such a line can only be named whole.
  if (!spelled.form.holds(line, alphabet)) {
    spelled = {};
    for (const char32_t character : line) {
      const Letter plain = plain_letter_of(character, alphabet);
      spelled.add(character, false,
                  plain == no_letter ? Symbol{0, false, {character}} : Symbol{set_of(plain)});
    }
    spelled.key += U'$';
  }
  Form& known = spelled_out.try_emplace(spelled.key, spelled.form).first->second;
  for (std::size_t at = 0; at < known.symbols.size(); ++at) {
    std::u32string& extras = known.symbols[at].extras;
    for (const char32_t extra : spelled.form.symbols[at].extras) {
      if (extras.find(extra) == extras.npos) extras += extra;
    }
  }
}

bool PatternTest::suits_grep() const {
  const std::vector<Sign>& signs = general.pattern.signs;
  std::size_t digits = 0;
  bool floats = false;
  for (unsigned digit = 1; digit < digit_slots; ++digit) {
    const auto first = std::ranges::find(signs, digit, &Sign::digit);
    if (first == signs.end()) continue;
    ++digits;
    floats = floats || !general.pattern.place_of(static_cast<std::size_t>(first - signs.begin()),
                                                 max_word_length);
  }
  return digits < 2 || !floats;
}

}  // namespace sutomgrep
