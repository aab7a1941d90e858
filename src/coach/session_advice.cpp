// What a session asks of the solver.
#include "coach/hints.hpp"
#include "coach/session_state.hpp"

namespace sutomgrep {

Advice Session::advise(std::size_t top, const SolveOptions& options) {
  state_->check_strategy(options);
  if (has_dead_end() || is_won()) return {};
  const bool is_free_choice =
      !options.opener && options.after_opener.empty() && options.compare.empty();
  auto& kept = state_->turns.back().advice;
  const std::pair key(options.strategy, top);
  if (is_free_choice && kept.contains(key)) return kept.at(key);

  Advice advice = state_->solver(options).suggest(top);
  // A bot may ask for any number of guesses, so only a few of its answers are kept.
  constexpr std::size_t most_kept = 4;
  if (is_free_choice && !advice.stopped && kept.size() < most_kept) kept.emplace(key, advice);
  return advice;
}

Advice Session::advise_worst(std::size_t top, const SolveOptions& options) {
  state_->check_strategy(options);
  return has_dead_end() || is_won() ? Advice() : state_->solver(options).suggest_worst(top);
}

Hint Session::hint(const SolveOptions& options, std::span<const Word> secrets) {
  if (is_won()) fail(ErrorCode::game_over, "every board is won");
  if (has_dead_end()) fail(ErrorCode::nothing_fits, "no word fits, so there is nothing to solve");
  const std::size_t board = std::ranges::min(
      open_boards(), {}, [&](std::size_t open) { return position(open).candidates.size(); });
  const Word secret = board < secrets.size() ? frame().checked(secrets[board]) : "";
  const std::vector<Hint> letters = letter_hints(position(board), clues(board), secret);
  const auto best_guess = [&] {
    if (secret.empty()) return advise(1, options).suggestions.front().word;
    // The player now knows these letters, and would not take a guess that ignores them.
    const Position hinted = narrowed_by(letters, position(board));
    OpenBoards open;
    for (const std::size_t other : open_boards()) {
      open.emplace_back(other == board ? hinted : position(other));
    }
    state_->check_strategy(options);
    return Solver(open, state_->cancellable(options)).suggest(1).suggestions.front().word;
  };
  std::size_t& given = state_->turns.back().hints_given;
  Hint next = given < letters.size() ? letters[given] : Hint{Hint::Kind::word, best_guess()};
  next.board = board;
  ++given;
  return next;
}

std::vector<std::vector<Move>> Session::solve(std::span<const Deal> deals,
                                              const SolveOptions& options) {
  return state_->solver(options).solve(deals);
}

GameCounts Session::count_tries(std::size_t games,
                                const std::function<std::optional<Deal>()>& next_deal,
                                const SolveOptions& options) {
  return state_->solver(options).count_tries(games, next_deal);
}

Evaluation Session::evaluate(const SolveOptions& options) {
  return state_->solver(options).evaluate();
}

std::vector<Grade> Session::review(const SolveOptions& options) {
  state_->require_one_board(phrase("a review"));
  return review_from(state_->finder, with_frame_first(frame(), without_rows(clues())), rows(),
                     state_->cancellable(options));
}

void Session::cancel() { state_->cancelled = true; }

}  // namespace sutomgrep
