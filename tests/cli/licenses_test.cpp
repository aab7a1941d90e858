#include "support/catch.hpp"
#include "support/shell.hpp"

namespace sutomgrep::test {

TEST_CASE_METHOD(Shell, "the licences have our notice and the lists', and name each library") {
  const Outcome outcome = run("sutomgrep --licenses");
  REQUIRE(outcome.status == 0);
  for (const std::string file : {"/LICENSE", "/dicts/README.md", "/dicts/MPL-2.0.txt"}) {
    CAPTURE(file);
    CHECK(outcome.out.find(read_file(SUTOMGREP_SOURCE + file)) != std::string::npos);
  }
  for (const char* library :
       {"RE2", "utf8proc", "fmt", "nlohmann-json", "SIMDe", "CLI11", "toml++", "libedit"}) {
    CAPTURE(library);
    CHECK(outcome.out.find(library) != std::string::npos);
  }
}

TEST_CASE_METHOD(Shell, "the licences are no setting, and broken settings do not stop them") {
  const Outcome outcome =
      run("mkdir -p .config/sutomgrep; echo 'licenses = true' >.config/sutomgrep/config.toml\n"
          "sutomgrep -p SEANC.; echo $?; sutomgrep --licenses >all; echo $?; head -c 9 all");
  CHECK(outcome.out == "2\n0\nsutomgrep");
}

}  // namespace sutomgrep::test
