#include <csignal>

#include "support/catch.hpp"
#include "support/shell.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {

TEST_CASE_METHOD(Shell, "a game is won in assist, with a mistyped tile repaired") {
  Terminal terminal(*this, "env NO_COLOR=1 sutomgrep assist");
  terminal.read_until("Board (such as 6 S)> ");
  CHECK_THAT(terminal.answer("6 s"), says("1,124 words left"));
  CHECK_THAT(terminal.answer("signal 2002"), says("6 letters but 4 marks"));
  CHECK_THAT(terminal.answer("signal 🟥🟦🟦🟥🟡🟦"),
             says("[S] I  G [N](A) L") && says("(A) Z  E"));
  CHECK_THAT(terminal.answer("stands:200200"), says("2. STANDS:202200"));
  CHECK_THAT(terminal.answer("fix 2"), says("4 words left: SEANCE") && says("Marks for SEANCE"));
  CHECK_THAT(terminal.answer(":strike"), says("3 words left"));
  CHECK_THAT(terminal.answer("command"), says("STANDS:202200 --normalize | grep -vx -e SEANCE"));
  CHECK_THAT(terminal.answer("undo"), says("4 words left"));
  CHECK_THAT(terminal.answer("lst"), says("did you mean LIST"));
  CHECK_THAT(terminal.answer("list"), says("4 words: SEANCE"));
  CHECK_THAT(terminal.answer("\x1b[A"), says("4 words: SEANCE"));
  CHECK_THAT(terminal.answer("regex"), says("^(?!.*[dgilt])s") && says("# 3rd: A"));
  const std::string end = terminal.answer("rrrrrr");
  CHECK_THAT(end, says("Won in 3 tries") && says("#SUTOM 3/6"));
  CHECK(end.find('\x1b') == std::string::npos);
  terminal.type("\x04");
  CHECK(terminal.wait() == 0);
  CHECK(terminal.is_as_it_was());
}

TEST_CASE_METHOD(Shell, "Ctrl-C leaves the terminal as it was") {
  const std::string command = GENERATE("sutomgrep assist", "sutomgrep play --game motus");
  Terminal terminal(*this, command);
  terminal.read_until("> ");
  terminal.type("sig");
  terminal.read_until("sig");
  terminal.interrupt();
  CHECK(terminal.wait() == 128 + SIGINT);
  CHECK(terminal.is_as_it_was());
}

TEST_CASE_METHOD(Shell, "a game of play is won, and a refused word costs no try") {
  write("answers", "séance\n");
  Terminal terminal(*this, "sutomgrep play --hard --answers answers --color never");
  CHECK_THAT(terminal.read_until("Try 1/6> "), says(" S  .  .  .  .  ."));
  CHECK_THAT(terminal.answer("tomate"), says("starts with S") && says("Try 1/6"));
  CHECK_THAT(terminal.answer("sxxxxx"), says("not in the list") && says("Try 1/6"));
  CHECK_THAT(terminal.answer("signal"), says(" S  .  .  N  .  .") && says("Try 2/6"));
  CHECK_THAT(terminal.answer("salade"), says("N must stay 4th") && says("Try 2/6"));
  CHECK_THAT(terminal.answer("?"), says("Try SEANCE"));
  terminal.type("séance\n");
  CHECK_THAT(terminal.read_until("par is 1"),
             says("Won in 2 tries") && says("🟥🟦🟦🟥🟡🟦"));
  CHECK(terminal.wait() == 0);
  CHECK(terminal.is_as_it_was());
}

TEST_CASE_METHOD(Shell, "a game of play is lost, in the game's colours") {
  write("answers", "crane\n");
  Terminal terminal(*this, "sutomgrep play --game wordle --answers answers");
  for (int row = 1; row <= 6; ++row) {
    terminal.read_until("Try " + std::to_string(row) + "/6> ");
    terminal.type("crown\n");
  }
  CHECK_THAT(terminal.read_until("par"),
             says("\x1b[1;97;42m[C]") && says("Lost. The word was crane") && says("Wordle X/6"));
}

TEST_CASE_METHOD(Shell, "a seed draws the same secret again, and heavy words come more often") {
  const auto secret = [&](const std::string& arguments) {
    return run("sutomgrep play --json " + arguments).json_lines().back()["secret"];
  };
  CHECK(secret("--game motus --dict lesson.txt --seed 1") ==
        secret("--game motus --dict lesson.txt --seed 1"));
  CHECK(secret("--game motus --dict lesson.txt --seed 2") !=
        secret("--game motus --dict lesson.txt --seed 3"));
  write("weights", "arbre 1\ntable 1000000\nvoile 1\n");
  for (const std::string seed : {"1", "2", "3", "4"}) {
    CHECK(secret("--game motus --dict weights --seed " + seed) == "TABLE");
  }
}

