#include "sutomgrep/game.hpp"

#include <algorithm>
#include <vector>

#include "base/fail.hpp"
#include "game/found.hpp"
#include "sutomgrep/clue.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {

std::span<const Game> games() {
  constexpr Language french = Language::french;
  static constexpr Game all[] = {
      {"sutom", "#SUTOM", french, 6, 10, true, "KQWXYZ", {"🟦", "🟡", "🟥"}},
      {"tusmo", "TUSMO", french, 5, max_word_length, true, "", {"⬛", "🟨", "🟥"}},
      {"motus", "Motus", french, 5, 5, false, "", {"⬜", "🟨", "🟥"}},
      {"lemot", "Le Mot", french, 5, 5, false, "", {"⬛", "🟨", "🟩"}, max_tries, true},
      {"wordle",
       "Wordle",
       Language::english,
       5,
       5,
       false,
       "",
       {"⬛", "🟨", "🟩"},
       max_tries,
       true},
  };
  return all;
}

const Game& find_game(std::string_view name) {
  std::vector<std::string> names;
  for (const Game& game : games()) {
    if (fold(game.name) == fold(name)) return game;
    names.emplace_back(game.name);
  }
  fail("unknown game {}: choose {}", quote(name), listed(names, "or"));
}

bool Game::has_board(std::size_t length, std::optional<char> first) const {
  const char initial = first ? letter_of(static_cast<unsigned char>(*first)) : '\0';
  return length >= min_length && length <= max_length &&
         barred_initials.find(initial) == std::string_view::npos;
}

std::string Game::draw(const Marks& marks) const {
  std::string drawn;
  for (const Mark mark : marks) drawn += tiles.at(static_cast<std::size_t>(mark));
  return drawn;
}

std::optional<std::string> hard_mode_objection(std::span<const Row> rows, std::string_view guess) {
  const Word word = parse_word(guess);
  const LetterCounts copies(word);
  for (const Row& given : rows) {
    const Row row = checked(given);
    for (std::size_t place = 0; place < row.guess.size(); ++place) {
      const char letter = row.guess[place];
      if (row.marks[place] == Mark::placed && (place >= word.size() || word[place] != letter)) {
        return fmt::format("{} must stay {}", letter, ordinal(place));
      }
    }
    const LetterCounts found = found_letters(row.guess, row.marks);
    for (const char letter : row.guess) {
      if (copies[letter] >= found[letter]) continue;
      if (found[letter] == 1) return fmt::format("the guess must have {}", letter);
      return fmt::format("the guess must have {} copies of {}", found[letter], letter);
    }
  }
  return std::nullopt;
}

}  // namespace sutomgrep
