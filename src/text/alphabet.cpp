#include "text/alphabet.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <numeric>

#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// Letters that Unicode does not decompose: ligatures, and those with a stroke.
std::string_view spelled_out(char32_t lower_case) {
  constexpr std::pair<char32_t, std::string_view> table[] = {
      {U'œ', "OE"}, {U'æ', "AE"},  {U'ß', "SS"},  {U'ĳ', "IJ"}, {U'ﬀ', "FF"}, {U'ﬁ', "FI"},
      {U'ﬂ', "FL"}, {U'ﬃ', "FFI"}, {U'ﬄ', "FFL"}, {U'ﬆ', "ST"}, {U'ø', "O"},  {U'ł', "L"},
      {U'đ', "D"},  {U'ħ', "H"},   {U'ı', "I"},   {U'ſ', "S"}};
  for (const auto& [character, letters] : table) {
    if (character == lower_case) return letters;
  }
  return {};
}

bool is_combining_accent(char32_t character) { return character >= 0x300 && character <= 0x36F; }

char32_t lower_case(char32_t character) {
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

char32_t case_partner(char32_t character) {
  const char32_t lower = lower_case(character);
  const auto capital =
      static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(lower)));
  return capital == character && character != U'ẞ' ? lower : character;
}

char32_t without_accents(char32_t character) {
  std::array<utf8proc_int32_t, 8> parts{};
  utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character), parts.data(), parts.size(),
                          UTF8PROC_DECOMPOSE, nullptr);
  return static_cast<char32_t>(parts[0]);
}

/// Folds nearly every letter of a French list without a look-up in Unicode's tables; 0 otherwise.
char quick_fold(char32_t character) {
  if (character < 0x80) {
    const auto capital = static_cast<char>(character & ~0x20U);
    return is_letter(capital) ? capital : '\0';
  }
  constexpr char from_c0[] = "AAAAAA\0CEEEEIIII\0NOOOOO\0OUUUUY\0";
  return character >= 0xC0 && character <= 0xFF ? from_c0[character & 0x1F] : '\0';
}

}  // namespace

std::string letters_of(LetterSet set) {
  std::string letters;
  for (; set != 0; set &= set - 1) letters += first_of(set);
  return letters;
}

std::string lower_cased(std::string letters) {
  for (char& letter : letters) letter = to_lower(letter);
  return letters;
}

std::size_t LetterCounts::total() const {
  return std::accumulate(counts_.begin(), counts_.end(), std::size_t{0});
}

void LetterCounts::raise_to(const LetterCounts& other) {
  for (const char letter : alphabet) set(letter, std::max((*this)[letter], other[letter]));
}

bool append_folded(char32_t character, std::string& letters) {
  if (is_combining_accent(character)) return !letters.empty() && is_letter(letters.back());
  const char32_t base = lower_case(without_accents(character));
  if (const char letter = quick_fold(base)) {
    letters += letter;
    return true;
  }
  const std::string_view several = spelled_out(base);
  letters += several;
  return !several.empty();
}

std::string spelled_letters(char32_t character) {
  std::string letters;
  append_folded(character, letters);
  return letters;
}

char wide_letter_of(char32_t character) {
  if (const char letter = quick_fold(character)) return letter;
  const std::string letters = spelled_letters(character);
  return letters.size() == 1 ? letters[0] : '\0';
}

bool is_part_of_words(char32_t character) {
  return is_combining_accent(character) || !spelled_letters(character).empty();
}

void append_lower_case(std::string_view text, std::string& lower) {
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character < 0x80) {
      lower += to_lower(static_cast<char>(character));
    } else {
      append_utf8(case_partner(character), lower);
    }
  }
}

bool fold_into(std::string_view spelling, Word& word) {
  word.clear();
  while (!spelling.empty() && word.size() <= max_word_length) {
    const char32_t character = take_character(spelling);
    if (const char letter = quick_fold(character)) {
      word += letter;
    } else if (character < 0x80 || !append_folded(character, word)) {
      return false;
    }
  }
  return !word.empty() && word.size() <= max_word_length;
}

std::optional<Word> fold(std::string_view spelling) {
  Word word;
  if (!fold_into(spelling, word)) return std::nullopt;
  return word;
}

Word parse_word(std::string_view spelling) {
  Word word;
  for (const char32_t character : characters(spelling)) {
    if (!append_folded(character, word)) {
      fail(ErrorCode::not_a_word,
           "{character} in {text} is not a letter: a word has only A to Z, with or without accents",
           quote(to_utf8(character)), quote(spelling));
    }
  }
  if (!is_word(word)) {
    fail(ErrorCode::not_a_word, "{text} has {letters}: a word has 1 to {most}", quote(spelling),
         counted(word.size(), Noun::letter), max_word_length);
  }
  return word;
}

bool is_word(std::string_view folded) {
  return !folded.empty() && folded.size() <= max_word_length &&
         std::ranges::all_of(folded, is_letter);
}

bool is_foreign_letter(char32_t character) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  std::string letters;
  return character >= 0x370 && category >= UTF8PROC_CATEGORY_LU &&
         category <= UTF8PROC_CATEGORY_LO && !append_folded(character, letters);
}

Accents accents_with(std::string_view text) {
  Accents accents;
  const auto learn = [&](std::string_view more) {
    while (!more.empty()) {
      const char32_t character = case_partner(take_character(more));
      if (character < 0x80 || letter_of(character) == '\0') continue;
      std::u32string& forms = accents[index_of(letter_of(character))];
      if (forms.find(character) == std::u32string::npos) forms += character;
    }
  };
  learn("àáâãäåçèéêëìíîïñòóôõöøōùúûüýÿ");
  learn(text);
  return accents;
}

}  // namespace sutomgrep
