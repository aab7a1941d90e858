
#include "support/catch.hpp"
#include "support/shell.hpp"
#include "support/words.hpp"
#include "text/quote.hpp"

namespace sutomgrep::test {

TEST_CASE_METHOD(Shell, "each stated limit is refused under a cap on memory and time") {
  const auto refusal = [&](const std::string& command) {
    const Outcome outcome = run_capped(command, 200, 10);
    return outcome.status == 2 ? outcome.err : "status " + std::to_string(outcome.status);
  };
  CHECK_THAT(refusal("sutomgrep score a " + std::string(100'000, 'a')), says("1 to 32"));
  CHECK_THAT(refusal("sutomgrep -p " + std::string(33, '.')), says("1 to 32"));
  CHECK_THAT(refusal("sutomgrep $(yes A:2 | head -n 20000)"), says("limit is 100"));
  CHECK_THAT(refusal("sutomgrep $(yes -- --absent=A | head -n 5000)"), says("limit is 100"));
  CHECK_THAT(refusal("sutomgrep regex --length 32 --present ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
             says("64 KiB"));
  CHECK_THAT(refusal("sutomgrep regex --rack AABBCCDDEEFFGGHHIIJJKKLL"), says("64 KiB"));
  CHECK_THAT(refusal("yes 🟥 | sutomgrep --share -"), says("64 KiB"));
  CHECK_THAT(refusal("yes salade | sutomgrep suggest --dict -"), says("4,000,000 words"));
  CHECK_THAT(refusal("sutomgrep suggest --dict /dev/zero"), says("binary"));
  CHECK_THAT(refusal("yes | tr -d '\\n' | sutomgrep suggest --dict -"), says("256 MiB"));
  CHECK_THAT(
      refusal("printf '%s\\n' {a..z}{a..z}{a..z}{a..o}z | sutomgrep suggest --game motus --dict -"),
      says("250,000 words"));
}

TEST_CASE_METHOD(Shell, "the advice for a board that is too large can be followed") {
  REQUIRE(run("printf '%s\\n' {a..z}{a..z}{a..z}{a..o}z > long").status == 0);
  const std::string clues = " --game motus --first S --pattern .A...";
  const Outcome refused = run("sutomgrep suggest --dict long" + clues);
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, says("the words that a search finds with these clues"));
  REQUIRE(run("sutomgrep long" + clues + " > short").status == 0);
  CHECK(run("sutomgrep suggest --dict short" + clues).out.starts_with("SA"));
}

TEST_CASE_METHOD(Shell, "memory stays flat on long input") {
  const auto count = [&](const std::string& input, const std::string& options) {
    return run_capped(input + " | sutomgrep -c -p S..... " + options, 48, 60).out;
  };
  CHECK(count("yes 'salade;1' | head -c 63000000", "--absent D") == "0\n");
  CHECK(count("{ head -c 60000000 /dev/zero | tr '\\0' a; printf '\\nsalade'; }", "") == "1\n");
  CHECK(count("{ echo [; yes '\"tomate, sans sel, ni poivre, ni huile, ni herbes\",' | head -n "
              "1000000 | tr -d '\\n'; echo '\"salade\"]'; }",
              "--split") == "1\n");
  const Outcome request =
      run_capped("head -c 60000000 /dev/zero | sutomgrep assist --json", 48, 60);
  CHECK_THAT(request.json()["error"].get<std::string>(), says("64 KiB"));
}

TEST_CASE_METHOD(Shell, "text from outside stays text") {
  const std::string nasty = "\x1b]0;x\x07\u009b\xff";
  for (const std::string command :
       {"", "-p", "-g", "--game", "--dict", "-m", "--absent", "score a", "explain",
        "eval --game motus --dict lesson.txt --first A --tree no/", "--"}) {
    const Outcome outcome =
        run("sutomgrep " + command + (command.ends_with('/') || command == "--" ? "" : " ") +
            shell_quote(nasty));
    CAPTURE(command);
    CHECK(outcome.status == 2);
    CHECK(printable(outcome.err, U"\n") == outcome.err);
  }
  write(nasty, "salade\t" + nasty + "\n");
  const Outcome json = run("sutomgrep -H --json " + shell_quote(nasty));
  CHECK(json.json()["word"] == "SALADE");
  CHECK(printable(json.out, U"\n") == json.out);
  const std::string screen =
      Terminal(*this, "sutomgrep -H --color=never " + shell_quote(nasty)).read_until("\n");
  CHECK(printable(screen, U"\t\n") == screen);

  write("my list's", "salade\nsirops\n");
  CHECK(run("echo command | sutomgrep assist SALADE:200000 --dict \"my list's\" | grep ^sutomgrep "
            "| bash")
            .out == "sirops\n");
}

TEST_CASE_METHOD(Shell,
                 "a mapped file that is cut short during a search is an error, not a crash") {
  // The full pipe holds the search back until the file is cut.
  const auto result = run(
      "yes crane | head -c 6000000 > big; set -o pipefail; "
      "sutomgrep -p CRANE --threads 1 big | { head -c 1; truncate -s 0 big; cat; } > /dev/null");
  CHECK(result.status == 2);
  CHECK_THAT(result.err, says("cut short"));
}

TEST_CASE_METHOD(Shell, "only one thing reads standard input") {
  CHECK_THAT(run("sutomgrep suggest --weights - --exclude -").err,
             says("only one of --weights and --exclude"));
  CHECK(run("echo 'SIGNAL 🟥🟦🟦🟥🟡🟦' | sutomgrep --share - -m 1 --rank").out ==
        "séance\n");
}

}  // namespace sutomgrep::test
