
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace sutomgrep::test {
namespace {

struct TwoFiles : Shell {
  TwoFiles() {
    write("a", "séance\nsalade\nSéance\nscanne\n");
    write("b", "chat\n");
  }
  [[nodiscard]] std::string prints(const std::string& arguments) const {
    return run("sutomgrep SIGNAL:200210 " + arguments).out;
  }
};

}  // namespace

TEST_CASE_METHOD(TwoFiles, "the search follows grep's conventions") {
  CHECK(prints("a") == "séance\nSéance\nscanne\n");
  CHECK(prints("-c b a") == "b:0\na:3\n");
  CHECK(prints("-vn a") == "2:salade\n");
  CHECK(prints("-m1 a a") == "a:séance\na:séance\n");
  CHECK(prints("-him 1 a b") == "séance\n");
  CHECK(prints("-Hnm1 <a") == "(standard input):1:séance\n");
  CHECK(prints("-l a b - <a") == "a\n(standard input)\n");
  CHECK(prints("-c -m2 a") == "2\n");
  CHECK(prints("-q a").empty());
  CHECK(prints("-m1 --color=always a") == "\x1b[01;31mséance\x1b[m\n");
  CHECK(prints("-m1 --color a") == "séance\n");
  write("-v", "scanne\n");
  write("[a,b]", "scanna\n");
  CHECK(prints("-h '[a,b]' -- -v") == "scanna\nscanne\n");
}

TEST_CASE_METHOD(TwoFiles, "the exit status says whether something fits") {
  CHECK(run("sutomgrep SIGNAL:200210 a").status == 0);
  const Outcome nothing = run("sutomgrep SIGNAL:200210 b");
  CHECK(nothing.status == 1);
  CHECK(nothing.err.empty());
  CHECK(run("sutomgrep -m0 a").status == 1);
  CHECK(run("sutomgrep RIGOR:12222 a").status == 2);

  const Outcome missing = run("sutomgrep SIGNAL:200210 -c no/file . a");
  CHECK(missing.status == 2);
  CHECK(missing.out == "a:3\n");
  CHECK_THAT(missing.err, says("no/file: No such file") && says(".: Is a directory"));
  CHECK(run("sutomgrep -s no/file a").err.empty());
  CHECK(run("sutomgrep -q no/file a").status == 0);
}

TEST_CASE_METHOD(TwoFiles, "input is the files, else --dict, else a pipe, else the built-in list") {
  CHECK(run("sutomgrep -c b --dict a <a").out == "1\n");
  CHECK(run("sutomgrep -c --dict a <b").out == "4\n");
  CHECK(run("cat b | sutomgrep -c").out == "1\n");
  CHECK(run("sutomgrep -p COLOUR --dict en <b").out == "colour\n");
  CHECK(run("sutomgrep -p KAYAK").out == "kayak\n");
  CHECK(run("sutomgrep -p COLOUR --game wordle").out == "colour\n");
}

TEST_CASE_METHOD(TwoFiles, "words are normalized, ranked and written as JSON") {
  CHECK(prints("--normalize a") == "SEANCE\nSCANNE\n");
  CHECK(prints("STANDS:202200 --rank -m1") == "séance\n");
  CHECK(prints("STANDS:202200 --normalize -c") == "4\n");
  write("table", "séance;3\nscanne;2\nscanné;2\n");
  CHECK(prints("--rank --normalize table") == "SCANNE\nSEANCE\n");
  CHECK(prints("--json -nHm1 a") ==
        R"({"word":"SEANCE","line":"séance","file":"a","line_number":1})"
        "\n");
}

TEST_CASE_METHOD(Shell, "a full disk is an error, and a closed pipe is not") {
  const Outcome full = run("sutomgrep -s SIGNAL:200210 >/dev/full");
  CHECK(full.status == 2);
  CHECK_THAT(full.err, says("No space left"));
  for (const std::string trap : {"", "trap '' PIPE; "}) {
    const Outcome closed = run(trap + "sutomgrep --length 8 | head -n 1");
    CHECK(closed.out.size() > 8);
    CHECK(closed.err.empty());
  }
}

TEST_CASE_METHOD(Shell, "a line-buffered search answers before its input ends") {
  CHECK(run("coproc sutomgrep --line-buffered -p S.....; echo séance >&${COPROC[1]}\n"
            "read -t 200 -r word <&${COPROC[0]}; echo $word")
            .out == "séance\n");
}

TEST_CASE_METHOD(Shell, "a mistyped command line gets a hint") {
  CHECK_THAT(run("sutomgrep --patern S").err, says("did you mean --pattern?"));
  CHECK_THAT(run("sutomgrep sugest").err, says("did you mean the command suggest?"));
  CHECK_THAT(run("sutomgrep --top 3").err, says("does not apply"));
  CHECK_THAT(run("sutomgrep --absent").err, says("needs a value"));
  CHECK_THAT(run("sutomgrep --game scrabble").err, says("quordle or octordle"));
  CHECK(run("sutomgrep -m x").status == 2);
  CHECK(run("sutomgrep -p KAYAK --absent '' --present=").out == "kayak\n");
}

TEST_CASE_METHOD(Shell, "a shared result is taken as clues") {
  write("shared",
        "#SUTOM #425 "
        "3/6\n\n🟥🟦🟦🟥🟡🟦\n🟥🟦🟥🟥🟦🟦\n🟥🟥🟥🟥🟥🟥\n");
  for (const std::string shared :
       {"\"$(cat shared)\"", "--share shared", "--share - <shared --dict fr"}) {
    CHECK(run("sutomgrep --normalize -c signal stands " + shared).out == "4\n");
    CHECK_THAT(run("sutomgrep review signal stands séance " + shared).out, says("#SUTOM 3/6"));
    CHECK_THAT(run("sutomgrep review séance signal stands " + shared).out, says("#SUTOM 3/6"));
  }
}

TEST_CASE_METHOD(Shell, "on a terminal, an empty search offers repairs") {
  Terminal terminal(*this, "sutomgrep SIGNAL:200210 STANDS:200200");
  CHECK_THAT(terminal.read_until("SEANCE"), says("STANDS:202200"));
  CHECK(run("sutomgrep SIGNAL:200210 STANDS:200200").err.find("STANDS:202200") ==
        std::string::npos);

  write("Sxyzzy", "");
  CHECK_THAT(Terminal(*this, "sutomgrep --pattern S?????").read_until("dots"), says("the shell"));
}

}  // namespace sutomgrep::test
