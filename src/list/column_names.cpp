#include "list/column_names.hpp"

#include <algorithm>
#include <initializer_list>

#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

bool is_named_among(std::string_view names, std::string_view name) {
  return names.find(' ' + column_key(name) + ' ') != std::string_view::npos;
}

bool mentions(std::string_view name, std::initializer_list<std::string_view> parts) {
  const std::string key = column_key(name);
  return std::ranges::any_of(parts, [&](auto part) { return key.find(part) != key.npos; });
}

}  // namespace

std::string column_key(std::string_view name) {
  std::string key;
  for (const char32_t character : characters(name)) {
    if (!append_folded(character, key) && is_unicode_letter(character)) {
      append_utf8(upper_case(without_accents(character)), key);
    }
  }
  return key;
}

bool is_same_name(std::string_view typed, std::string_view name) {
  return typed == name || (!column_key(name).empty() && column_key(typed) == column_key(name));
}

bool names_the_words(std::string_view name) {
  return is_named_among(
      " WORD WORDS MOT MOTS ANSWER ANSWERS SOLUTION SOLUTIONS REPONSE HEADWORD FORM FORME FORMES "
      "ORTHO GRAPHIE SPELLING СЛОВО ΛΕΞΗ ",
      name);
}

bool may_name_the_words(std::string_view name) {
  return names_the_words(name) ||
         is_named_among(" LEMMA LEMME LEMMES TERM TERME TOKEN ENTRY ENTREE GUESS TEXT SECRET ",
                        name);
}

bool names_weights(std::string_view name) {
  return mentions(name, {"FREQ", "COUNT", "WEIGHT", "POIDS", "OCCUR", "PROB", "FRECU", "FREKV",
                         "HAUFIG", "ЧАСТОТ"});
}

bool names_another_number(std::string_view name) {
  return is_named_among(" ID WORDID LEN YEAR ANNEE ", name) ||
         mentions(name, {"RANK", "RANG", "INDEX", "LENGTH", "LONGUEUR", "LETTER", "LETTRE"});
}

bool may_name_a_numbering(std::string_view name) {
  return is_named_among(" N NO NUM NUMBER NUMERO DAY JOUR GAME PUZZLE WORDLE ", name);
}

bool is_usual_column_name(std::string_view name) {
  return may_name_the_words(name) || may_name_a_numbering(name) ||
         is_named_among(
             " FREQ FREQUENCY FREQUENCE COUNT WEIGHT POIDS SCORE ID INDEX RANK RANG LENGTH "
             "LONGUEUR "
             "DATE TAG TAGS POS PARTOFSPEECH CATEG CATEGORY CATEGORIE CLASS CLASSE NATURE GENRE "
             "TYPE DEFINITION MEANING SENS TRANSLATION TRADUCTION HINT CLUE INDICE NOTE NOTES ",
             name);
}

bool names_a_sum(std::string_view name) {
  return is_named_among(" TOTAL TOTALS TOTAUX SUM SOMME ", name);
}

bool names_a_word_list(std::string_view name) {
  if (is_named_among(" LIST LISTE DATA ITEMS ENTRIES ", name)) return true;
  return mentions(name, {"WORD", "MOT", "ANSWER", "GUESS", "SOLUTION", "REPONSE", "ALLOWED",
                         "VALID", "DICT"}) &&
         !mentions(name, {"STOP", "KEYWORD", "BANNED", "BAD", "BLOCK", "BLACK", "EXCLU", "INVALID",
                          "INTERDIT"});
}

}  // namespace sutomgrep
