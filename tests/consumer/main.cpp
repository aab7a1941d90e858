#include <iostream>
#include <sutomgrep/sutomgrep.hpp>

int main() {
  using namespace sutomgrep;
  const Game& sutom = find_game("sutom");
  const Word secret = parse_word("séance");

  Session session{Setup(sutom)};
  session.start(Board::of(sutom, secret));
  session.play({"signal", parse_marks("200210")});
  while (!session.is_won() && !session.is_lost()) {
    const Word guess = session.advise().suggestions.front().word;
    std::cout << guess << ", of " << session.position().candidates.size() << " words\n";
    session.play({guess, score(secret, guess)});
  }
  for (const Grade& grade : session.review()) {
    std::cout << to_string(grade.row) << " (best: " << grade.best.word << ")\n";
  }
  std::cout << session.share_text();
}
