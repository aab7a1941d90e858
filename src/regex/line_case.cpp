#include "regex/line_case.hpp"

namespace sutomgrep {
namespace {

char32_t as_named(char32_t character, Alphabet alphabet) {
  if (!ignores_case(alphabet)) return character;
  if (character < 0x80) return static_cast<char32_t>(to_lower(static_cast<char>(character)));
  if (character == U'ς') character = U'Σ';
  const char32_t lower = lower_case(character);
  return upper_case(lower) == character && character != U'ẞ' ? lower : character;
}

}  // namespace

void append_as_named(std::string_view text, Alphabet alphabet, std::string& named) {
  while (!text.empty()) append_utf8(as_named(take_character(text), alphabet), named);
}

bool is_plain(char32_t character, Alphabet alphabet) {
  return plain_letter_of(character, alphabet) != no_letter ||
         plain_letter_of(as_named(character, alphabet), alphabet) != no_letter;
}

bool is_plain(std::string_view line, Alphabet alphabet) {
  while (!line.empty()) {
    if (!is_plain(take_character(line), alphabet)) return false;
  }
  return true;
}

bool has_no_accent(std::string_view line, Alphabet alphabet) {
  while (!line.empty()) {
    const char32_t character = take_character(line);
    if (character >= 0x80 && alphabet.capitals().find(character) == std::u32string_view::npos &&
        !is_plain(character, alphabet)) {
      return false;
    }
  }
  return true;
}

Accents accents_in(std::string_view text, Alphabet alphabet) {
  Accents accents;
  const auto learn = [&](char32_t written) {
    const char32_t character = as_named(written, alphabet);
    const Letter letter = letter_of(character, alphabet);
    if (letter == no_letter || character == small_letter_of(letter, alphabet)) return;
    std::u32string& forms = accents[index_of(letter)];
    if (forms.find(character) == std::u32string::npos) forms += character;
  };
  for (const char32_t capital : alphabet.capitals()) learn(capital);
  for (const char32_t character : characters(text)) {
    learn(character);
    if (!ignores_case(alphabet)) learn(upper_case(character));
  }
  return accents;
}

}  // namespace sutomgrep