TEST_CASE_METHOD(Shell, "a bad JSON request gets an error line, and the game goes on") {
  const Words bad{"",
                  "nonsense",
                  "[]",
                  R"({"op":7})",
                  R"({"op":"dance"})",
                  R"({"op":"new","length":-6})",
                  R"({"op":"move","guess":"STANDS"})",
                  R"({"op":"move","guess":"STANDS","marks":"200000"})",
                  R"({"op":"move","guess":"\u001b\u009b","marks":"2"})",
                  "\xff",
                  std::string(30'000, '['),
                  R"({"op":"undo","x":")" + std::string(1 << 20, 'a') + "\"}"};
  write("requests", one_a_line({R"({"op":"suggest"})", R"({"op":"new","length":6,"first":"S"})",
                                R"({"op":"move","guess":"SIGNAL","marks":"200210"})"}) +
                        one_a_line(bad) + one_a_line({R"({"op":"suggest"})", R"({"op":"undo"})"}));
  const auto answers = run("sutomgrep assist --json <requests").json_lines();
  REQUIRE(answers.size() == bad.size() + 5);
  CHECK(answers[0].contains("error"));
  for (std::size_t index = 0; index < bad.size(); ++index) {
    CHECK(answers[3 + index].contains("error"));
  }
  CHECK(answers[bad.size() + 3]["candidates"] == answers[2]["candidates"]);
  CHECK(answers[bad.size() + 3]["suggestions"][0]["word"] == "SEANCE");
  CHECK(answers.back()["candidates"] == 1124);
}

TEST_CASE_METHOD(Shell, "a bot can repair a row, strike a word and list the rest") {
  write("requests", R"({"op":"move","guess":"STANDS","marks":"202201"}
                       {"op":"fix","repair":1}
                       {"op":"strike","word":"séance"}
                       {"op":"list"})");
  const auto answers = run("sutomgrep assist --json SIGNAL:200210 <requests").json_lines();
  CHECK(answers.at(0)["candidates"] == 0);
  CHECK(answers.at(0)["repairs"][0]["replacement"] == "STANDS:202200");
  CHECK(answers.at(1)["marks"][1] == "202200");
  CHECK(answers.at(3)["words"] == Words{"SAANEN", "SCANNE", "SCANNA"});
}

TEST_CASE_METHOD(Shell, "assist starts from the clues on its command line") {
  CHECK_THAT(run("sutomgrep assist --game motus SIGNAL:200210").out, says("16 words left"));
  CHECK_THAT(run("sutomgrep assist -p SEANCE --present Z").err, says("drop --present Z"));
}

TEST_CASE_METHOD(Shell, "every game can be played, in its own tiles") {
  write("words", "table\ntomate\n");
  for (const Game& game : games()) {
    if (game.boards > 1) continue;
    const std::string command =
        "printf 'table\\ntomate\\n' | sutomgrep play --json --dict words --game ";
    const auto result = run(command + std::string(game.name)).json_lines().back();
    CHECK(result["won"] == true);
    CHECK_THAT(result["share"].get<std::string>(),
               says(std::string(game.title) + " 1/6\n\n" + std::string(game.tiles[2])));
  }
}

TEST_CASE_METHOD(Shell, "a JSON answer is flushed at once") {
  CHECK_THAT(
      run(R"(coproc sutomgrep assist --json; echo '{"op":"new","length":6,"first":"S"}' >&${COPROC[1]}
                    read -t 200 -r line <&${COPROC[0]}; echo "$line")")
          .out,
      says("1124"));
}

TEST_CASE_METHOD(Shell,
                 "a bot gets its id back, a code for each error, and strictness on request") {
  write("requests", R"({"op":"undo","id":[1]}
{"op":"new","length":5,"id":"a","note":1}
{"op":"list","top":2,"strict":true}
{"op":"list","tpo":2,"strict":true,"id":7}
{"op":"move","guess":"sac","marks":"000"}
)");
  CHECK(run("sutomgrep assist --json --game motus --dict lesson.txt < requests").out ==
        R"({"id":[1],"error":"there is nothing to undo","code":"nothing_to_undo"}
{"id":"a","candidates":38,"won":false,"guesses":[],"marks":[],"tries_left":6}
{"candidates":38,"words":["ARBRE","AVION"]}
{"id":7,"error":"the op list has no field 'tpo'","code":"bad_request"}
{"error":"SAC has 3 letters, and the board has 5","code":"wrong_length"}
)");
}

}  // namespace sutomgrep::test
