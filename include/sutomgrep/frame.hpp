#pragma once

#include <compare>
#include <cstddef>
#include <string_view>

#include "sutomgrep/clue.hpp"
#include "sutomgrep/game.hpp"

namespace sutomgrep {

/// What a game shows before the first guess: the length of the word, and in some games its first
/// letter. Every guess must then have that length, and start with that letter.
class Frame {
 public:
  /// `first` is a letter in any spelling, and counts only if the game gives the first letter.
  /// Throws Error if the game does and there is none, or for a length that no word has.
  Frame(const Game& game, std::size_t length, std::string_view first = {});

  /// The frame that a word is played in. Throws Error for what is not a word.
  static Frame of(const Game& game, std::string_view word);

  [[nodiscard]] std::size_t length() const { return length_; }
  /// Empty in a game that does not give it.
  [[nodiscard]] const Word& first() const { return first_; }

  /// The same as clues: the length, and then any first letter.
  [[nodiscard]] Clues clues() const;

  /// Whether the game ever draws a secret for it. Any other frame is played by the same rules.
  [[nodiscard]] bool is_set_by(const Game& game) const;

  /// Whether a word, in any spelling, may be played here.
  [[nodiscard]] bool holds(std::string_view word) const;

  /// The word folded. Throws an Error that says why, unless the frame holds it.
  [[nodiscard]] Word checked(std::string_view word) const;

  /// Whether the game could show this row: the frame holds its guess, and any first letter is
  /// placed.
  [[nodiscard]] bool can_show(const Row& row) const;

  auto operator<=>(const Frame&) const = default;

 private:
  std::size_t length_;
  Word first_;
  Alphabet alphabet_;
};

}  // namespace sutomgrep
