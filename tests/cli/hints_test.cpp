#include <algorithm>
#include <random>
#include <regex>
#include <set>

#include "support/catch.hpp"
#include "support/shell.hpp"
#include "sutomgrep/session.hpp"

namespace sutomgrep::test {
namespace {

/// The words of the list that the text has in capitals, as the screens write them.
std::set<Word> words_named(const std::string& text, const Setup& setup, std::size_t length) {
  std::set<Word> named;
  const std::regex capitals("[A-Z]{" + std::to_string(length) + "}");
  for (std::sregex_iterator at(text.begin(), text.end(), capitals), end; at != end; ++at) {
    if (setup.answers.contains(at->str())) named.insert(at->str());
  }
  return named;
}

}  // namespace

TEST_CASE_METHOD(Shell, "with hints, no word is named before the last hint") {
  const std::string language = GENERATE("en", "fr");
  const std::uint64_t seed = GENERATE(1, 2, 3, 4);
  const Setup setup(find_game(seed % 2 == 0 ? "sutom" : "wordle"));
  const Entry secret = draw_secret(setup, {Clue::length(seed % 2 == 0 ? "6" : "5")}, seed);
  const Frame frame = Frame::of(setup.game, secret.word);
  const std::vector<Entry> words = candidates(setup, frame.clues());
  std::mt19937_64 random(seed);
  std::set<Word> typed;
  const auto any_word = [&] { return *typed.insert(words[random() % words.size()].word).first; };

  std::string lines = "help\n";
  std::string guesses;
  for (int row = 0; row < 3; ++row) {
    const Word guess = any_word();
    const Marks marks = score(secret.word, guess);
    // A slip in each tile, most of which end in repairs.
    for (std::size_t place = 1; place < marks.size(); ++place) {
      Marks slip = marks;
      slip[place] = marks[place] == Mark::absent ? Mark::placed : Mark::absent;
      lines += guess + ' ' + to_string(slip) + "\n:undo\n";
    }
    lines += guess + " 20\n" + guess + '\n' + to_string(marks) + "\n:review\n:why\n:why " +
             any_word() + "\nzzz\n:regex\n:command\n";
    guesses += "zzz\nwhy " + any_word() + '\n' + guess + '\n';
  }
  const std::string flags = std::string(setup.game.name) + " --hints --lang " + language +
                            " --length " + std::to_string(frame.length()) +
                            (frame.first().empty() ? "" : " --first " + frame.first());
  write("lines", lines + ":hint\n:hint\n:hint\n");
  write("guesses", guesses + "?\n?\n?\n");
  const std::string assisted = run("sutomgrep assist " + flags + " < lines 2>&1").out;
  const std::string played =
      run("sutomgrep play " + flags + " --seed " + std::to_string(seed) + " < guesses 2>&1").out;
  CHECK_THAT(assisted, says(language == "en" ? "gives " : "il resterait "));
  for (const std::string& screen : {assisted, played}) {
    CAPTURE(flags, screen);
    std::smatch last_hint;
    REQUIRE(std::regex_search(screen, last_hint, std::regex("(Try|Essayez) [A-Z]+\\.")));
    const std::set<Word> named = words_named(last_hint.prefix(), setup, frame.length());
    CAPTURE(named, typed);
    CHECK(std::ranges::includes(typed, named));
    CHECK_THAT(last_hint.prefix().str(), !says(secret.spelling));
  }
}

TEST_CASE("hints give a letter, its place and a word, and are true where the secret is known") {
  Session session{Setup(find_game("wordle"))};
  session.start({Clue::row("CRANE:00002")});
  const Word too_short = "HOE";
  CHECK_THROWS_AS(session.hint({}, {&too_short, 1}), Error);
  const Word secret = "HOUSE";
  const Hint letter = session.hint({}, {&secret, 1});
  CHECK(letter.kind == Hint::Kind::letter);
  CHECK(letter.text != "E");
  const Hint place = session.hint({}, {&secret, 1});
  CHECK(place.kind == Hint::Kind::place);
  CHECK(place.text == letter.text);
  CHECK(secret.substr(place.place, 1) == letter.text);
  CHECK(session.hint().text == session.advise().suggestions[0].word);

  session.make_move({"MOUSE", {parse_marks("02222")}});
  const Hint likeliest = session.hint();
  CHECK(likeliest.kind == Hint::Kind::letter);
  CHECK(likeliest.chance < 1);
  CHECK(likeliest.chance > 0.2);
}

TEST_CASE("the word that follows true hints builds on them") {
  Session session{Setup(find_game("wordle"))};
  session.start({Clue::row("STARE:00011"), Clue::row("DOING:00000")});
  const Word secret = "RECUR";
  const auto next = [&] { return session.hint({}, {&secret, 1}); };
  const Hint letter = next();
  const Hint place = next();
  const Word guess = next().text;
  CHECK(guess != session.advise().suggestions[0].word);
  CHECK(guess.substr(place.place, 1) == letter.text);
}

TEST_CASE_METHOD(Shell, "a word of the player's is rated without naming the best") {
  const std::string screen =
      run("printf 'why fuzzy\\nwhy slate\\n' | sutomgrep assist wordle --hints CRANE:00202").out;
  CHECK_THAT(screen, says("FUZZY is out") && says("As a guess it takes") && says("SLATE fits"));
}

}  // namespace sutomgrep::test
