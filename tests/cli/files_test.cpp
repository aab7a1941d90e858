#include "support/catch.hpp"
#include "support/shell.hpp"

namespace sutomgrep::test {

TEST_CASE_METHOD(Shell, "each flag that grep has too does what it does in grep") {
  write("a", "crane\nmoist\nsit-in\ncrane\r\ncrane");
  write("b", "moist\n");
  write("c", "crane\nlight\ncrane\nmoist\n");
  const auto both = [&](const std::string& before, const std::string& flags,
                        const std::string& after) {
    CAPTURE(before, flags, after);
    const Outcome ours = run(before + " sutomgrep -p CRANE " + flags + after);
    const Outcome greps = run(before + " grep -w crane " + flags + after);
    CHECK(ours.out == greps.out);
    CHECK(ours.status == greps.status);
    CHECK(ours.err.empty() == greps.err.empty());
  };
  for (const char* flags : {"",
                            "-c",
                            "--count -v",
                            "-vn",
                            "-q",
                            "--quiet",
                            "--silent",
                            "-l",
                            "-lv",
                            "-lc",
                            "-cq",
                            "-H",
                            "-h",
                            "-h -H",
                            "-H -h",
                            "-Hh -H",
                            "-Hc",
                            "-hl",
                            "-m1",
                            "-m -1",
                            "-m +1",
                            "--max-count=2 -v",
                            "-m0",
                            "-m0 -c",
                            "-m0 -l",
                            "-m1 -c",
                            "-m 99999999999999999999",
                            "-i",
                            "-s",
                            "--line-buffered -n",
                            "--colour=never",
                            "--color=NO",
                            "--color",
                            "--colour",
                            "--color=tty"}) {
    for (const char* files : {" c", " b", " b c", " no-file c", " - b <c"}) both("", flags, files);
  }
  for (const char* colors :
       {"ms=32", "mt=4:fn=1:ln=2:se=3", "ne", "sl=1", "ms=:sl=1", "rv:sl=1:cx=2", "fn=x"}) {
    for (const char* flags : {"", "-Hn", "-Hc", "-l", "-v"}) {
      both("GREP_COLORS='" + std::string(colors) + "'", flags, " --color=always c");
    }
  }
  both("{", "-m1", "; cat; } <c");
  both("{", "-m2 -c", "; cat; } <a");
  both("{ read -r;", "-m1 -v", "; cat; } <c");
  both("{ yes moist | head -n 99999; cat c; } >big; {", "-m1", "; cat; } <big");
  both("", "", " c b >>c; status=$?; cat c; exit $status");
  both("cp b d;", "-c", " d >>d; cat d");
}

TEST_CASE_METHOD(Shell, "a terminal with no TERM gets no colour") {
  const auto shown = [&](const std::string& term) {
    return Terminal(*this, "env -u NO_COLOR " + term + " sutomgrep -p CRANE lesson.txt")
        .read_until("\n");
  };
  CHECK(shown("-u TERM").find('\x1b') == std::string::npos);
  CHECK_THAT(shown("TERM=xterm"), says("\x1b[01;31m"));
}

TEST_CASE_METHOD(Shell, "an input is never the output") {
  const std::string list = read("lesson.txt");
  for (const char* command : {"--length 4-12 lesson.txt >> lesson.txt",
                              "< lesson.txt >> lesson.txt", "--exclude lesson.txt >> lesson.txt",
                              "suggest --game motus --dict lesson.txt >> lesson.txt",
                              "eval --game motus --dict lesson.txt --tree lesson.txt",
                              "eval --game motus --answers - --tree link < lesson.txt"}) {
    const Outcome outcome = run(std::string("ln -sf lesson.txt link; sutomgrep ") + command);
    CAPTURE(command);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says("also the output"));
    CHECK(read("lesson.txt") == list);
  }
}

TEST_CASE_METHOD(Shell, "a tree is written whole or not at all") {
  const std::string eval = "sutomgrep eval --game motus --dict lesson.txt --tree ";
  write("tree", "old\n");
  CHECK(run(eval + "tree >&-").status == 2);
  CHECK(run(eval + "tree --opener ZZZZZ").status == 2);
  CHECK(run("(trap '' XFSZ; ulimit -f 0; " + eval + "tree >/dev/null 2>&1)").status == 2);
  CHECK(
      run("timeout 0.2 sutomgrep eval --game wordle --tree new; ls -A | grep -e new -e sutomgrep-")
          .out.empty());
  CHECK(read("tree") == "old\n");

  CHECK(run("chmod 600 tree; ln -s tree link; " + eval +
            "link >/dev/null; stat -c %a tree; wc -l <tree; test -L link")
            .out == "600\n38\n");
  write("log", "earlier\n");
  CHECK(run(eval + "/dev/stdout >>log; " + eval + "/dev/fd/3 3>>log").status == 0);
  CHECK(run("head -n 1 log; grep -c ' VOILE$' log").out == "earlier\n2\n");
}

TEST_CASE_METHOD(Shell, "an empty pipe is no list, and a note says how to get the built-in one") {
  const Outcome outcome = run("true | sutomgrep SIGNAL:200210");
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, says("--dict fr"));
  CHECK(run("echo chat | sutomgrep SIGNAL:200210").err.empty());
}

TEST_CASE_METHOD(Shell, "long lists are ranked, loaded and refused in little memory") {
  REQUIRE(run("python3 -c \"import itertools as i, string as s\n"
              "words = i.islice(i.product(s.ascii_lowercase, repeat=5), 1_500_000)\n"
              "print(chr(10).join(map(''.join, words)))\" > big")
              .status == 0);
  CHECK(run_capped("sutomgrep --rank -m 2 --threads 1 big", 64, 60).out ==
        run("sutomgrep --rank big | head -n 2").out);
  CHECK_THAT(run_capped("sutomgrep suggest --game motus --dict big", 120, 60).err,
             says("250,000 words"));
  // Reading the list for each secret would take minutes.
  CHECK(run_capped(
            "head -n 2000 big | sed 's/^./z/' | sutomgrep solve --dict big 2>&1 | grep -c 'not in'",
            120, 20)
            .out == "2000\n");
}

}  // namespace sutomgrep::test
