// What a player does from one day to the next.
#include <algorithm>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace sutomgrep::test {
namespace {

struct Habits : Shell {
  [[nodiscard]] std::string talk(const std::string& lines, const std::string& flags = "") const {
    write("lines", lines);
    return run("sutomgrep assist " + flags + " < lines 2>&1").out;
  }
};

}  // namespace

TEST_CASE_METHOD(Habits, "a used word is no answer, and is still a guess") {
  write("past", "crane\nslate\n");
  CHECK(run("sutomgrep wordle -p CRAN. --used past --verify").out ==
        run("sutomgrep wordle -p CRAN. | grep -vx crane").out);
  const auto opener =
      run("sutomgrep suggest wordle TRACE:02212 --used past --opener crane --json").json();
  CHECK(opener["suggestions"][0]["win_chance"] == 0);
  CHECK(run("sutomgrep review wordle crane slate crane --used past").status == 0);
  CHECK(run("sutomgrep solve wordle crane --used past").status == 2);
  CHECK(run("sutomgrep solve wordle crank --opener crane --used past").out.starts_with("CRANE:"));
  for (const char* command :
       {"suggest wordle --opener crane", "review wordle SLATE:00202 CRANE:22222"}) {
    CHECK_THAT(run(std::string("sutomgrep ") + command + " --exclude past").err, says("--used"));
  }
  CHECK_THAT(talk("slate 00202\nwon crane\n:review\n", "wordle --used past"), says("Par is"));
}

TEST_CASE_METHOD(Habits, "a player's own word is taken though the list lacks it") {
  const Outcome rated = run("sutomgrep suggest wordle CRANE:01100 --compare tarse");
  CHECK(rated.out.starts_with("TARSE\t"));
  CHECK_THAT(rated.err, says("TARSE is not in the list"));
}

TEST_CASE_METHOD(Habits, "a game's name does for --game, unless it is a file or a word") {
  CHECK(run("sutomgrep wordle crane 01020").out == run("sutomgrep --game wordle CRANE:01020").out);
  CHECK(run("sutomgrep wordle score crane slate --emoji").out == "⬛⬛🟩⬛🟩  SLATE\n");
  CHECK(run("sutomgrep motus 22222").out == "motus\n");
  CHECK(run("sutomgrep score sutom motus").out == "MOTUS:11211\n");
  CHECK_THAT(run("sutomgrep solve motus").out, says("MOTUS:22222"));
  write("wordle", "zzzzz\n");
  CHECK(run("sutomgrep wordle").out == "zzzzz\n");
  CHECK_THAT(Terminal(*this, "sutomgrep crane 01020 -c").read_until("--game wordle"),
             says("French"));
}

TEST_CASE_METHOD(Habits, "a person who gives no clue gets help, and a pipe gets searched") {
  const std::string words = GENERATE("", "-h", "wordle");
  Terminal terminal(*this, "sutomgrep " + words);
  CHECK_THAT(terminal.read_until("Commands:"), says("sutomgrep assist"));
  CHECK(run("echo crane | sutomgrep " + words).out == "crane\n");
}

TEST_CASE_METHOD(Habits, "a pasted result asks for the word of each row") {
  const std::string sutom =
      "#SUTOM #12 "
      "2/6\n\n🟥🟦🟦🟥🟡🟦\n🟥🟥🟥🟥🟥🟥\n\nhttps://sutom.example\n";
  CHECK_THAT(talk(sutom + "signal\nabc\nséance\n", "6 S"),
             says("Word of row 2") && says("not as long") && says("[S] I  G [N](A) L") &&
                 says("Won in 2"));
  CHECK_THAT(talk("Wordle 1,234 2/6\n\n⬛⬛🟩⬛🟩\n🟩🟩🟩🟩🟩\nslate crane\n"),
             says("Wordle 2/6"));
  CHECK_THAT(talk(sutom + "cancel\nsignal 200210\n", "6 S"), says("16 words left"));
}

TEST_CASE_METHOD(Habits, "rows that are pasted together need no heading") {
  Terminal terminal(*this, "sutomgrep assist --length 6 --first S --color never");
  terminal.read_screen();
  terminal.type("🟥🟦🟦🟦🟦🟥\n");
  CHECK_THAT(terminal.read_until("[2/6]"), says("[S] O  R  T  I [E]"));
  terminal.type("🟥🟥🟥🟥🟥🟥\n\n");
  terminal.read_until("Won in 2");
  terminal.type("🟥🟦🟦🟥🟡🟦\n🟥🟥🟥🟥🟥🟥\n");
  terminal.read_until("Word of row 1");
  terminal.type("signal séance\n");
  CHECK_THAT(terminal.read_until("Won in 2"), says("[S] I  G [N](A) L"));
}

