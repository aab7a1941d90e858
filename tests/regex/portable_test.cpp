
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/shell.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {

TEST_CASE("grep and Python select with the regex what the search selects") {
  const Shell shell;
  shell.write("select.py",
              "import re, sys\nfor line in open('words', encoding='utf-8'):\n"
              "    if re.search(sys.argv[1], line[:-1], re.I): print(line, end='')\n");
  REQUIRE(shell
              .run("sutomgrep --length 5-7 --first S | grep -v '[œæ]' >words\n"
                   "printf '%s\\n' sit-in \"s'agir\" s4ance SÉANCE Señora '' 'sa nce' >>words")
              .status == 0);
  for (const std::string clues :
       {"SIGNAL:200210", "SEASE:21110", "SATIRES:2111010", "-p S..N.. --absent IGL",
        "--present EE --absent EA", "--length 5-7 --present CU", "--rack SAEINR --length 6"}) {
    CAPTURE(clues);
    const std::string expected = shell.run("sutomgrep words " + clues).out;
    REQUIRE_FALSE(expected.empty());
    for (const std::string engine :
         {"grep -iE words -e", "grep -iP words -e", "python3 select.py"}) {
      const std::string regex = " \"$(sutomgrep regex " + clues;
      CAPTURE(engine);
      CHECK(shell.run(engine + regex + ")\"").out == expected);
      if (!engine.starts_with("grep -iE")) {
        CHECK(shell.run(engine + regex + " --flavor pcre)\"").out == expected);
      }
    }
  }
}

TEST_CASE("the plain regex has only the syntax common to all engines") {
  const std::string regex = to_regex(clues_of("SATIRES:2111010"), {.ascii = true});
  CHECK(regex.find_first_not_of("^$[]()|{},-0123456789abcdefghijklmnopqrstuvwxyz") ==
        std::string::npos);
  CHECK(to_regex(clues_of("-p S..N.. --absent IGL"), {.ascii = true}) ==
        "^s[a-fhjkm-z]{2}n[a-fhjkm-z]{2}$");
}

TEST_CASE("the regex spells out the rare accents of the list in use") {
  const Shell shell;
  shell.write("names", "Dvořák\n");
  CHECK(shell.run("grep -iE \"$(sutomgrep regex -p D..... --dict names)\" names").out ==
        "Dvořák\n");
  const std::string built_in = read_file(SUTOMGREP_SOURCE "/dicts/french.txt") +
                               read_file(SUTOMGREP_SOURCE "/dicts/english.txt");
  CHECK(to_regex({}, {.more_accents = built_in}) == to_regex({}));
}

TEST_CASE("a regex that cannot be written is refused with the way out") {
  const Clues clues = clues_of("--length 20 --present ABCDEFGHIJKL");
  CHECK_THAT(REFUSAL(to_regex(clues)), says("--flavor pcre"));
  CHECK(to_regex(clues, {.flavor = Flavor::pcre}).size() < 400);
  CHECK_THROWS_WITH(to_regex(clues_of("--rack AEINRS?")), says("blank"));
}

TEST_CASE("the link holds the regex, and words that fit and do not") {
  const Shell shell;
  shell.write("check.py",
              "import re, sys, urllib.parse as u\n"
              "q = u.parse_qs(u.urlparse(sys.argv[1]).query)\n"
              "words = q['testString'][0].split()\n"
              "print(q['flags'][0], q['flavor'][0], q['regex'][0], len(words), len(set(words)),\n"
              "      {bool(re.search(q['regex'][0], w)) for w in words})\n");
  const std::string command = "sutomgrep regex -p S..N.. --present A --absent IGL --url";
  CHECK(shell.run("python3 check.py \"$(" + command + ")\"").out ==
        "gmiu pcre2 ^(?=.*[aâ])(?!.*[gil])s..n..$ 16 16 {False, True}\n");
  const nlohmann::json answer = shell.run(command + " --json").json();
  CHECK(answer["flavor"] == "plain");
  CHECK(answer["regex"] == to_regex(clues_of("-p S..N.. --present A --absent IGL")));
  CHECK(answer["url"].get<std::string>() + '\n' == shell.run(command).out);
}

TEST_CASE("the plain regex has no range, since ranges follow the locale") {
  CHECK(to_regex(clues_of("--length 4 --absent AE")).find('-') == std::string::npos);
}

TEST_CASE_METHOD(Shell, "a capital with no lower case of its own is spelled out") {
  write("words", "İslak\n");
  for (const std::string flavor : {"plain", "pcre", "short"}) {
    CHECK(
        run("grep -iP \"$(sutomgrep regex --first I --dict words --flavor " + flavor + ")\" words")
            .out == "İslak\n");
  }
}

TEST_CASE_METHOD(Shell, "many copies of a letter leave a backtracking engine one way to go") {
  write("words", std::string(29, 'a') + "bbb\n" + std::string(32, 'a') + '\n');
  for (const std::string flavor : {"pcre", "short"}) {
    const Outcome outcome = run("grep -ciP \"$(sutomgrep regex --length 32 --dict words --flavor " +
                                flavor + " --present " + std::string(30, 'A') + ")\" words");
    CHECK(outcome.out + outcome.err == "1\n");
  }
}

TEST_CASE_METHOD(Shell, "a large plain regex works in grep, or comes with a note") {
  write("words", "panoramise\ncontinuera\nnée\n");
  for (const std::string clues :
       {"PAUMOIERAS:2200011011", "CENTRALISE:2111110000", "--present EE"}) {
    CAPTURE(clues);
    const Outcome regex = run("sutomgrep regex " + clues + " >regex");
    CHECK(regex.status == 0);
    CHECK_THAT(regex.err, says("--flavor pipe"));
    if (run("grep -iPf regex words").status == 2) CHECK_THAT(regex.err, says("grep -P"));
  }
  CHECK(run("sutomgrep regex SIGNAL:200210").err.empty());
}

}  // namespace sutomgrep::test
