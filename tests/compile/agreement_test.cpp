#include <re2/re2.h>
#include <map>
#include <set>

#include "compile/compile.hpp"
#include "fuzz/targets.hpp"
#include "game/referee.hpp"
#include "support/catch.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {
namespace {

Words selected_by(const std::string& regex, const Words& words) {
  RE2::Options options;
  options.set_case_sensitive(false);
  const RE2 compiled(regex, options);
  Words selected;
  for (const std::string& word : words) {
    if (RE2::PartialMatch(word, compiled)) selected.push_back(word);
  }
  return selected;
}

Words searched(const Clues& clues, const std::string& list) {
  Words found;
  search(clues, ListSource::text(list),
         [&](const Match& match) { return !found.emplace_back(match.line).empty(); });
  return found;
}

/// Tries every row of the guesses with these initials against every word over A, B and C.
Words rows_in_dispute(std::size_t length, std::string_view initials) {
  Words faults;
  const Words words = all_strings(length, "ABC");
  const Words wider = all_strings(length, "ABCD");
  const std::string list = one_a_line(words);
  for (const Word& guess : words) {
    if (initials.find(guess[0]) == std::string_view::npos) continue;
    std::map<std::string, Words> giving;
    for (const Word& word : words) giving[to_string(score(word, guess))].push_back(word);
    // One letter outside the guess is enough to give any row that can be given.
    std::set<std::string> possible;
    for (const Word& word : wider) possible.insert(to_string(score(word, guess)));

    for (const std::string& marks : all_strings(length, "012")) {
      const Clues clues{Clue::row({guess, parse_marks(marks)})};
      const bool agrees =
          possible.contains(marks)
              ? searched(clues, list) == giving[marks] &&
                    selected_by(to_regex(clues, {.ascii = true}), words) == giving[marks]
              : !try_compile(clues);
      if (!agrees) faults.push_back(to_string(clues[0]));
    }
  }
  return faults;
}

}  // namespace

TEST_CASE("scorer, search and regex agree on every row up to four letters") {
  const std::size_t length = GENERATE(1, 2, 3, 4);
  const Words disputed = rows_in_dispute(length, "ABC");
  CAPTURE(disputed);
  CHECK(disputed.empty());
}

TEST_CASE("scorer, search and regex agree on every row of five letters") {
  const std::string initial = GENERATE("A", "B", "C");
  const Words disputed = rows_in_dispute(5, initial);
  CAPTURE(disputed);
  CHECK(disputed.empty());
}

TEST_CASE("scorer, search and regex agree on games of real words") {
  std::mt19937 random(1);
  const Lexicon french(Language::french);
  for (int game = 0; game < 25; ++game) {
    const std::vector<Entry> board = french.words(6 + game % 5, random_word(random, 1, "GHJNOUV"));
    const Clues clues = random_rows(random, pick(random, board).word, board, 1 + game % 3);
    Words spellings;
    Words expected;
    for (const Entry& entry : board) {
      if (entry.spelling.find("œ") != std::string::npos ||
          entry.spelling.find("æ") != std::string::npos) {
        continue;
      }
      spellings.push_back(entry.spelling);
      if (obeys_all(entry.word, clues)) expected.push_back(entry.spelling);
    }
    CAPTURE(game);
    CHECK(search_every_way(clues, one_a_line(spellings)) == expected);
    CHECK(selected_by(to_regex(clues), spellings) == expected);
  }
}

TEST_CASE("matcher, regex and referee agree on any mix of clues") {
  std::mt19937 random(2);
  for (int round = 0; round < 1500; ++round) {
    std::string choices;
    while (choices.size() < 300) choices += static_cast<char>(random());
    CAPTURE(round);
    REQUIRE_NOTHROW(fuzz::compiler(choices));
  }
}

TEST_CASE("the secret survives its own filter in every game of a small list") {
  const std::string list = one_a_line(lesson_words());
  for (const Word& secret : lesson_words()) {
    for (const Word& guess : lesson_words()) {
      REQUIRE(std::ranges::count(searched({Clue::row({guess, score(secret, guess)})}, list),
                                 secret) == 1);
    }
  }
}

}  // namespace sutomgrep::test
