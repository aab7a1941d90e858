#include <iostream>
#include <sutomgrep/sutomgrep.hpp>

int main() {
  using namespace sutomgrep;
  const Game& sutom = find_game("sutom");
  const Deal secrets{parse_word("séance")};  // One for each board.

  Session session{Setup(sutom)};
  session.start(Frame::of(sutom, secrets[0]));
  session.make_move({"signal", {parse_marks("200210")}});
  while (!session.is_won() && !session.is_lost()) {
    const Word guess = session.advise().suggestions.front().word;
    std::cout << guess << ", of " << session.position().candidates.size() << " words\n";
    session.make_move(score_move(secrets, guess));
  }
  for (const Grade& grade : session.review()) {
    std::cout << to_string(grade.row) << " (best: " << grade.best.word << ")\n";
  }
  std::cout << session.share_text();
}