TEST_CASE_METHOD(Habits, "a struck word is named, and comes back") {
  const auto struck = [&] {
    return run("grep -v '^#' .local/state/sutomgrep/struck-sutom.txt").out;
  };
  CHECK_THAT(talk(":strike\n:strike stance\n", "SIGNAL:200210"), says("SEANCE is struck"));
  CHECK(struck() == "SEANCE\nSTANCE\n");
  CHECK_THAT(talk("restore salade\nrétablir stance\n"), says("SALADE is not struck"));
  CHECK(struck() == "SEANCE\n");
  CHECK_THAT(talk("won séance\n", "SIGNAL:200210"), says("SEANCE is back"));
  CHECK(struck().empty());
  write(".local/state/sutomgrep/struck-sutom.txt", "séance stance # both refused\n");
  CHECK_THAT(talk("restore seance\n"), says("SEANCE is back"));
  CHECK(struck() == "stance # both refused\n");
}

TEST_CASE_METHOD(Habits, "resume goes on with the game of the notice, by its own rules") {
  CHECK_THAT(talk("resume\n"), says("no other unfinished game"));
  CHECK_THAT(talk("crane 00120\n", "wordle --hints"), says("words left."));
  CHECK_THAT(talk("resume\n", "sutom"), says("A game of Wordle") && says("[2/6] Your word"));
  CHECK(run("ls .local/state/sutomgrep | grep -c game").out == "1\n");
}

TEST_CASE_METHOD(Habits, "slips in assist are named for what they are") {
  CHECK_THAT(talk("définition saanen\ndefine saanen\n", "6 S"),
             says("no command 'définition'") && says("no command 'define'"));
  CHECK_THAT(talk("crane 22222,00000,22222,22222\nmoist 00000,00000\n", "quordle --strategy first"),
             says("give those of board 2") && says("[2/9, board 2]"));
  const std::string dropped = talk("fix 2\nlist\n", "SIGNAL:200210 STANDS:202201");
  CHECK_THAT(dropped.substr(dropped.find("gives")),
             says("15 words") && !says(" STANDS,") && !says(" STANDS "));
  write("words", "asterie\n");
  CHECK_THAT(talk("", "7 A --lang fr --dict words"), says("Couleurs d'ASTERIE"));
}

TEST_CASE_METHOD(Habits, "with few words left, they are the advice") {
  write("words", "crane\ncrate\ncraze\n");
  const std::string screen = talk("", "wordle --answers words");
  for (const char* word : {"\n  CRANE ", "\n  CRATE ", "\n  CRAZE "}) {
    CHECK_THAT(screen, says(word));
  }
}

TEST_CASE_METHOD(Habits, "a terminal gets what a player reads, and room to type") {
  Terminal narrow(*this, "env NO_COLOR=1 sutomgrep assist 6 S", 45);
  const std::string first = narrow.read_screen();
  CHECK_THAT(first, says("tries") && !says("bits"));
  CHECK(first.ends_with("\n> "));

  Terminal usual(*this,
                 "env NO_COLOR=1 sutomgrep assist --details SORTIE:200002 SIGNAL:200210 "
                 "SALADE:210002 SEMBLE:220002");
  CHECK_THAT(usual.read_screen(), says("bits"));
  const std::string dead_end = usual.answer("stands 202201");
  CHECK_THAT(dead_end, says("fix 1"));
  CHECK(std::ranges::count(dead_end, '\n') < 24);
}

TEST_CASE_METHOD(Habits, "one process serves the games of several players") {
  write("requests", R"({"op":"new","game":"wordle","rows":["CRANE:00120"]}
{"op":"state"}
{"op":"why","word":"crane"}
{"op":"hint"}
{"op":"review"}
{"op":"new","game":"lemot","rows":["TOOLONG:0"]}
{"op":"state"}
{"op":"new","rows":["SIGNAL:200210"]}
)");
  const auto answers = run("sutomgrep assist --json < requests").json_lines();
  REQUIRE(answers.size() == 8);
  CHECK(answers[0]["candidates"] == std::stoi(run("sutomgrep wordle CRANE:00120 -c").out));
  CHECK(answers[1] == answers[0]);
  CHECK(answers[2]["fits"] == false);
  CHECK(answers[2]["as_guess"]["bits"] == 0);
  CHECK(answers[3]["hint"] == "letter");
  CHECK(answers[4]["rows"][0]["guess"] == "CRANE");
  CHECK(answers[5].contains("error"));
  CHECK(answers[6] == answers[0]);
  CHECK(answers[7]["candidates"] == 16);
}

}  // namespace sutomgrep::test
