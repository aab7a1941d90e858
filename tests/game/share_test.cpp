#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/shell.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {
namespace {

/// "wordle CRANE:00100 …"
std::string shared(std::string_view text, std::string_view guesses = "") {
  const SharedResult result = parse_shared_result(text, words_of(guesses));
  std::string read(result.game != nullptr ? result.game->name : "?");
  for (const Row& row : result.rows) read += ' ' + to_string(row);
  return read;
}

}  // namespace

TEST_CASE("shortcodes and round tiles are tiles") {
  CHECK(shared(":large_green_square::black_large_square::yellow_square:", "sac") == "? SAC:201");
  CHECK(shared(":grand_carré_rouge: :grand_carré_bleu: :grand_cercle_jaune:", "sac") ==
        "? SAC:201");
  CHECK(shared("🟢⚪\uFE0F🟡", "sac") == "? SAC:201");
  CHECK(clues_of("SAC::green_square::white_large_square::large_yellow_square:") ==
        clues_of("SAC:201"));
}

TEST_CASE("whatever a chat puts around the rows is passed over") {
  const std::string both = "wordle CRANE:00100 SHAFT:22222";
  CHECK(
      shared("Wordle 1,234 2/6\n⬛⬛🟨⬛⬛ ||`CRANE`||\n🟩🟩🟩🟩🟩 ||`shaft`||") ==
      both);
  const auto reads = [&](std::string_view text) { return shared(text, "crane shaft") == both; };
  CHECK(reads("> Wordle 1,234 2/6\n> \n> ⬛⬛🟨⬛⬛\n> 🟩🟩🟩🟩🟩"));
  CHECK(
      reads("player1: Wordle 1,234 2/6\n⬛⬛🟨⬛⬛ not a good start\n🟩🟩🟩🟩🟩 "
            "https://example.org/wordle"));
  CHECK(reads(
      "sutom_fan: Wordle 1 234 2/6 🟩\n⬛⬛🟨⬛⬛ close\n🟩🟩🟩🟩🟩 lucky!"));
  CHECK(reads(
      "[08:15] alice: Wordle 1,234 2/6\nalice: ⬛⬛🟨⬛⬛\nalice: 🟩🟩🟩🟩🟩"));
  CHECK(reads("Wordle 1,234 2/6  ⬛⬛🟨⬛⬛ 🟩🟩🟩🟩🟩"));
  CHECK(reads("Wordle 1,234 2/6⬛⬛🟨⬛⬛🟩🟩🟩🟩🟩"));
  CHECK(reads("Wordle 1,234 2/6\n⬛ ⬛ 🟨 ⬛ ⬛\n🟩 🟩 🟩 🟩 🟩"));
  CHECK(shared("Wordle 9 2/6 ⬛⬛🟨⬛⬛ CRANE 🟩🟩🟩🟩🟩 SHAFT") == both);
  CHECK(shared("Wordle 9 2/6 CRANE ⬛⬛🟨⬛⬛ SHAFT 🟩🟩🟩🟩🟩") == both);
  CHECK(shared("Wordle 9 2/6\n⬛⬛🟨⬛⬛ close\n🟩🟩🟩🟩🟩", "crane shaft") ==
        both);
  CHECK(shared("j'ai le mot !\n#SUTOM #9 1/6\n🟥🟦🟦🟥🟡🟦", "signal") ==
        "sutom SIGNAL:200210");
}

TEST_CASE_METHOD(Shell, "green tiles with no game come with a note, and a heading needs none") {
  const Outcome bare = run("sutomgrep SALET:⬛🟨🟩🟨⬛ -c");
  CHECK(bare.out == run("sutomgrep SALET:01210 -c").out);
  CHECK_THAT(bare.err, says("--game wordle"));
  CHECK(run("sutomgrep SALET:⬛🟨🟩🟨⬛ -c --game lemot").err.empty());
  const Outcome named = run("sutomgrep -c salet 'player1: Wordle 1,234 X/6 ⬛🟨🟩🟨⬛'");
  CHECK(named.out == run("sutomgrep SALET:01210 -c --game wordle").out);
  CHECK(named.err.empty());
}

}  // namespace sutomgrep::test
