#include <iostream>
#include <sutomgrep/sutomgrep.hpp>

int main() {
  using namespace sutomgrep;
  const ListSource english = ListSource::built_in(Language::english);

  solve_equation(Equation("sA;A;A=(laugh...)"), english, [](const Solution& solution) {
    std::cout << solution.spellings[0] << ' ' << solution.spellings[1] << '\n';
    return true;  // False ends the search.
  });

  const GridWords words(english);
  Grid grid(grid_rules("scrabble-en"));
  for (const char* rack : {"AEINRS?", "DEGORVU"}) {
    const Placement best = find_placements(grid, rack, words, {.most = 1}).at(0);
    std::cout << square_of(best, Language::english) << ' ' << best.word << '\n';
    grid = grid.after(best);
  }

  const Game& wordle = find_game("wordle");
  Session session{Setup(wordle)};
  session.start(Frame(wordle, 5));
  const char* chat = "Alice: 🟨🟨🟨🟨🟨 🟩🟩🟩🟩🟩";
  session.learn(friend_clues(session.setup(), parse_friends(chat)));
  std::cout << session.position().candidates.size() << " words fit Alice's result\n";
}
