#include <iostream>
#include <sutomgrep/sutomgrep.hpp>

int main() {
  using namespace sutomgrep;
  const Setup setup(find_game("sutom"));
  const Clues clues{Clue::row("SIGNAL:200210"), Clue::row("STANDS:202200")};
  const Position position = position_after(setup, clues);
  std::cout << position.candidates.size() << ' ' << suggest(position, 1).suggestions[0].word
            << '\n';
}
