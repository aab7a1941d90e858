#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/shell.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {
namespace {

const std::string on_the_lesson = " --game motus --uniform --dict lesson.txt";

}  // namespace

TEST_CASE_METHOD(Shell, "score prints clues, tiles or JSON") {
  CHECK(run("sutomgrep score paris rares Paris").out == "RARES:02202\nPARIS:22222\n");
  CHECK(run("sutomgrep score paris rares --emoji").out == "⬜🟥🟥⬜🟥  RARES\n");
  CHECK(run("sutomgrep --game wordle score paris rares --emoji").out ==
        "⬛🟩🟩⬛🟩  RARES\n");
  CHECK(run("sutomgrep score paris rares --json").json()["marks"] == "02202");
  CHECK(run("sutomgrep score paris rare").status == 2);
}

TEST_CASE_METHOD(Shell, "suggest prints rows in a pipe and a table on a terminal") {
  CHECK(run("sutomgrep suggest --top 1 --strategy entropy" + on_the_lesson).out ==
        "TABLE\t4.501\t2.00\t0.0263\t-\n");
  CHECK_THAT(Terminal(*this, "sutomgrep suggest" + on_the_lesson).read_until("wins"),
             says("38 words left"));
  const auto advice =
      run("sutomgrep suggest --json --strategy optimal --top 2" + on_the_lesson).json();
  CHECK(advice["candidates"] == 38);
  CHECK(advice["proven"] == true);
  CHECK(advice["suggestions"].size() == 2);
  CHECK(advice["suggestions"][0]["expected_tries"].get<double>() == Approx(87.0 / 38));
}

TEST_CASE_METHOD(Shell, "each strategy answers to its name") {
  const auto position = position_of(lesson_words());
  const std::pair<std::string, Strategy> names[] = {
      {"entropy", Strategy::entropy},     {"expected", Strategy::expected},
      {"minimax", Strategy::minimax},     {"first", Strategy::first},
      {"likeliest", Strategy::likeliest}, {"best", Strategy::best}};
  for (const auto& [name, strategy] : names) {
    Words expected;
    for (const Suggestion& guess : suggest(position, 38, {.strategy = strategy}).suggestions) {
      expected.push_back(guess.word);
    }
    CHECK(words_of(run(fmt::format("sutomgrep suggest --top 38 --strategy {}{} | cut -f1", name,
                                   on_the_lesson))
                       .out) == expected);
  }
}

TEST_CASE_METHOD(Shell, "eval reports the distribution, and writes the tree") {
  const auto report =
      run("sutomgrep eval --json --strategy first --tree tree" + on_the_lesson).json();
  CHECK(report["total"] == 95);
  CHECK(report["histogram"] == nlohmann::json{{"1", 1}, {"2", 20}, {"3", 14}, {"4", 3}});
  CHECK(report["proven"] == false);
  CHECK(words_of(read("tree")).size() == 95);
  CHECK(run("awk '{print $NF}' tree").out == read("lesson.txt"));

  CHECK(run("sutomgrep eval --tree tree --opener ZZZZZ" + on_the_lesson).status == 2);
  CHECK(words_of(read("tree")).size() == 95);
  CHECK(run("sutomgrep eval --json --game tusmo --dict lesson.txt").json()["boards"] == 18);
}

TEST_CASE_METHOD(Shell, "solve plays the secrets that it can, and names the others") {
  const Outcome outcome =
      run("printf 'voile\\r\\nzzzzz\\nsit-in\\nForêt' | sutomgrep solve --json --opener table" +
          on_the_lesson);
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, says("ZZZZZ is not in the list") && says("'sit-in'"));
  const auto games = outcome.json_lines();
  REQUIRE(games.size() == 2);
  CHECK(games[1]["guesses"].front() == "TABLE");
  CHECK(games[1]["guesses"].back() == "FORET");
  CHECK(games[1]["marks"].back() == "22222");
}

TEST_CASE_METHOD(Shell, "the solver's commands say what to do about bad input") {
  const auto refusal = [&](const std::string& arguments) {
    const Outcome outcome = run("sutomgrep " + arguments);
    return outcome.status == 2 && outcome.out.empty() ? outcome.err : "accepted";
  };
  CHECK_THAT(refusal("suggest"), says("--length"));
  CHECK_THAT(refusal("suggest --length 6"), says("--first"));
  CHECK_THAT(refusal("suggest --length 6 --first S --opener TOMATE"), says("not a legal guess"));
  CHECK_THAT(refusal("suggest lesson.txt"), says("--dict"));
  CHECK_THAT(refusal("suggest RIGOR:12222 --game wordle"), says("RIGOR:02222") && says("VIGOR"));
  CHECK_THAT(refusal("eval --tree no/folder" + on_the_lesson), says("--tree"));
  CHECK_THAT(refusal("eval --dict lesson.txt"), says("--game"));
  CHECK_THAT(refusal("eval --time soon"), says("seconds"));
  CHECK_THAT(refusal("review séance tomate"), says("first letter"));
  CHECK_THAT(refusal("play --dict -"), says("standard input"));
}

TEST_CASE_METHOD(Shell, "an answer missing from the answer list is offered") {
  write("answers", "salsa\nsalty\n");
  write("guesses", "balsa\n");
  for (const std::string command : {"suggest", "explain"}) {
    const Outcome outcome =
        run("sutomgrep " + command + " SALSA:02222 --answers answers --dict guesses 2>&1");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out, says("o answer fits") && says("BALSA"));
  }
}

TEST_CASE_METHOD(Shell, "explain tells a word that is out from one that is not listed") {
  CHECK(run("sutomgrep explain séance SIGNAL:200210").status == 0);
  CHECK(run("sutomgrep explain sxanxx SIGNAL:200210").out ==
        "SXANXX fits, but is not in the list\n");
  const auto report = run("sutomgrep explain --json STANDS:202200 SIGNAL:200210").json();
  CHECK(report["clues"][1]["left"] == 4);
  CHECK(report["clues"][1]["alone"] == 16);
}

TEST_CASE_METHOD(Shell, "when time is up, eval counts the games that it has played, and says so") {
  const Outcome outcome =
      run_capped("sutomgrep eval --game octordle --games 1000000 --time 0 --json", 1000, 120);
  CHECK(outcome.json()["stopped"] == true);
  CHECK(outcome.json()["games"] >= 1);
  CHECK(outcome.json()["games"] < 1'000'000);
  CHECK_THAT(outcome.err, says("of 1,000,000 games not played"));
}

TEST_CASE_METHOD(Shell, "a proof shows its progress, and Ctrl-C or --time settles it") {
  const std::string long_proof =
      "sutomgrep suggest --game motus --uniform --strategy optimal --top 1 --answers answers";
  REQUIRE(run("sutomgrep --length 5 | awk 'NR % 4 == 0' >answers").status == 0);
  Terminal terminal(*this, long_proof);
  terminal.read_until("proving");
  terminal.interrupt();
  CHECK_THAT(terminal.read_until("no play averages under"), says("stopped early"));
  CHECK(terminal.wait() == 0);

  const auto advice = run(long_proof + " --time 0 --json").json();
  CHECK(advice["proven"] == false);
  CHECK(advice["lower_bound"] < advice["suggestions"][0]["expected_tries"]);
}

}  // namespace sutomgrep::test
