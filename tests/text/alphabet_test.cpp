
#include "support/catch.hpp"
#include "support/words.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::test {

TEST_CASE("case, accents and ligatures fold") {
  CHECK(fold("séance") == "SEANCE");
  CHECK(fold("SÉANCE") == "SEANCE");
  CHECK(fold("bre\u0300che") == "BRECHE");
  CHECK(fold("Sœurs") == "SOEURS");
  CHECK(fold("Ægagre") == "AEGAGRE");
  CHECK(fold("ﬁn") == "FIN");
  CHECK(fold("Dvořák") == "DVORAK");
  CHECK(fold(std::string(32, 'a')) == std::string(32, 'A'));
}

TEST_CASE("only letters make a word") {
  for (const char* entry :
       {"", "sit-in", "l'eau", "mp3", "a b", "слово", "\u0300a", "a×b", "a@", "a`"}) {
    CHECK_FALSE(fold(entry));
  }
  CHECK_FALSE(fold(std::string(33, 'a')));
  CHECK_FALSE(fold(std::string(31, 'a') + "œ"));
  CHECK_THROWS_WITH(parse_word("sit-in"), says("'-' in 'sit-in' is not a letter"));
}

TEST_CASE("the quick fold of Latin-1 is Unicode's") {
  for (char32_t character = 0x80; character < 0x100; ++character) {
    const Letter quick = Alphabet().table().known[character];
    const char32_t base = upper_case(without_accents(character));
    CAPTURE(to_utf8(character));
    if (base < 0x80) CHECK(spell(quick, {}) == to_utf8(base));
    // The prefilter counts on this.
    CHECK(quick == letter_of(character, {}));
  }
}

TEST_CASE("an alphabet's own letters stay, and all else folds as in A to Z") {
  const auto folded = [](std::string_view name, std::string_view spelling) {
    return Alphabet(name).fold(spelling).value_or("-");
  };
  CHECK(folded("es", "cañón") == "CAÑON");
  CHECK(folded("es", "can\u0303o\u0301n") == "CAÑON");
  CHECK(folded("de", "Größe") == "GRÖẞE");
  CHECK(folded("de", "GRÖẞE") == "GRÖẞE");
  CHECK(folded("sv", "Åhléns") == "ÅHLENS");
  CHECK(folded("fi", "pöytä") == "PÖYTÄ");
  CHECK(folded("pl", "Żółć") == "ŻÓŁĆ");
  CHECK(folded("tr", "Iğdır") == "IĞDIR");
  CHECK(folded("tr", "İzmir") == "İZMİR");
  CHECK(folded("tr", "millî") == folded("tr", "MİLLÎ"));
  CHECK(folded("ru", "Ёжик") == "ЕЖИК");
  CHECK(folded("ru", "мои\u0306") == "МОЙ");
  CHECK(folded("ru", "сло\u0301во") == "СЛОВО");
  CHECK(folded("ru", "cлово") == "-");
  CHECK(folded("el", "λόγος") == "ΛΟΓΟΣ");
  CHECK(folded("abcdefghijklmnopqrstuvwxyzæøå", "bæstøl") == "BÆSTØL");
  CHECK(folded("აბგ", "ბაგა") != "-");
  CHECK(folded("ru", to_utf8(std::u32string(32, U'я'))) == to_utf8(std::u32string(32, U'Я')));
  CHECK(folded("ru", to_utf8(std::u32string(33, U'я'))) == "-");
}

TEST_CASE("an alphabet is its letters, however it was named") {
  CHECK(Alphabet("abcdefghijklmnñopqrstuvwxyz") == Alphabet("ES"));
  CHECK(Alphabet("abcdefghijklmnopqrstuvwxyz") == Alphabet());
  CHECK(Alphabet("es") != Alphabet("de"));
  for (const std::string& name : Alphabet::names()) {
    CHECK(Alphabet(Alphabet(name).name()) == Alphabet(name));
  }
  CHECK(widest_alphabet().size() == max_alphabet_size);
}

TEST_CASE("a bad alphabet is refused with its cause") {
  CHECK_THROWS_WITH(Alphabet("abca"), says("repeats the letter 'a'"));
  CHECK_THROWS_WITH(Alphabet("ασς"), says("repeats the letter 'ς'"));
  CHECK_THROWS_WITH(Alphabet("a-z"), says("'-', which is not a letter"));
  CHECK_THROWS_WITH(Alphabet(""), says("has no letter"));
  CHECK_THROWS_WITH(Alphabet(std::string(widest_alphabet().name()) + "ω"), says("has 65 letters"));
}

}  // namespace sutomgrep::test
