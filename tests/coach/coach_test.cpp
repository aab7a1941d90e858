
#include "support/catch.hpp"
#include "support/command_line.hpp"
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
  CHECK(frames(sutom.game, {}).size() == 100);
  CHECK(frames(sutom.game, clues_of("--first S")).size() == 5);
  CHECK(frames(find_game("motus"), {}) == std::vector<Clues>{clues_of("--length 5")});
  CHECK(frames(find_game("motus"), clues_of("--length 7-8")).size() == 2);
  CHECK(code_of([&] { position_after(sutom, clues_of("--first S")); }) ==
        ErrorCode::length_unknown);
  CHECK(code_of([&] { position_after(sutom, clues_of("--length 6")); }) ==
        ErrorCode::first_letter_unknown);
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

TEST_CASE("a review gives the tries that each guess lost, and each row's luck") {
  // Worked by hand: from SAC, the four games take 1, 2, 2 and 3 tries. From BAL, 2, 2, 2 and 3.
  const Setup setup = setup_with("motus", "bal", "sac sec soc lac");
  const auto grades = review(setup, rows_of(clues_of("BAL:000 SEC:202 SOC:222")));
  REQUIRE(grades.size() == 3);
  CHECK(grades[0].words_before == 4);
  CHECK(grades[0].words_after == 2);
  CHECK(grades[0].best.expected_tries == 2);
  CHECK(grades[0].played.expected_tries == 2.25);
  CHECK(grades[0].tries_lost == 0.25);
  CHECK(grades[0].luck == -0.25);
  CHECK(grades[1].tries_lost == 0);
  CHECK(grades[1].luck == -0.5);
  CHECK(grades[2].luck == 0);
}

TEST_CASE("a review grades a guess that the list lacks") {
  const auto grades =
      review(setup_with("motus", "sac", "sel sec"), rows_of(clues_of("ZZZ:000 SEL:222")));
  CHECK(grades.at(0).tries_lost == Approx(1));
  CHECK(grades.at(0).luck == Approx(0).margin(1e-9));
  CHECK(grades.at(1).luck == Approx(0.5));
}

}  // namespace sutomgrep::test
