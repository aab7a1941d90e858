#include "cli/commands/commands.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/shell.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {

TEST_CASE("a short option takes the rest of its word as its value") {
  CHECK(clues_of("-p..ing") == clues_of("-p ..ing"));
  CHECK(clues_of("-cp..inm") == clues_of("-c -p ..inm"));
  CHECK(clues_of("-gSOUPE:2000b") == clues_of("-cg SOUPE:20000"));
}

TEST_CASE("a value may be empty or start with a dash, and a switch may be given as true") {
  CHECK(clues_of("--absent= SIGNAL:200210").size() == 2);
  CHECK(clues_of("--match -?a --json=true") == Clues{Clue::match("-?a")});
  CHECK(clues_of("--color never SIGNAL:200210 --colour STANDS:202200").size() == 2);
}

TEST_CASE("a fault in the form of an option names that option") {
  CHECK(REFUSAL(clues_of("-cp")) == "--pattern needs a value: PLACES");
  CHECK(REFUSAL(clues_of("--header")) == "--header needs a value: yes|no");
  CHECK(REFUSAL(clues_of("--quiet=no")) == "--quiet takes no value");
  CHECK(REFUSAL(clues_of("--patter S..")) == "unknown option '--patter'; did you mean --pattern?");
  CHECK(REFUSAL(clues_of("-czp")) == "unknown option '-zp'; see sutomgrep --help");
}

TEST_CASE("each rival in the table is an option, and each option has a command") {
  for (const cli::Option& option : cli::options()) {
    CAPTURE(option.name);
    for (const std::string_view rival : option.traits.rivals) {
      if (!rival.empty()) CHECK_NOTHROW(cli::option_named(rival));
    }
    CHECK(std::ranges::any_of(cli::commands(),
                              [&](const cli::Command& command) { return option.serves(command); }));
  }
}

TEST_CASE("clues may be typed as they are in assist") {
  CHECK(clues_of("signal 200210 stands 202200") == clues_of("SIGNAL:200210 STANDS:202200"));
  CHECK(clues_of("suggest 6 s") == clues_of("--length 6 --first S"));
  CHECK(clues_of("CRANE:xxygX") == clues_of("CRANE:00120"));
}

TEST_CASE_METHOD(Shell, "a slip on the command line does what was meant, or says what to type") {
  CHECK_THAT(run("sutomgrep S..N..").err, says("--pattern S..N.."));
  CHECK_THAT(run("sutomgrep suggest 'S?.N.?'").err, says("--pattern 'S?.N.?'"));
  CHECK_THAT(run("sutomgrep words.txt").err, says("check the path"));
  CHECK_THAT(run("sutomgrep signal 2002").err, says("6 letters but 4 marks"));
  CHECK(run("sutomgrep help").out == run("sutomgrep --help").out);
  CHECK(run("sutomgrep help suggest").out == run("sutomgrep suggest --help").out);
  CHECK_THAT(run("sutomgrep suggest 6 S --time 50%").err, says("seconds"));

  const Outcome twice = run("sutomgrep -p TAB.. --dict fr --dict lesson.txt");
  CHECK(twice.out == "TABLE\n");
  CHECK_THAT(twice.err, says("only the last counts: 'lesson.txt'"));
}

TEST_CASE_METHOD(Shell, "a command or a clue that is typed as another flag is named") {
  CHECK_THAT(run("sutomgrep --regex SIGNAL:200210").err, says("sutomgrep regex "));
  CHECK_THAT(run("sutomgrep --suggest").err, says("sutomgrep suggest "));
  CHECK_THAT(run("sutomgrep --explain salade").err, says("sutomgrep explain "));
  CHECK_THAT(run("sutomgrep --exclude IGL").err, says("--absent IGL"));
  CHECK_THAT(run("sutomgrep suggest --exclude 'i, g'").err, says("--absent 'i, g'"));
  CHECK_THAT(run("sutomgrep --exclude used.txt").err, says("No such file") && !says("--absent"));
}

TEST_CASE_METHOD(Shell, "a file comes before any other reading of its name") {
  write("help", "aide\n");
  write("6", "six\n");
  CHECK(run("sutomgrep help").out == "aide\n");
  CHECK(run("sutomgrep 6").out == "six\n");
}

}  // namespace sutomgrep::test
