#include <filesystem>
#include <map>
#include <set>

#include "support/catch.hpp"
#include "support/shell.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {
namespace {

using Folders = std::set<std::string>;

/// From the table of docs/architecture.md, which has the arrows of its diagram in the third column.
std::map<std::string, Folders> documented_arrows() {
  std::map<std::string, Folders> arrows;
  std::istringstream page(read_file(SUTOMGREP_SOURCE "/docs/architecture.md"));
  for (std::string line; std::getline(page, line);) {
    std::erase_if(line, [](char c) { return c == '`' || c == ','; });
    std::istringstream row(line);
    Words cells;
    for (std::string cell; std::getline(row, cell, '|');) cells.push_back(cell);
    if (cells.size() != 5) continue;
    const std::string folder = words_of(cells[1]).at(0);
    if (!std::filesystem::is_directory(SUTOMGREP_SOURCE "/src/" + folder)) continue;
    const Words below = words_of(cells[3]);
    arrows[folder] = {below.begin(), below.end()};
  }
  return arrows;
}

void add_reachable(const std::map<std::string, Folders>& arrows, const std::string& from,
                   Folders& reached) {
  for (const std::string& next : arrows.at(from)) {
    if (reached.insert(next).second) add_reachable(arrows, next, reached);
  }
}

}  // namespace

TEST_CASE_METHOD(Shell, "each folder uses only what the architecture page says") {
  const auto arrows = documented_arrows();
  REQUIRE(arrows.size() == 12);
  // A public header belongs to the folder that implements it.
  const std::map<std::string, std::string> home{
      {"frame", "game"},    {"clue", "game"},     {"coach", "coach"},     {"error", "text"},
      {"game", "game"},     {"language", "text"}, {"lexicon", "lexicon"}, {"list", "list"},
      {"marks", "game"},    {"matcher", "scan"},  {"ranking", "scan"},    {"regex", "regex"},
      {"search", "scan"},   {"session", "coach"}, {"solve", "solve"},     {"tally", "coach"},
      {"word", "text"},     {"alphabet", "text"}, {"former", "game"},     {"moves", "game"},
      {"messages", "text"}, {"note", "text"},     {"details", "scan"},    {"anagram", "anagram"}};
  for (const auto& [folder, below] : arrows) {
    Folders allowed;
    add_reachable(arrows, folder, allowed);
    Folders used;
    std::string files = "src/" + folder;
    for (const auto& [header, its_folder] : home) {
      if (its_folder == folder) files += " include/sutomgrep/" + header + ".hpp";
    }
    const std::string headers =
        run("cd '" SUTOMGREP_SOURCE "'; grep -rhoP '#include \"\\K[a-z_/]+' " + files).out;
    for (const std::string& header : words_of(headers)) {
      const std::string top = header.substr(0, header.find('/'));
      used.insert(top == "sutomgrep" ? home.at(header.substr(top.size() + 1)) : top);
    }
    used.erase(folder);
    CAPTURE(folder, used, allowed);
    CHECK(std::ranges::includes(allowed, used));
    CHECK(std::ranges::includes(used, below));
  }
}

TEST_CASE_METHOD(Shell, "only the file of former names uses them") {
  CHECK(run("cd '" SUTOMGREP_SOURCE "'; grep -rlE 'WideRow|_across|board_of.game| Board[(&]' src")
            .out == "src/coach/former.cpp\n");
}

TEST_CASE_METHOD(Shell, "the library page shows the program that is built, and what it prints") {
  const std::string page = read_file(SUTOMGREP_SOURCE "/docs/library.md");
  CHECK_THAT(page,
             says("```cpp\n" + read_file(SUTOMGREP_SOURCE "/tests/consumer/main.cpp") + "```"));
  CHECK_THAT(page,
             says("```text\n" + run(SUTOMGREP_EMULATOR " '" SUTOMGREP_EXAMPLE "'").out + "```"));
}

}  // namespace sutomgrep::test
