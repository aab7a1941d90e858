// Grading a game. The solver rates each guess and its own choice from the same position. The
// difference in expected tries is the player's skill, and what the marks then changed is luck.
#include <algorithm>
#include <utility>

#include "coach/word_finder.hpp"
#include "game/clue_rules.hpp"
#include "sutomgrep/coach.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"

namespace sutomgrep {
namespace {

double tries_of(const Suggestion& guess) { return guess.expected_tries.value_or(0); }
double risk_of(const Suggestion& guess) { return guess.loss_chance.value_or(0); }

/// By the measure that the strategy ranks with. A guess that risks more is never as good.
bool is_as_good(const Suggestion& guess, const Suggestion& other, Strategy strategy) {
  const auto measure = [&](const Suggestion& one) {
    return strategy == Strategy::optimal
               ? std::pair(risk_of(one), tries_of(one))
               : std::pair(tries_of(one) + tries_a_loss * risk_of(one), 0.0);
  };
  return risk_of(guess) <= risk_of(other) && measure(guess) <= measure(other);
}

Suggestion first_suggestion(const Position& position, const SolveOptions& options) {
  return suggest(position, 1, options).suggestions.front();
}

Grade grade_choice(Position position, const Row& row, SolveOptions options) {
  const Suggestion best = first_suggestion(position, options);
  Grade grade{.row = row, .words_before = position.candidates.size(), .played = best, .best = best};
  if (row.guess == best.word) return grade;

  // The game took this word, whether or not our list has it.
  if (std::ranges::count(position.guesses, row.guess) == 0) position.guesses.push_back(row.guess);
  options.opener = row.guess;
  grade.played = first_suggestion(position, options);
  if (is_as_good(grade.played, best, options.strategy)) grade.best = grade.played;
  grade.tries_lost = std::max(tries_of(grade.played) - tries_of(grade.best),
                              risk_of(grade.played) - risk_of(grade.best));
  return grade;
}

}  // namespace

std::vector<Grade> review(const Setup& setup, std::span<const Row> rows,
                          const SolveOptions& options) {
  WordFinder finder(setup);
  return review_from(finder,
                     rows.empty() ? Clues() : Frame::of(setup.game, rows.front().guess).clues(),
                     rows, options);
}

std::vector<Grade> review_from(WordFinder& finder, Clues known, std::span<const Row> rows,
                               const SolveOptions& options) {
  if (rows.empty()) fail(ErrorCode::no_game, "there is no row to review");
  SolveOptions grading = options;
  if (options.strategy != Strategy::optimal) grading.strategy = Strategy::best;
  grading.opener.reset();
  grading.after_opener.clear();
  grading.compare.clear();

  const auto reach_position = [&] {
    Position position = finder.position_after(known);
    if (position.candidates.empty()) {
      fail(ErrorCode::nothing_fits, "no answer fits {clue}", fact<"clue">(to_string(known.back())));
    }
    return position;
  };
  Position position = reach_position();
  std::vector<Grade> grades;
  for (const Row& given : rows) {
    const Row row = checked(given, position.alphabet);
    if (!grades.empty() && grades.back().row.wins()) {
      fail(ErrorCode::game_over,
           "the game was won with {answer}, before {guess}: leave out the later guesses",
           fact<"answer">(grades.back().row.guess), fact<"guess">(row.guess));
    }
    if (const auto objection =
            position.hard ? hard_mode_rule_broken(position.rows, row.guess, position.alphabet)
                          : std::nullopt) {
      fail(ErrorCode::breaks_hard_mode, "the {row} guess, {guess}, breaks hard mode: {rule}",
           fact<"row">(ordinal(grades.size())), fact<"guess">(row.guess), fact<"rule">(*objection));
    }
    known.push_back(Clue::row(row, position.alphabet));
    Position next = reach_position();
    grades.push_back(grade_choice(std::move(position), row, grading));
    grades.back().words_after = next.candidates.size();
    position = std::move(next);
  }

  // Luck is what remains of the change from one row's best tries to the next's, so the sum holds.
  const bool has_ended = rows.back().wins() || position.tries_left() == 0;
  double tries_after = has_ended ? 0 : tries_of(first_suggestion(position, grading));
  for (std::size_t at = grades.size(); at-- > 0;) {
    Grade& grade = grades[at];
    grade.luck = tries_of(grade.best) + grade.tries_lost - 1 - tries_after;
    tries_after = tries_of(grade.best);
  }
  return grades;
}

}  // namespace sutomgrep
