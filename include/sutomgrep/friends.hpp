// Friends' results as clues. A shared result has marks and no words, and yet it rules out every
// answer for which no legal guess would get one of its rows.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/coach.hpp"

namespace sutomgrep {

/// One player's shared result. Whatever the text does not say is left empty.
struct FriendResult {
  std::vector<Marks> rows;
  std::string name{};          ///< of the sender, as the chat shows it: "Alice"
  std::string title{};         ///< of the game, with any edition: "Wordle (ES)"
  const Game* game = nullptr;  ///< the built-in game that has this title
  std::string number{};        ///< of the day's puzzle: "1234"

  bool operator==(const FriendResult&) const = default;
};

/// Reads one result or several, as a chat delivers them, with names, times and remarks. `game`
/// settles what a blue tile means where a result does not. Throws Error if there is none, or for a
/// game of several boards.
std::vector<FriendResult> parse_friends(std::string_view text, const Game* game = nullptr);

/// One line that `parse_friends` reads back: "Alice: Wordle 1234 2/6 ⬛🟨⬛⬛⬛
/// 🟩🟩🟩🟩🟩".
std::string to_string(const FriendResult& result);

/// Throws an Error that names two results, if they differ in their game, their day or their length.
void check_same_puzzle(std::span<const FriendResult> results);

/// A clue for each result, which keeps the setup's answers that can give all of its rows. Any word
/// of the setup's two lists is a legal guess here, struck or not.
///
/// Throws Error for results of different puzzles or of another game, and one with `nothing_fits`
/// that names a result that no answer can give. `threads` is as in `SolveOptions`.
Clues friend_clues(const Setup& setup, std::span<const FriendResult> results, unsigned threads = 0);

/// For each row of the result, the legal guesses that get it from this answer, the likeliest first.
/// Throws Error if the answer is not a word.
std::vector<std::vector<Entry>> likely_guesses(const Setup& setup, const FriendResult& result,
                                               std::string_view answer);

}  // namespace sutomgrep
