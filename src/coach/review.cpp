#include <algorithm>

#include "base/fail.hpp"
#include "sutomgrep/coach.hpp"

namespace sutomgrep {

std::vector<Grade> review(const Setup& setup, std::span<const Row> rows,
                          const SolveOptions& options) {
  if (rows.empty()) fail("there is no row to review");
  SolveOptions grading = options;
  if (options.strategy != Strategy::optimal) grading.strategy = Strategy::best;
  const auto tries = [](const Suggestion& guess) { return guess.expected_tries.value_or(0); };

  Clues clues = board_of(setup.game, parse_word(rows.front().guess));
  std::vector<Grade> grades;
  // The best guess in the position that the clues have reached.
  Position position;
  const auto look = [&] {
    position = position_after(setup, clues);
    if (position.candidates.empty()) fail("no answer fits {}", to_string(clues.back()));
    grading.opener.reset();
    return suggest(position, 1, grading).suggestions.front();
  };
  Suggestion best = look();

  for (const Row& row : rows) {
    if (!grades.empty() && grades.back().row.wins()) {
      fail("the game was won with {}, before {}: leave out the later guesses",
           grades.back().row.guess, row.guess);
    }
    clues.push_back(Clue::row(row));
    Grade grade{
        .row = row, .words_before = position.candidates.size(), .played = best, .best = best};
    if (row.guess != best.word) {
      // The game took this word, whether or not our list has it.
      if (std::ranges::count(position.guesses, row.guess) == 0) {
        position.guesses.push_back(row.guess);
      }
      grading.opener = row.guess;
      grade.played = suggest(position, 1, grading).suggestions.front();
      if (tries(grade.played) <= tries(best)) grade.best = grade.played;
    }
    best = look();
    grade.words_after = position.candidates.size();
    grade.tries_lost = tries(grade.played) - tries(grade.best);
    grade.luck = tries(grade.played) - 1 - (row.wins() ? 0 : tries(best));
    grades.push_back(std::move(grade));
  }
  return grades;
}

}  // namespace sutomgrep
