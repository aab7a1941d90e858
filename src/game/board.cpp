// The one home of the first-letter rule.
#include "sutomgrep/board.hpp"

#include "text/fail.hpp"
#include "text/prose.hpp"

namespace sutomgrep {

Board::Board(const Game& game, std::size_t length, std::string_view first)
    : length_(Clue::length(std::to_string(length)).min_length()) {
  if (!game.gives_first_letter) return;
  if (first.empty()) {
    fail(ErrorCode::first_letter_unknown, "{game} gives the first letter, and these clues do not",
         game.name);
  }
  first_ = Clue::first(first).letters();
}

Board Board::of(const Game& game, std::string_view word) {
  const Word folded = parse_word(word);
  return {game, folded.size(), folded.substr(0, 1)};
}

Clues Board::clues() const {
  Clues clues{Clue::length(std::to_string(length_))};
  if (!first_.empty()) clues.push_back(Clue::first(first_));
  return clues;
}

bool Board::is_set_by(const Game& game) const {
  return game.has_board(length_, first_.empty() ? std::nullopt : std::optional(first_[0]));
}

bool Board::holds(std::string_view word) const {
  const std::optional<Word> folded = fold(word);
  return folded && folded->size() == length_ && folded->starts_with(first_);
}

Word Board::checked(std::string_view word) const {
  Word folded = parse_word(word);
  if (folded.size() != length_) {
    fail(ErrorCode::wrong_length, "{guess} has {letters}, and the board has {length}", folded,
         counted(folded.size(), Noun::letter), length_);
  }
  if (!folded.starts_with(first_)) {
    fail(ErrorCode::wrong_first_letter,
         "every guess starts with {first} in this game, and {guess} does not", first_, folded);
  }
  return folded;
}

bool Board::can_show(const Row& row) const {
  return holds(row.guess) && row.marks.size() == length_ &&
         (first_.empty() || row.marks.front() == Mark::placed);
}

}  // namespace sutomgrep
