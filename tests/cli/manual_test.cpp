#include <filesystem>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace sutomgrep::test {
namespace {

struct Example {
  std::string command;
  std::string output;
};

/// In a console block, a command follows "$ ", goes on after "> ", and has its output below.
std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  std::istringstream lines(page);
  std::string block;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      block = block.empty() ? line : "";
    } else if (block != "```console") {
      // An example anywhere else would go untested.
      CHECK_FALSE((block == "```sh" && line.starts_with("sutomgrep")));
    } else if (line.starts_with("$ ") && !line.starts_with("$  ")) {
      examples.push_back({line.substr(2), ""});
    } else if (line.starts_with('>') && examples.back().output.empty()) {
      examples.back().command += '\n' + line.substr(std::min<std::size_t>(2, line.size()));
    } else {
      examples.back().output += line + '\n';
    }
  }
  return examples;
}

/// Returns how many examples the page has.
std::size_t check_examples(const std::filesystem::path& page) {
  const Shell shell;
  shell.write("french.txt", read_file(SUTOMGREP_SOURCE "/dicts/french.txt"));
  const std::vector<Example> examples = examples_in(read_file(page));
  for (const auto& [command, output] : examples) {
    CAPTURE(page.filename(), command);
    CHECK(shell.run("{\n" + command + "\n} 2>&1 | sed 's/ *$//'").out == output);
  }
  return examples.size();
}

}  // namespace

TEST_CASE("every example in the manual prints what it shows") {
  std::size_t count = check_examples(SUTOMGREP_SOURCE "/README.md");
  for (const auto& file : std::filesystem::directory_iterator(SUTOMGREP_SOURCE "/docs")) {
    if (file.path().extension() == ".md") count += check_examples(file.path());
  }
  CHECK(count > 20);
}

TEST_CASE_METHOD(Shell, "the library's page shows programs that are built, and what they print") {
  const std::string page = read_file(SUTOMGREP_SOURCE "/docs/library.md");
  for (const std::string example : {"game", "puzzles"}) {
    const std::string source = read_file(SUTOMGREP_SOURCE "/tests/consumer/" + example + ".cpp");
    const std::string printed = run(SUTOMGREP_EMULATOR " '" SUTOMGREP_EXAMPLES + example + "'").out;
    CHECK_THAT(page, says("```cpp\n" + source + "```\n\n```text\n" + printed + "```"));
  }
}

}  // namespace sutomgrep::test
