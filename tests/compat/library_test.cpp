// A program written against the headers of release 1.0.0, with the results that it had there. It
// fills structs by position too, as such a program may. Add to it, and change nothing in it.
#include <sutomgrep/sutomgrep.hpp>

#include "support/catch.hpp"

namespace sutomgrep::test {
namespace {

constexpr std::string_view weighed_list = "sable 5\nsalle 3\ntable 2\nfâble 1\ncarte 1\n";

}  // namespace

TEST_CASE("release 1.0.0: words, marks, games and clues") {
  CHECK(fold("sœurs") == "SOEURS");
  CHECK_THROWS_AS(parse_word("sit-in"), Error);
  const Row row{"RARES", score("PARIS", "RARES")};
  CHECK(to_string(row) == "RARES:02202");
  CHECK(row.marks == Marks{Mark::absent, Mark::placed, Mark::placed, Mark::absent, Mark::placed});
  CHECK_FALSE(row.wins());

  const Game own{"own", "Own", Language::english, 4, 6, true, "X", {"a", "m", "p"}};
  CHECK(own.draw(parse_marks("012")) == "amp");
  CHECK_FALSE(own.has_board(5, 'X'));
  CHECK(share_text(own, {&row, 1}, true) == "Own X/6*\n\nappap\n");
  CHECK(games().front().name == find_game("sutom").name);
  CHECK(hard_mode_objection({&row, 1}, "TABLE") == "R must stay 3rd");
  CHECK((max_tries == 6 && max_word_length == 32 && max_clues == 100));

  const std::vector<std::string> guesses{"rares"};
  CHECK(parse_shared_result("⬛🟩🟩⬛🟩", guesses).rows.at(0) == row);
  CHECK(rows_of(parse_rows(std::vector<std::string>{"rares:02202"})).at(0) == row);
  const Clue rack = Clue::rack("ab?");
  CHECK((rack.kind() == Clue::Kind::rack && rack.letters() == std::string{'A', 'B', Clue::open}));
  CHECK(to_string(Clue::length("6-9")) == "--length 6-9");
}

TEST_CASE("release 1.0.0: matching, searching and the regex") {
  const Clues clues{Clue::pattern(".A..E"), Clue::present("B"), Clue::absent("T"),
                    Clue::misplaced("L....")};
  const Matcher matcher(clues);
  CHECK(matcher.fits("SABLE"));
  CHECK(matcher.pattern() == "^[A-KM-SU-Z]A[A-SU-Z]{2}E$");
  CHECK(matcher.count_checks() == std::vector<std::string>{"B >= 1", "L >= 1"});
  CHECK_THROWS_AS(Matcher({Clue::first("A"), Clue::first("B")}), Contradiction);
  CHECK(to_regex(clues, {Flavor::pcre, true, ""}) == "^(?=.*b)(?=.*l)[a-km-su-z]a[a-su-z]{2}e$");
  CHECK(regex101_url("a", std::vector<std::string>{"b"})
            .starts_with("https://regex101.com/?regex=a&testString=b"));

  std::string found;
  const MatchSink sink = [&](const Match& match) {
    const auto& [line, spelling, word, line_number, weight] = match;
    found += std::string(word) + std::to_string(line_number) + (weight == 5 ? "!" : "");
    return true;
  };
  const SearchOptions options{ListOptions{false, "", false, nullptr}, false, true, true, true, 1};
  CHECK(search(clues, ListSource::text(weighed_list), sink, options) == 2);
  CHECK(found == "SABLE1!FABLE4");
}

TEST_CASE("release 1.0.0: solving and coaching") {
  Setup setup(find_game("motus"));
  setup.answers = setup.guesses = Lexicon(ListSource::text(weighed_list));
  CHECK(setup.answers.words(5, "F").at(0).spelling == "fâble");
  CHECK(Lexicon(Language::english).contains("CRANE"));
  CHECK(boards(setup.game, board_of(setup.game, "TABLE")).size() == 1);

  const Position position = position_after(setup, {});
  const SolveOptions optimal{Strategy::optimal, std::nullopt, 1,
                             std::nullopt,      nullptr,      [](const Progress&) {}};
  const Advice advice = suggest(position, 1, optimal);
  CHECK((advice.proven && advice.suggestions.at(0).word == "SABLE"));
  CHECK(advice.suggestions.at(0).expected_tries.value_or(0) == Approx(20.0 / 12));
  CHECK(suggest_worst(position, 1, {Strategy::entropy}).suggestions.at(0).groups == 3);
  CHECK(evaluate(position, optimal).games.at(1) == std::vector<Word>{"SABLE", "SALLE"});
  const Position by_hand{{Entry{"AB", "ab", 1}, Entry{"CB", "cb", 2}}, {"AC"}, {}, false};
  CHECK(solve(by_hand, std::vector<Word>{"AB"}).at(0).size() == 2);

  const Clues slip{Clue::row("TABLE:02220")};
  CHECK(candidates(setup, slip).empty());
  CHECK(diagnose(setup, slip).repairs.at(0).applied_to(slip) == Clues{Clue::row("TABLE:02222")});
  CHECK(objections("sable", slip).at(0) == "TABLE showed that the word has no E");
  CHECK(known_facts(slip).at(0) == "the word has 5 letters");
  const std::vector<Grade> grades =
      review(setup, rows_of({Clue::row("CARTE:02002"), Clue::row("SABLE:22222")}));
  CHECK((grades.at(0).words_after == 3 && grades.at(0).best.word == "SABLE"));
  CHECK(grades.at(0).tries_lost == Approx(7.0 / 12));
}

}  // namespace sutomgrep::test
