// From clues to boards, candidates and secrets, by each game's own rules.
#include <algorithm>

#include "coach/known_board.hpp"
#include "coach/word_finder.hpp"
#include "compile/compile.hpp"
#include "solve/shared/puzzle.hpp"
#include "sutomgrep/coach.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"

namespace sutomgrep {

bool is_listed(const Setup& setup, std::string_view word) {
  return setup.answers.contains(word) || setup.guesses.contains(word);
}

Word checked_secret(const Setup& setup, std::string_view secret) {
  const Alphabet alphabet = setup.game.alphabet;
  Word word = alphabet.parse_word(secret);
  const auto is_it = [&](const std::string& struck) {
    return is_word(struck, alphabet) ? struck == word : alphabet.fold(struck) == word;
  };
  if (std::ranges::any_of(setup.struck, is_it)) {
    fail(ErrorCode::secret_is_struck, "the secret {word} is among the excluded words", word);
  }
  if (!setup.answers.contains(word)) {
    fail(ErrorCode::not_an_answer, "the secret {word} is not in the list of answers", word);
  }
  return word;
}

std::vector<Entry> candidates(const Setup& setup, const Clues& clues) {
  return WordFinder(setup).fitting(setup.answers, clues);
}

Position position_after(const Setup& setup, const Clues& clues) {
  return WordFinder(setup).position_after(clues);
}

Position solvable_position(const Setup& setup, const Clues& clues) {
  if (const std::optional<Board> board = settled_board(setup.game, clues)) {
    std::size_t room = max_board_words + setup.struck.size();
    for (const Clue& clue : clues) room += clue.excluded().size();
    for (const Lexicon* list : {&setup.answers, &setup.guesses}) {
      if (list->has_more_than(room, board->length(), board->first())) refuse_large_board();
    }
  }
  return position_after(setup, clues);
}

Clues board_of(const Game& game, std::string_view word) { return Board::of(game, word).clues(); }

Clues with_board_of(const Game& game, Clues clues, std::string_view word) {
  const std::optional<Constraints> known = try_compile(clues, game.alphabet);
  if (!known) return clues;
  for (Clue& clue : board_of(game, word)) {
    const bool is_open = clue.kind() == Clue::Kind::length ? known->min_length < known->max_length
                                                           : !known->first_letter();
    if (is_open) clues.push_back(std::move(clue));
  }
  return clues;
}

std::vector<Clues> boards(const Game& game, const Clues& clues) {
  const Constraints known = compile_with_hints(clues, game.alphabet);
  const auto [shortest, longest] = lengths_allowed(game, clues, known);
  const bool needs_initial = game.gives_first_letter && !known.first_letter();
  std::vector<Clues> all;
  for (std::size_t length = shortest; length <= longest; ++length) {
    Clues board = clues;
    if (known.min_length < known.max_length) board.push_back(length_clue(game, length));
    if (!needs_initial) {
      all.push_back(board);
      continue;
    }
    for (const Letter letter : letters_of(known.allowed[0])) {
      const std::string initial = spell(letter, known.alphabet);
      if (game.barred_initials.find(initial) != std::string_view::npos) continue;
      board.push_back(Clue::read(Clue::Kind::first, initial, known.alphabet));
      if (try_compile(board)) all.push_back(board);
      board.pop_back();
    }
  }
  return all;
}

}  // namespace sutomgrep
