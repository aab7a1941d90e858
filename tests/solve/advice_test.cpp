#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/shell.hpp"
#include "support/words.hpp"
#include "text/folding.hpp"

namespace sutomgrep::test {
namespace {

/// SALADE, SBLADE and so on: each guess rules out only itself.
Position family_of(std::size_t words, std::size_t tries) {
  Words family;
  for (const char letter : Alphabet().name().substr(0, words)) {
    family.push_back(fmt::format("S{}LADE", static_cast<char>(letter - 'a' + 'A')));
  }
  Position position = position_of(family);
  position.tries = tries;
  return position;
}

double sum_of(const std::vector<Grade>& grades) {
  double tries = grades.at(0).best.expected_tries.value_or(0);
  for (const Grade& grade : grades) tries += grade.tries_lost - grade.luck;
  return tries;
}

std::vector<Row> game_of(const Word& secret, std::string_view guesses) {
  std::vector<Row> rows;
  for (const Word& guess : words_of(guesses)) rows.push_back({guess, score(secret, guess)});
  return rows;
}

/// Its words end in IGHT, but for a few probes.
Setup trap_setup() {
  Setup setup(find_game("wordle"));
  setup.answers = setup.guesses = Lexicon(ListSource::text(
      "eight 9\nfight 5\nlight 7\nmight 8\nnight 8\nright 9\nsight 4\ntight 3\nwight 1\n"
      "crane 2\nmound 2\nfilms 1\ntawse 1\nrents 1\n"));
  return setup;
}

}  // namespace

TEST_CASE_METHOD(Shell, "on the last try, the advice is the likeliest candidate") {
  const std::string rows =
      "fight:02222 light:02222 might:02222 night:02222 right:02222 --game wordle";
  const std::string likeliest = run("sutomgrep --rank -m 1 --normalize " + rows).out;
  for (const std::string strategy : {"best", "optimal"}) {
    const auto advice = run("sutomgrep suggest --json --strategy " + strategy + ' ' + rows).json();
    const auto& first = advice["suggestions"][0];
    CHECK(advice["tries_left"] == 1);
    CHECK(first["word"].get<std::string>() + '\n' == likeliest);
    CHECK(first["expected_tries"] == 1);
    CHECK(first["loss_chance"].get<double>() == Approx(1 - first["win_chance"].get<double>()));
  }
}

TEST_CASE("words that differ in one place are ranked within the budget, with any number of tries") {
  const std::size_t tries = GENERATE(1, 6, 30);
  for (const Strategy strategy : {Strategy::best, Strategy::optimal}) {
    const Suggestion first =
        suggest(family_of(26, tries), 1, {.strategy = strategy}).suggestions.at(0);
    CHECK(first.loss_chance.value_or(1) <= 1 - std::min(1.0, double(tries) / 26) + 1e-9);
  }
}

TEST_CASE("an obscure guess gives way to a familiar one that plays about as well") {
  Position position = position_after(Setup(find_game("wordle")), clues_of("CRANE:00120"));
  position.obscure.clear();
  const Word best = suggest(position, 1).suggestions[0].word;
  position.obscure = {best};
  CHECK(suggest(position, 1).suggestions[0].word != best);
  CHECK(suggest(position, 1, {.strategy = Strategy::entropy}).suggestions[0].bits ==
        suggest(position_after(Setup(find_game("wordle")), clues_of("CRANE:00120")), 1,
                {.strategy = Strategy::entropy})
            .suggestions[0]
            .bits);
}

TEST_CASE("no guess ranks above a familiar one that is quicker and no likelier to lose") {
  Setup setup(find_game("wordle"));
  setup.hard = true;
  for (const std::string row : {"CRANE:00120", "BILLS:02222", "SALET:10200"}) {
    const Position position = position_after(setup, clues_of(row));
    const std::vector<Suggestion> ranking = suggest(position, 10).suggestions;
    for (std::size_t below = 1; below < ranking.size(); ++below) {
      if (std::ranges::count(position.obscure, ranking[below].word) > 0) continue;
      CAPTURE(row, ranking[below].word);
      CHECK((ranking[below].expected_tries >= ranking[below - 1].expected_tries ||
             ranking[below].loss_chance > ranking[below - 1].loss_chance));
    }
  }
}

TEST_CASE("a review calls no gamble the best guess, and its sum holds won or lost") {
  const Strategy strategy = GENERATE(Strategy::best, Strategy::optimal);
  const auto grades = [&](const Word& secret, std::string_view guesses) {
    return review(trap_setup(), game_of(secret, guesses), {.strategy = strategy});
  };
  const std::vector<Grade> won = grades("EIGHT", "FIGHT LIGHT MIGHT NIGHT RIGHT EIGHT");
  CHECK(won.back().best.word == "EIGHT");
  CHECK(won.back().tries_lost == 0);
  CHECK(won[4].played.loss_chance > won[4].best.loss_chance);
  CHECK(won[4].tries_lost > 0);
  CHECK(sum_of(won) == Approx(6));
  CHECK(sum_of(grades("LIGHT", "CRANE MOUND SIGHT FIGHT LIGHT")) == Approx(5));
  CHECK(sum_of(grades("WIGHT", "FIGHT LIGHT MIGHT NIGHT RIGHT EIGHT")) == Approx(6));
  CHECK(sum_of(grades("WIGHT", "FIGHT LIGHT MIGHT NIGHT RIGHT EIGHT WIGHT")) == Approx(7));
}

TEST_CASE("a doubtful word is no probe, but stays a candidate and the player's own guess") {
  Position position = position_of(words_of("DRILL FRILL GRILL KRILL"));
  position.candidates[0].weight = 3;
  position.guesses = {"FUDGY"};
  position.doubtful = {"FUDGY", "KRILL"};
  for (const Strategy strategy : {Strategy::best, Strategy::entropy, Strategy::optimal}) {
    for (const Suggestion& guess : suggest(position, 9, {.strategy = strategy}).suggestions) {
      CHECK((guess.word != "FUDGY" && guess.word != "KRILL"));
    }
    CHECK(solve(position, Words{"KRILL"}, {.strategy = strategy}).at(0).back().wins());
    CHECK(
        suggest(position, 1, {.strategy = strategy, .opener = "FUDGY"}).suggestions.at(0).groups ==
        4);
  }
}

TEST_CASE("only a game with a list of its own doubts the built-in words") {
  const Clues board = clues_of("--length 5 --first S");
  const Position le_mot = position_after(Setup(find_game("lemot")), board);
  CHECK(std::ranges::count(le_mot.doubtful, "SALON") == 0);
  CHECK(le_mot.doubtful.size() > le_mot.guesses.size() / 4);
  CHECK(position_after(Setup(find_game("tusmo")), board).doubtful.empty());
  Setup with_answers(find_game("lemot"));
  with_answers.answers = Lexicon(ListSource::text(le_mot.doubtful.front()));
  CHECK(std::ranges::count(position_after(with_answers, clues_of("--length 5")).doubtful,
                           le_mot.doubtful.front()) == 0);
}

TEST_CASE("a fixed opening is played whatever the marks, unless the game is won") {
  const Position lesson = position_of(lesson_words());
  for (const Strategy strategy : {Strategy::best, Strategy::first, Strategy::optimal}) {
    const SolveOptions options{.strategy = strategy, .opener = "TABLE", .after_opener = {"CHIEN"}};
    std::size_t total = 0;
    for (const Words& game : evaluate(lesson, options).games) {
      CHECK((game == Words{"TABLE"} || (game[0] == "TABLE" && game[1] == "CHIEN")));
      total += game.size();
    }
    CHECK(suggest(lesson, 1, options).suggestions.at(0).expected_tries.value_or(0) ==
          Approx(double(total) / 38));
  }
  Position hard = lesson;
  hard.hard = true;
  CHECK(solve(hard, Words{"SABLE"}, {.opener = "TABLE", .after_opener = {"CHIEN"}}).at(0).size() ==
        2);
}

TEST_CASE_METHOD(Shell, "compared guesses are each played out, with any strategy") {
  const std::string lesson = " --game motus --dict lesson.txt --json";
  for (const std::string strategy : {"best", "entropy", "optimal"}) {
    const std::string how = " --strategy " + strategy + lesson;
    const auto ranking =
        run("sutomgrep suggest --compare pomme,Table,pomme" + how).json()["suggestions"];
    REQUIRE(ranking.size() == 2);
    CHECK(ranking[0]["word"] == "TABLE");
    CHECK(ranking[1]["expected_tries"].get<double>() ==
          Approx(run("sutomgrep eval --opener pomme" + how).json()["mean"].get<double>()));
  }
  CHECK_THAT(run("sutomgrep suggest --compare table,zzzzz" + lesson).err, says("ZZZZZ"));
  CHECK_THAT(run("sutomgrep suggest --compare table," + lesson).err, says("lacks a word"));
}

TEST_CASE_METHOD(Shell, "the number of tries reaches every command") {
  const std::string game = " --game motus --dict lesson.txt --json --tries 2";
  const auto report = run("sutomgrep eval --strategy optimal" + game).json();
  const auto advice = run("sutomgrep suggest --strategy optimal" + game).json();
  CHECK(report["failed"].get<double>() / 38 ==
        Approx(advice["suggestions"][0]["loss_chance"].get<double>()));
  CHECK(report["failed"] > 0);
  CHECK(report["by_board"][0]["failed"] == report["failed"]);
  CHECK(run("sutomgrep review voile table pomme voile" + game).json_lines().back()["won"] == false);
  CHECK_THAT(run("yes table | sutomgrep play --seed 1" + game).out, says("X/2"));
  CHECK(run(R"(echo '{"op":"move","guess":"table","marks":"00022"}' | sutomgrep assist)" + game)
            .json()["tries_left"] == 1);
  CHECK_THAT(run("sutomgrep suggest --tries 0").err, says("from 1 up"));
  CHECK_THAT(run("sutomgrep suggest --tries 65").err, says("at most 64"));
}

TEST_CASE("a stop ends every strategy, with legal games") {
  const Position position{.candidates = Lexicon(Language::french).words(6, "S")};
  for (const Strategy strategy : {Strategy::best, Strategy::minimax, Strategy::optimal}) {
    const SolveOptions late{.strategy = strategy,
                            .deadline = std::chrono::steady_clock::time_point()};
    CHECK(suggest(position, 3, late).stopped);
    const Evaluation evaluation = evaluate(position, late);
    CHECK(evaluation.stopped);
    std::size_t unfinished = 0;
    for (std::size_t index = 0; index < evaluation.games.size(); ++index) {
      if (evaluation.games[index].back() != position.candidates[index].word) ++unfinished;
    }
    CHECK(unfinished == 0);
  }
}

TEST_CASE_METHOD(Shell, "a plain list takes its weights from another, and a terminal is told so") {
  write("plain", "saanen\nscanne\nséance\nsxanxx\nstance\n");
  write("counts", "word,count\nstance,9\nséance,4\ntomate,2\n");
  const std::string advice = "sutomgrep suggest SIGNAL:200210 --dict plain --top 1";
  CHECK(run(advice + " --weights fr").out.starts_with("SEANCE"));
  CHECK(run(advice + " --weights counts").out.starts_with("STANCE"));
  CHECK(run("sutomgrep plain --rank -m 2 --weights counts").out == "stance\nséance\n");
  CHECK(run(advice).err.empty());
  CHECK_THAT(Terminal(*this, advice).read_until("wins"), says("--weights fr"));
  CHECK_THAT(run(advice + " --weights plain").err, says("no column of weights"));
}

}  // namespace sutomgrep::test
