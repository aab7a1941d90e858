// A chat as it is pasted, with other games, other days and remarks in it.
#include <fmt/format.h>

#include <random>

#include "support/catch.hpp"
#include "support/player.hpp"

namespace sutomgrep::test {
namespace {

const std::string day_500 =
    "Wordle 500 3/6\n\n🟨🟨⬛🟨🟨\n🟨🟨🟨🟨🟨\n🟩🟩🟩🟩🟩\n";
const std::string day_499 = "Wordle 499 2/6\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n";
const std::string sutom_result =
    "#SUTOM #425 2/6\n\n🟥🟦🟦🟥🟡🟦\n🟥🟥🟥🟥🟥🟥\n";

/// Tiles that are no result of Wordle's, and would rule words out if they were taken for one.
// clang-format off
const Words not_wordle{
    "Bo: yesterday I had ⬛🟩🟨🟩🟨\nCy: I wish I had 🟩🟩🟩🟩🟩\n",
    "Cy: #waffle365 0/5\n\n🟩🟩🟩🟩🟩\n🟩⬜🟩⬜🟩\n🟩🟩🟩🟩🟩\n🟩⬜🟩⬜🟩\n🟩🟩🟩🟩🟩\n",
    "Di: #Worldle #500 2/6 (100%)\n🟩🟩🟩🟩🟨↗️\n🟩🟩🟩🟩🟩🎉\nhttps://worldle.example\n",
    "Di: Connections\nPuzzle #500\n🟨🟨🟩🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪\n",
    "Ed: Worlde 500 2/6\n\n🟩🟩🟩🟩🟨\n🟩🟩🟩🟩🟩\n",
    "Ed: Wordle (ES) #500 2/6\n\n🟩🟩🟩🟩🟨\n🟩🟩🟩🟩🟩\n",
    "Flo: Wordle 500 2/6 and my tiles are secret\nGus: 🟩🟩🟩🟩🟨\n🟩🟩🟩🟩🟩\n",
    "Flo: Wordle 500 2/6\nFlo: yesterday I had 🟩🟩🟩🟩🟨\n🟩🟩🟩🟩🟩\n",
    "Flo: Wordle 500 4/6\n\n🟩🟩🟩🟩🟨\n🟩🟩🟩🟩🟩\n",
    "Gus: Daily Quordle 500\n5️⃣6️⃣\n⬜🟨⬜⬜⬜ ⬜⬜⬜🟩⬜\n🟩🟩🟩🟩🟩 ⬜🟩⬜⬜⬜\n"};
// clang-format on

struct ChatShell : Assist {
  [[nodiscard]] Outcome words_for(const std::string& chat, const std::string& flags = "") const {
    write("chat", chat);
    return run("sutomgrep --friend chat " + flags);
  }
};

}  // namespace

TEST_CASE_METHOD(ChatShell, "other games, other days and remarks are left out, with one note") {
  const Outcome alone = words_for(day_500);
  REQUIRE(alone.out.find("\nleast\n") != std::string::npos);
  CHECK(alone.err.empty());
  std::string weeks;
  for (int day = 0; day < 400; ++day) weeks += day_499;
  Words chats{day_499 + day_500, weeks + day_500};
  for (const std::string& other : not_wordle) chats.push_back(day_500 + other);
  for (const std::string& chat : chats) {
    CAPTURE(chat.substr(0, 300));
    const Outcome mixed = words_for(chat);
    CHECK(mixed.out == alone.out);
    CHECK_THAT(mixed.err, says("1 result of Wordle 500 is used"));
    CHECK(std::ranges::count(mixed.err, '\n') == 1);
  }
  CHECK_THAT(words_for(weeks + day_500).err, says("left out: 400"));
  CHECK(words_for("Ann,\"" + day_500 + "\"\n").out == alone.out);
  CHECK(
      words_for(
          R"({"text": "Wordle 500 3/6\n\n🟨🟨⬛🟨🟨\n🟨🟨🟨🟨🟨\n🟩🟩🟩🟩🟩"})")
          .out == alone.out);
}

TEST_CASE_METHOD(ChatShell, "the game is the named one, or the default, or the chat's only one") {
  const std::string le_mot = "Le Mot (@WordleFR) #12 1/6\n\n🟩🟩🟩🟩🟩\n";
  CHECK(words_for(day_500 + sutom_result, "wordle").out == words_for(day_500).out);
  CHECK(words_for(sutom_result + day_500).out == words_for(sutom_result).out);
  CHECK_THAT(words_for(day_500 + le_mot).err, says("Le Mot and Wordle: name your game"));
  CHECK_THAT(words_for(sutom_result, "wordle").err, says("is of your puzzle, Wordle"));
  CHECK(words_for(not_wordle[2], "wordle").status == 2);
}

TEST_CASE_METHOD(ChatShell, "the day is that of the player's own result, or else the last") {
  write("mine", "Wordle 500 X/6\n⬛⬛⬛⬛⬛\n");
  const Outcome own = words_for(day_500 + day_499, "--share mine pudgy");
  CHECK_THAT(own.err, says("Wordle 500"));
  CHECK(own.out == words_for(day_500, "pudgy:00000").out);

  std::string lost;
  for (int row = 0; row < 6; ++row) lost += "🟥🟥🟥🟥🟨\n";
  const std::string won = " 1/6\n\n🟩🟩🟩🟩🟩\n";
  for (const std::string& earlier :
       {"Le Mot (@WordleFR) #1697 💀/6\n\n" + lost, "Le Mot (@WordleFR) archive #12" + won}) {
    const Chat chat = read_chat(std::array{earlier + "Le Mot (@WordleFR) #1698" + won});
    CHECK((chat.puzzle == "Le Mot 1698" && chat.results.size() == 1 && chat.left_out == 1));
    CHECK(parse_friends(earlier).at(0).title == "Le Mot");
  }
  const Chat tusmo = read_chat(
      std::array{"TUSMO (@tusmo_xyz) #7" + won + "TUSMO (@tusmo_xyz) #8 - 02:10\n\n" + lost});
  CHECK((tusmo.puzzle == "TUSMO 8" && tusmo.results.at(0).rows.size() == 6));
}

TEST_CASE("two results of one row are read, and a date is no part of a name") {
  const std::string won = ": #SUTOM #12 1/6\n\n🟥🟥🟥🟥🟥🟥\n";
  const auto results =
      parse_friends("26/09/2019 à 22:39 - Léa" + won + "26/09/2019 à 22:41 - Noé" + won);
  REQUIRE(results.size() == 2);
  CHECK(results[0].name == "Léa");
  CHECK(results[1].name == "Noé");
}

TEST_CASE("a result's rows stay whole, whatever stands beside them") {
  // clang-format off
  for (const char* text : {"TUSMO #12 2/6\n🟥🟨⬛⬛⬛🟥🟥🟥🟥🟥\n🟥🟥🟥🟥🟥🟥🟥🟥🟥🟥",
                           "<bo> Wordle 12 2/6\n<bo> ⬛🟨⬛⬛⬛\n<bo> 🟩🟩🟩🟩🟩",
                           "> Wordle 12 2/6\n> ||CRANE|| ⬛🟨⬛⬛⬛ so far\n> ||ROBOT|| 🟩🟩🟩🟩🟩"}) {
    // clang-format on
    CHECK(parse_friends(text).at(0).rows.size() == 2);
  }
}

TEST_CASE("a mixed chat gives the words of its last day alone, and keeps the true answer") {
  const Game& wordle = find_game("wordle");
  std::mt19937 random(41);
  Words list(300);
  for (Word& word : list) word = random_word(random, 5, "ABCDEFG");
  Setup setup(wordle);
  setup.answers = setup.guesses = Lexicon(ListSource::text(one_a_line(list)));
  const Words senders{"Ann: ", "[12/03/2024, 08:01:22] Bo: ", "26/09/2019 à 22:39 - Léa: ",
                      "Cy — Today at 08:01\n", ""};
  const auto result_of = [&](int day, const Word& secret) {
    std::vector<Row> rows;
    while (rows.size() < 6 && (rows.empty() || !rows.back().wins())) {
      const Word guess = random() % 5 == 0 ? secret : pick(random, list);
      rows.push_back({guess, score(secret, guess)});
    }
    return pick(random, senders) + share_text(wordle, rows).insert(6, fmt::format(" 1,{}", day));
  };
  for (int round = 0; round < 60; ++round) {
    const Word secret = pick(random, list);
    std::string chat;
    std::string alone;
    const auto add_noise = [&](bool of_other_days) {
      while (random() % 3 != 0) {
        chat += of_other_days && random() % 2 == 0
                    ? result_of(random() % 2 == 0 ? 233 : 235, pick(random, list))
                : random() % 5 == 0 ? sutom_result
                                    : pick(random, not_wordle);
      }
    };
    for (std::size_t friends = 1 + random() % 4; friends > 0; --friends) {
      add_noise(true);
      const std::string result = result_of(234, secret);
      chat += result;
      alone += result;
    }
    add_noise(false);
    CAPTURE(chat);
    const Matcher mixed(friend_clues(setup, parse_friends(chat, &wordle), 1));
    const Matcher expected(friend_clues(setup, parse_friends(alone, &wordle), 1));
    CHECK(mixed.fits(secret));
    CHECK(std::ranges::all_of(list,
                              [&](const Word& w) { return mixed.fits(w) == expected.fits(w); }));
  }
}

TEST_CASE_METHOD(ChatShell, "a chat that is pasted into assist is the friends', with no command") {
  const std::string chat = "Bo: morning!\nBo: " + day_499 + "Ann: " + day_500 + not_wordle[0];
  // The thousands are left off, as a comma follows them.
  const std::string left = words_for(day_500, "-c").out;
  const std::string count = left.substr(1, left.size() - 2) + " words left.";
  Terminal terminal(*this, "env NO_COLOR=1 sutomgrep assist");
  terminal.read_screen();
  terminal.type(chat);
  const std::string screen = terminal.read_until("[1/6]");
  CHECK_THAT(screen,
             says("1 result of Wordle 500") && says(count) && !says("> ") && !says("Sorry"));

  CHECK_THAT(transcript(day_499 + day_500 + "pudgy 00000\n", "wordle"),
             says(count) && says("[2/6]"));
  CHECK_THAT(transcript(sutom_result + "https://sutom.example\n6 S\n"),
             says("once you give the board") && says("1 friend's") && !says("Sorry"));
  CHECK_THAT(transcript(day_500 + "cancel\n", "wordle"), !says(count));
}

TEST_CASE_METHOD(ChatShell, "a saved game keeps the friends that release 2 took") {
  write("w", one_a_line(words_of("crane crate trace light might pound")));
  REQUIRE(run("mkdir -p .local/state/sutomgrep").status == 0);
  for (const char* heading : {"Wordle 12 X/6", "Wordle (ES) 12 X/6", "Termo 12 X/6"}) {
    write(
        ".local/state/sutomgrep/game-1.json",
        fmt::format(R"({{"format":1,"options":{{"game":["wordle"],"length":["5"],"dict":["{}/w"],)"
                    R"("friend":["Ann: {} ⬛🟩🟩🟩🟩","⬛⬛⬛⬛⬛"]}}}})",
                    folder(), heading));
    CHECK_THAT(transcript("command\n", "--resume"), says("2 words left") && says("Ann:"));
    REQUIRE(run("rm .local/state/sutomgrep/game-*").status == 0);
  }
}

TEST_CASE_METHOD(ChatShell,
                 "friends of a game that is not built in go with any list of one's own") {
  write("w", one_a_line(words_of("queso gatos patos ratos")));
  write("chat", "Ana: Palabra #12 2/6\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n");
  for (const char* list : {"--dict w", "w", "< w"}) {
    CHECK(run(fmt::format("sutomgrep wordle --friend chat {}", list)).out ==
          "gatos\npatos\nratos\n");
  }
  CHECK(run("sutomgrep wordle --friend chat --dict en --json < w").json()["code"] ==
        "no_list_for_game");

  CHECK_THAT(transcript("", "wordle --dict w --friend chat"), says("3 words left"));
  CHECK_THAT(transcript("command\n", "--resume"), says("3 words left") && says("Palabra 12"));
}

TEST_CASE_METHOD(ChatShell, "a regex's link holds no friend's name and no path") {
  write("chat", "Zebedee: " + day_500);
  write("secretive.txt", "least\n");
  const Outcome link =
      run("sutomgrep regex --friend chat --exclude secretive.txt -p 'le...' --url --explain");
  CHECK_THAT(link.out, says("exclude") && !says("Zebedee") && !says("secretive"));
}

TEST_CASE_METHOD(ChatShell, "every refusal is an object in JSON") {
  for (const char* command :
       {"suggest SIGNAL:20021", "--no-such-option", "-p a.. missing.txt", "-e 'A;AA' missing.txt",
        "anagram", "grid 15/15/15", "solve zzzzzz", "cryptogram --key 1", "regex -p '['", "score a",
        "assist --tries 0", "review x", "eval --games x", "play --length 99", "explain a b c"}) {
    CAPTURE(command);
    const Outcome refused = run(std::string("sutomgrep ") + command + " --json");
    CHECK(refused.status == 2);
    CHECK(refused.json()["code"].is_string());
    CHECK_THAT(refused.err, says(refused.json()["error"].get<std::string>()));
  }
}

TEST_CASE_METHOD(ChatShell, "before any guess, assist gives the count alone") {
  CHECK_THAT(transcript("", "wordle"), says("words left.\n") && !says("words left:"));
  CHECK_THAT(transcript("crane 01020\n", "wordle"), says("words left: ROUND"));
}

}  // namespace sutomgrep::test
