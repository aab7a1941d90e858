// From clues to boards, candidates and legal guesses, by each game's own rules.
#include <algorithm>
#include <unordered_set>

#include "base/fail.hpp"
#include "coach/word_finder.hpp"
#include "sutomgrep/coach.hpp"

namespace sutomgrep {
namespace {

Clue length_clue(std::size_t length) { return Clue::length(std::to_string(length)); }

/// The lengths that the clues allow: any that they state, or else among the game's own.
std::pair<std::size_t, std::size_t> lengths(const Game& game, const Clues& clues,
                                            const Constraints& constraints) {
  const auto states_length = [](const Clue& clue) {
    return clue.min_length() > 1 || clue.max_length() < max_word_length ||
           (clue.kind() == Clue::Kind::match &&
            compile_with_hints({clue}).max_length < max_word_length);
  };
  if (std::ranges::any_of(clues, states_length)) {
    return {constraints.min_length, constraints.max_length};
  }
  return {std::max(game.min_length, constraints.min_length),
          std::min(game.max_length, constraints.max_length)};
}

}  // namespace

std::vector<Entry> candidates(const Setup& setup, const Clues& clues) {
  return WordFinder(setup, setup.answers).fitting(clues);
}

Clues board_of(const Game& game, std::string_view word) {
  Clues board{length_clue(word.size())};
  if (game.gives_first_letter) board.push_back(Clue::first(word.substr(0, 1)));
  return board;
}

std::vector<Clues> boards(const Game& game, const Clues& clues) {
  const Constraints constraints = compile_with_hints(clues);
  const auto [shortest, longest] = lengths(game, clues, constraints);
  const bool needs_initial = game.gives_first_letter && !constraints.first_letter();
  std::vector<Clues> all;
  for (std::size_t length = shortest; length <= longest; ++length) {
    Clues board = clues;
    if (constraints.min_length < constraints.max_length) board.push_back(length_clue(length));
    if (!needs_initial) {
      all.push_back(board);
      continue;
    }
    for (const char initial : letters_of(constraints.allowed[0] & ~set_of(game.barred_initials))) {
      board.push_back(Clue::first({&initial, 1}));
      if (try_compile(board)) all.push_back(board);
      board.pop_back();
    }
  }
  return all;
}

Position position_after(const Setup& setup, const Clues& clues) {
  const Constraints constraints = compile_with_hints(clues);
  const auto [length, longest] = lengths(setup.game, clues, constraints);
  if (length < longest) {
    fail("the length is not known: give one, as in --length 6{}",
         setup.game.gives_first_letter && !constraints.first_letter() ? " --first S" : "");
  }
  Position position{.rows = rows_of(clues), .hard = setup.hard};
  if (length > longest) return position;
  Clues board = clues;
  if (constraints.min_length < constraints.max_length) board.push_back(length_clue(length));
  position.candidates = candidates(setup, board);
  if (position.candidates.empty()) return position;

  std::string initial;
  if (setup.game.gives_first_letter) {
    if (!constraints.first_letter()) {
      fail(
          "{} gives the first letter, and these clues do not: add it, as in --first S, or name "
          "another game, as in --game motus or --game wordle",
          setup.game.name);
    }
    initial = letters_of(constraints.allowed[0]);
  }
  WordFinder finder(setup, setup.guesses);
  for (const Entry& entry : finder.board(length, initial)) position.guesses.push_back(entry.word);
  // An answer that the clues rule out is still a word of the game.
  if (setup.answers != setup.guesses) {
    const std::unordered_set<Word> listed(position.guesses.begin(), position.guesses.end());
    WordFinder answers(setup, setup.answers);
    for (const Entry& entry : answers.board(length, initial)) {
      if (!listed.contains(entry.word)) position.guesses.push_back(entry.word);
    }
  }
  for (const Clue& clue : clues) {
    if (clue.kind() != Clue::Kind::exclude) continue;
    std::erase_if(position.guesses, [&](const Word& word) {
      return std::ranges::binary_search(clue.excluded(), word);
    });
  }
  return position;
}

}  // namespace sutomgrep
