
#include "text/alphabet.hpp"
#include "support/catch.hpp"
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
    std::string letters;
    const bool is_letter = append_folded(character, letters);
    CHECK(fold(to_utf8(character)) == (is_letter ? std::optional(letters) : std::nullopt));
    // The prefilter counts on this.
    if (letters.size() == 1) CHECK(has(latin1_accented, letters[0]));
  }
}

}  // namespace sutomgrep::test
