
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {
namespace {

std::string marks(std::string_view secret, std::string_view guess) {
  return to_string(score(parse_word(secret), parse_word(guess)));
}

}  // namespace

TEST_CASE("guesses are marked as in the game") {
  CHECK(marks("PARIS", "RARES") == "02202");
  CHECK(marks("PLAGE", "SALLE") == "01102");
  CHECK(marks("PLAGE", "GLACE") == "12202");
  CHECK(marks("ELDER", "ERROR") == "20002");
  CHECK(marks("FUNKY", "BLUFF") == "00110");
  CHECK(marks("SKILL", "LABEL") == "10002");
  CHECK(marks("WEDGE", "DODGE") == "00222");
  CHECK(marks("sœurs", "SOEURS") == "222222");
  CHECK(marks("a", "b") == "0");
  CHECK(marks(std::string(31, 'a') + 'b', 'b' + std::string(31, 'a')) ==
        '1' + std::string(30, '2') + '1');
}

TEST_CASE("the scorer refuses what it cannot mark") {
  CHECK_THROWS_WITH(score("PARIS", "RARE"), says("same length"));
  CHECK_THROWS_WITH(score("paris", "RARES"), says("fold"));
}

TEST_CASE("hard mode keeps greens and counts, and nothing else") {
  const auto is_legal = [](std::string_view row, std::string_view guess) {
    return !hard_mode_objection(rows_of(clues_of(row)), guess);
  };
  CHECK(is_legal("CECUM:20100", "CYNIC"));
  CHECK(is_legal("CECUM:20100", "CECUM"));
  CHECK_FALSE(is_legal("CECUM:20100", "CANDY"));
  CHECK_FALSE(is_legal("CECUM:20100", "OCCUR"));
  CHECK(is_legal("TARSE:00001", "TARSE"));
  CHECK(is_legal("TARSE:00001", "PAGLE"));
  CHECK_FALSE(is_legal("TARSE:00001", "CLOUD"));
}

}  // namespace sutomgrep::test
