
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {
namespace {

std::string read_back(std::string_view command_line) {
  std::string text;
  for (const Clue& clue : clues_of(command_line)) {
    text += (text.empty() ? "" : " ") + to_string(clue);
  }
  return text;
}

}  // namespace

TEST_CASE("marks are typed or pasted") {
  for (const char* row : {"SIGNAL:200210", "signal:R..RY.", "SIGNAL:gb-vj_",
                          "SIGNAL:🟥🟦🟦🟥🟡🟦", "SIGNAL:🟩⬛⬜🟩🟨⬛",
                          "SIGNAL:🟥⬛\uFE0F⬛\uFE0F🟥🟨⬛\uFE0F", "-g SIGNAL:200210"}) {
    CHECK(read_back(row) == "SIGNAL:200210");
  }
}

TEST_CASE("a blue tile is settled by the others, or by the game") {
  CHECK(read_back("SHORE:🟦⬛🟧⬛🟧") == "SHORE:10202");
  CHECK(read_back("AB:🟦🟦 CD:🟥🟦") == "AB:00 CD:20");
  CHECK(read_back("AB:🟦🟦 --game sutom") == "AB:00");
  CHECK(read_back("AB:🟦🟦 --game wordle") == "AB:11");
  CHECK_THAT(REFUSAL(read_back("AB:🟦🟦")), says("--game"));
}

TEST_CASE("flag clues are read as people type them") {
  CHECK(read_back("--pattern S…CE") == "--pattern S...CE");
  CHECK(read_back("-p s_é?œ") == "--pattern S.E.OE");
  CHECK(read_back("--absent i,g,l --rack ab? --length 6-9") ==
        "--length 6-9 --absent IGL --rack 'AB?'");
}

TEST_CASE("a bad clue is refused with its cause") {
  CHECK_THROWS_WITH(clues_of("SIGNAL:20021"), says("6 letters but 5 marks"));
  CHECK_THROWS_WITH(clues_of("SIGNAL:20021Q"), says("unknown mark 'Q'"));
  CHECK_THROWS_WITH(clues_of("S1GNAL:200210"), says("'1' in 'S1GNAL' is not a letter"));
  CHECK_THROWS_WITH(clues_of("-g SIGNAL"), says("has no marks"));
  CHECK_THROWS_WITH(clues_of("--pattern S%"), says("a dot for an open place"));
  CHECK_THROWS_WITH(clues_of("--first AB"), says("one letter"));
  for (const std::string length : {"0", "33", "9-6", "-", "six", "99999999999999999999"}) {
    CHECK_THROWS_WITH(clues_of("--length " + length), says("from 1 to 32"));
  }
}

TEST_CASE("a shared result is read with its guesses") {
  const std::string sutom =
      "#SUTOM #425 3/6 "
      "01:"
      "12\r\n\r\n🟥🟦🟦🟥🟡🟦\r\n🟥🟦🟥🟥🟦🟦\r\n🟥🟥🟥🟥🟥🟥\r"
      "\n\r\nhttps://sutom.nocle.fr";
  const SharedResult result = parse_shared_result(sutom, words_of("signal stands"));
  CHECK(result.game == &find_game("sutom"));
  CHECK(result.rows == rows_of(clues_of("SIGNAL:200210 STANDS:202200")));
  CHECK(parse_shared_result(sutom, words_of("signal stands séance")).rows.back().guess == "SEANCE");
  CHECK_THROWS_WITH(parse_shared_result(sutom, words_of("signal")),
                    says("3 rows but only 1 guess"));
  CHECK_THROWS_WITH(parse_shared_result(sutom, words_of("signal stands séance salade")),
                    says("'salade'"));

  const SharedResult wordle =
      parse_shared_result("Wordle 1,234 3/6*\n🟦🟦🟦🟦🟦 shore", {});
  CHECK(wordle.hard);
  CHECK(wordle.rows == rows_of(clues_of("SHORE:11111")));
  CHECK(parse_shared_result("Le Mot (@WordleFR) #12 3/6\n⬛🟩", words_of("ou")).game ==
        &find_game("lemot"));
}

TEST_CASE("a game is shared in its own tiles") {
  CHECK(share_text(find_game("sutom"), rows_of(clues_of("SI:20 SA:22"))) ==
        "#SUTOM 2/6\n\n🟥🟦\n🟥🟥\n");
  CHECK(share_text(find_game("sutom"), rows_of(clues_of("SI:20"))) == "#SUTOM -/6\n\n🟥🟦\n");
  CHECK(share_text(find_game("wordle"), rows_of(clues_of("SI:10")), true) ==
        "Wordle X/6*\n\n🟨⬛\n");
}

}  // namespace sutomgrep::test
