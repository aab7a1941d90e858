#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "cli/request.hpp"
#include "sutomgrep/coach.hpp"
#include "sutomgrep/regex.hpp"

namespace sutomgrep::cli {

/// A game that is being played elsewhere, as `assist` follows it. A change that throws Error
/// changes nothing, and any other but a new start can be undone.
class LiveGame {
 public:
  /// Starts at once if the request's clues give a board.
  LiveGame(const Request& request, Setup setup);

  void start(const Clues& board);
  /// Takes a row even if nothing fits it, so that it can be repaired.
  void move(const Row& row);
  void strike(const Word& word);
  /// Applies a repair of the diagnosis, numbered from 1.
  void fix(std::size_t number);
  void undo();

  [[nodiscard]] bool has_started() const { return !states_.empty(); }
  [[nodiscard]] bool is_won() const;

  // These throw Error until the game has started.
  [[nodiscard]] const Clues& clues() const { return state().clues; }
  [[nodiscard]] std::size_t length() const { return state().length; }
  [[nodiscard]] const Position& position() const { return state().position; }
  /// Empty while something fits.
  [[nodiscard]] const Diagnosis& diagnosis() const { return state().diagnosis; }
  /// Empty when nothing fits, or the game is won.
  [[nodiscard]] Advice advice(std::size_t top) const;

  [[nodiscard]] RegexOptions regex_options(Flavor flavor) const;
  [[nodiscard]] Regex regex(Flavor flavor) const;

  /// The command line that lists the same words.
  [[nodiscard]] std::string command() const;

 private:
  struct State {
    Clues clues;
    std::size_t board_clues = 0;  // The first ones, which the game gave and no repair touches.
    std::size_t length = 0;
    std::vector<Word> struck;
    Position position;
    Diagnosis diagnosis;
  };

  [[nodiscard]] const State& state() const;
  void enter(State next);

  const Request& request_;
  Setup setup_;
  std::vector<State> states_;
};

}  // namespace sutomgrep::cli
