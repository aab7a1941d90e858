
#include "support/catch.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {
namespace {

Setup setup_with(std::string_view game, std::string_view guesses, std::string_view answers) {
  Setup setup(find_game(game));
  setup.guesses = Lexicon(ListSource::text(guesses), {.split = true});
  setup.answers = Lexicon(ListSource::text(answers), {.split = true});
  return setup;
}

}  // namespace

TEST_CASE("legal guesses follow the game") {
  const Clues clues = clues_of("SOC:200");
  CHECK(position_after(setup_with("sutom", "sac lac", "sel sec"), clues).guesses ==
        words_of("SAC SEL SEC"));
  CHECK(position_after(setup_with("motus", "sac lac", "sel"), clues).guesses ==
        words_of("SAC LAC SEL"));
}

TEST_CASE("the board comes from the clues, or from the game") {
  const Setup sutom(find_game("sutom"));
  CHECK(boards(sutom.game, {}).size() == 100);
  CHECK(boards(sutom.game, clues_of("--first S")).size() == 5);
  CHECK(boards(find_game("motus"), {}) == std::vector<Clues>{clues_of("--length 5")});
  CHECK(boards(find_game("motus"), clues_of("--length 7-8")).size() == 2);
  CHECK_THROWS_WITH(position_after(sutom, clues_of("--first S")), says("--length"));
  CHECK_THROWS_WITH(position_after(sutom, clues_of("--length 6")), says("--first"));
}

TEST_CASE("a word is ruled out in a player's terms") {
  const auto why = [](std::string_view word, std::string_view clues) {
    return one_a_line(objections(word, clues_of(clues)));
  };
  CHECK(why("sonnât", "SIGNAL:200210") == "SIGNAL showed that A is not 5th\n");
  CHECK(why("saints", "SIGNAL:200210") == "SIGNAL showed that the word has no I\n");
  CHECK(why("sonnet", "SIGNAL:200210") == "SIGNAL showed that the word has at least one A\n");
  CHECK(why("shoes", "SASSY:20000 --length 6") ==
        "SASSY showed that the word has only one S\n--length 6 says that the word has 6 letters\n");
  CHECK(why("tartine", "--rack AEINRST") ==
        "--rack AEINRST says that there are not enough tiles for T\n");
  CHECK(why("séance", "SIGNAL:200210").empty());
}

TEST_CASE("a word beyond the answers is offered") {
  const Diagnosis diagnosis =
      diagnose(setup_with("wordle", "balsa", "salsa salty"), clues_of("SALSA:02222"));
  CHECK(diagnosis.beyond_answers.at(0).word == "BALSA");
  CHECK(diagnosis.repairs.at(0).replacement == Clue::row("SALSA:22222"));
}

TEST_CASE("contradictory clues are repaired too") {
  const Setup sutom(find_game("sutom"));
  const Repair tile = diagnose(sutom, clues_of("SIGNAL:200210 STANDS:200200")).repairs.at(1);
  CHECK(tile.applied_to(clues_of("SIGNAL:200210 STANDS:200200")) ==
        clues_of("SIGNAL:200210 STANDS:202200"));
  CHECK(tile.words.at(0).spelling == "séance");
  CHECK(diagnose(sutom, clues_of("SEANCE:222222 --present Z")).repairs.at(0).description ==
        "drop --present Z");
  CHECK(diagnose(sutom, clues_of("-p SEAN.E --absent CZ")).repairs.at(0).replacement ==
        Clue::absent("Z"));
}

TEST_CASE("a review accounts for every try") {
  const std::vector<Row> rows = rows_of(clues_of("SIGNAL:200210 STANDS:202200 SEANCE:222222"));
  const std::vector<Grade> grades = review(Setup(find_game("sutom")), rows);
  double tries = grades.at(0).best.expected_tries.value_or(0);
  for (const Grade& grade : grades) {
    CHECK(grade.tries_lost >= 0);
    tries += grade.tries_lost - grade.luck;
  }
  CHECK(tries == Approx(3));
  CHECK(grades[0].words_before == 1124);
  CHECK(grades[1].words_after == 4);
  CHECK(grades[1].tries_lost > 0.5);
  CHECK(grades[2].tries_lost == 0);
}

TEST_CASE("a review grades a guess that the list lacks") {
  const auto grades =
      review(setup_with("motus", "sac", "sel sec"), rows_of(clues_of("ZZZ:000 SEL:222")));
  CHECK(grades.at(0).tries_lost == Approx(1));
  CHECK(grades.at(0).luck == Approx(0).margin(1e-9));
  CHECK(grades.at(1).luck == Approx(0.5));
}

}  // namespace sutomgrep::test
