#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/board.hpp"
#include "sutomgrep/coach.hpp"
#include "sutomgrep/regex.hpp"

namespace sutomgrep {

inline constexpr std::size_t max_undos = 32;

/// One player's games, one after the other. The secret may be anywhere: the session sees only rows.
///
/// A call that throws Error changes nothing, and any change but `start` can be undone. The board's
/// words are read once, and advice is kept for as long as its turn can come back.
///
/// In a game of several boards, what takes a `board` is about that one, and the rest about all.
///
/// Only `cancel` may be called while another thread uses the session.
class Session {
 public:
  /// The `standing` clues hold in every game, as an exclusion does. Throws Error for hard mode
  /// on several boards.
  explicit Session(Setup setup, Clues standing = {});
  Session(Session&&) noexcept;
  Session& operator=(Session&&) noexcept;
  ~Session();

  /// Starts a new game. Struck words stay struck.
  void start(const Board& board);
  /// The same, on the board that the clues settle, and with their rows played in order.
  /// Throws Contradiction, or an Error with `no_board`.
  void start(const Clues& clues, std::span<const WideRow> rows_across = {});

  [[nodiscard]] const Setup& setup() const;
  [[nodiscard]] bool has_started() const;
  /// The words of `Setup::struck`, and then those struck since, folded.
  [[nodiscard]] const std::vector<Word>& struck() const;

  // Until a game has started, all that follow throw an Error with `no_game`, but for `cancel`.

  /// Adds a row. Its guess must be on the board, but need not be in the list, since the game took
  /// it. The row is kept even if nothing fits it, so that it can be repaired.
  void play(const Row& row);
  /// The same on several boards. Each open board needs its marks.
  void play_across(const WideRow& row);
  /// Puts another row in place of an earlier one, by its index.
  void correct(std::size_t index, const Row& row);
  void correct_across(std::size_t index, const WideRow& row);
  /// Leaves out a word of the list that the game has refused.
  void strike(std::string_view word);
  /// Applies one of the repairs of `diagnosis`, by its index.
  void repair(std::size_t index);
  /// Takes back the last change, up to `max_undos` times.
  void undo();

  [[nodiscard]] const Board& board() const;
  /// The clues but for the rows, those of `board()` first.
  [[nodiscard]] const Clues& known() const;
  [[nodiscard]] const std::vector<WideRow>& wide_rows() const;
  /// What is `known`, and then the rows.
  [[nodiscard]] const Clues& clues(std::size_t board = 0) const;
  [[nodiscard]] const std::vector<Row>& rows(std::size_t board = 0) const;
  [[nodiscard]] const Position& position(std::size_t board = 0) const;
  /// The boards that are not won yet.
  [[nodiscard]] std::vector<std::size_t> open_boards() const;
  [[nodiscard]] std::vector<Position> open_positions() const;
  /// Whether nothing fits on some open board.
  [[nodiscard]] bool has_dead_end() const;
  [[nodiscard]] std::size_t tries_left() const;
  /// Empty while something fits. No repair changes the board.
  [[nodiscard]] const Diagnosis& diagnosis() const;
  [[nodiscard]] bool is_won() const;
  /// Whether the tries are used up with no win. Rows may still be played after that.
  [[nodiscard]] bool is_lost() const;

  /// The guess folded, if the game would take it now. Throws an Error that says why it would not:
  /// the board, the list, a strike or hard mode.
  [[nodiscard]] Word legal_guess(std::string_view guess) const;

  /// The `top` best guesses. There are none when nothing fits, or the game is won.
  Advice advise(std::size_t top = 1, const SolveOptions& options = {});
  /// Grades the rows so far, as `sutomgrep::review` does. Throws Error for several boards.
  std::vector<Grade> review(const SolveOptions& options = {});
  /// Makes an `advise` or a `review` that is under way settle for what it has found, unless its
  /// options have an `interrupted` flag of their own. A signal handler may call it.
  void cancel();

  /// The regex for the clues. A flavour that is written for one list leaves out the struck words.
  [[nodiscard]] Regex regex(const RegexOptions& options = {}, std::size_t board = 0) const;
  [[nodiscard]] std::string share_text() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sutomgrep
