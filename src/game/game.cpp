#include "sutomgrep/game.hpp"

#include <algorithm>
#include <vector>

#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {

namespace {

constexpr Game wordle{"wordle", "Wordle", Language::english,     5,         5,
                      false,    "",       {"⬛", "🟨", "🟩"}, max_tries, true};

/// Each further board brings one more try.
constexpr Game wordle_on(std::size_t boards, std::string_view name, std::string_view title) {
  Game game = wordle;
  game.name = name;
  game.title = title;
  game.boards = boards;
  game.tries += boards - 1;
  return game;
}

}  // namespace

std::span<const Game> games() {
  constexpr Language french = Language::french;
  static constexpr Game all[] = {
      {"sutom", "#SUTOM", french, 6, 10, true, "KQWXYZ", {"🟦", "🟡", "🟥"}},
      {"tusmo", "TUSMO", french, 5, max_word_length, true, "", {"⬛", "🟨", "🟥"}},
      {"motus", "Motus", french, 5, 5, false, "", {"⬜", "🟨", "🟥"}},
      {"lemot", "Le Mot", french, 5, 5, false, "", {"⬛", "🟨", "🟩"}, max_tries, true},
      wordle,
      wordle_on(2, "dordle", "Dordle"),
      wordle_on(4, "quordle", "Quordle"),
      wordle_on(8, "octordle", "Octordle"),
  };
  return all;
}

const Game& find_game(std::string_view name) {
  std::vector<std::string> names;
  for (const Game& game : games()) {
    if (fold(game.name) == fold(name)) return game;
    names.emplace_back(game.name);
  }
  fail(ErrorCode::unknown_game, "unknown game {name}: choose {choices}", quote(name),
       either(names));
}

bool Game::has_board(std::size_t length, std::optional<char> first) const {
  const std::optional<Word> initial = first ? alphabet.fold({&*first, 1}) : std::nullopt;
  return length >= min_length && length <= max_length &&
         (!initial || barred_initials.find(*initial) == std::string_view::npos);
}

std::string Game::draw(const Marks& marks) const {
  std::string drawn;
  for (const Mark mark : marks) {
    if (mark > Mark::placed) fail(ErrorCode::bad_marks, "a mark is absent, misplaced or placed");
    drawn += tiles[static_cast<std::size_t>(mark)];
  }
  return drawn;
}

}  // namespace sutomgrep
