// The regex in the hands of other programs.
#include "support/catch.hpp"
#include "support/shell.hpp"
#include "sutomgrep/regex.hpp"

namespace sutomgrep::test {

TEST_CASE_METHOD(Shell, "regex leaves its input unread, and tells a person how to have it read") {
  const auto screen = [&](const std::string& command) {
    return Terminal(*this, "sh -c '" + command + "; echo finished'").read_until("finished");
  };
  const std::string asking = "sutomgrep regex -p TAB.. ";
  CHECK_THAT(screen(asking + "--flavor short < lesson.txt"), says("add --dict -"));
  CHECK_THAT(screen("cat lesson.txt | " + asking + "--url"), says("add --dict -"));
  CHECK_THAT(screen(asking + "--flavor pipe --dict - < lesson.txt"), !says("add --dict -"));
  CHECK_THAT(screen(asking + "--flavor plain < lesson.txt"), !says("add --dict -"));
  CHECK_THAT(screen(asking + "--flavor short"), !says("add --dict -"));

  const Outcome script = run("{ " + asking + "--flavor short >regex; cat; } < lesson.txt");
  CHECK(script.out == read("lesson.txt"));
  CHECK(script.err.empty());
}

TEST_CASE_METHOD(Shell, "the manual's lines for vim work when the regex comes with a note") {
  write("words", "séance\nsalade\n");
  const Outcome outcome = run(
      "mkdir -p .config/sutomgrep; echo 'alphabet = \"aceghilns\"' >.config/sutomgrep/config.toml\n"
      "sutomgrep regex SIGNAL:200210 >regex\n"
      "sed -n '/^```vim/,/^```$/{/^:/p}' '" SUTOMGREP_SOURCE
      "/docs/regex.md' |\n"
      "  vim -u NONE -i NONE -N -es words");
  REQUIRE_THAT(outcome.err, says("sutomgrep: the alphabet"));
  CHECK(outcome.out == "séance\n");
}

TEST_CASE_METHOD(Shell, "the pipeline, which the manual gives for macOS, needs no grep -P") {
  CHECK_THAT(run("grep macOS '" SUTOMGREP_SOURCE "/docs/regex.md'").out, says("`pipe`"));
  write("words", "séance\nsalade\n");
  CHECK(run("grep() { [[ $1 != -*P* ]] && command grep \"$@\"; }\n"
            "eval \"$(sutomgrep regex SIGNAL:200210 --match 'c.$' --flavor pipe)\" <words")
            .out == "séance\n");
}

TEST_CASE_METHOD(Shell, "a link to regex101 has each slash escaped once") {
  CHECK_THAT(regex101_url(R"(a/b\/c\\/)", {}), says("regex=a%5C%2Fb%5C%2Fc%5C%5C%5C%2F&"));
  CHECK_THAT(run("mkdir lists; echo séance >lists/used.txt\n"
                 "sutomgrep regex SIGNAL:200210 --url --explain --exclude lists/used.txt")
                 .out,
             says("lists%5C%2Fused.txt"));
}

}  // namespace sutomgrep::test
