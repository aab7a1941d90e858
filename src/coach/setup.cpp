// From clues to boards, candidates and legal guesses, by each game's own rules.
#include <algorithm>
#include <unordered_map>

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

/// An answer that the clues rule out is still a word of the game. A word is in doubt only if each
/// list that has it says so.
void add_guesses(const Setup& setup, WordFinder& answers, std::size_t length,
                 const std::string& initial, Position& position) {
  const auto add = [&](const Entry& entry, bool is_doubtful) {
    position.guesses.push_back(entry.word);
    if (is_doubtful && setup.game.refuses_rare_words) position.doubtful.push_back(entry.word);
  };
  std::unordered_map<std::string_view, const Entry*> only_answers;
  if (setup.answers == setup.guesses) {
    for (const Entry& entry : answers.board(length, initial)) add(entry, entry.is_doubtful);
    return;
  }
  for (const Entry& entry : answers.board(length, initial)) {
    only_answers.emplace(entry.word, &entry);
  }
  WordFinder guesses(setup, setup.guesses);
  for (const Entry& entry : guesses.board(length, initial)) {
    const auto answer = only_answers.extract(entry.word);
    add(entry, entry.is_doubtful && (!answer || answer.mapped()->is_doubtful));
  }
  for (const Entry& entry : answers.board(length, initial)) {
    if (only_answers.contains(entry.word)) add(entry, entry.is_doubtful);
  }
}

}  // namespace

std::vector<Entry> candidates(const Setup& setup, const Clues& clues) {
  return WordFinder(setup, setup.answers).fitting(clues);
}

Clues board_of(const Game& game, std::string_view word) {
  const Word folded = parse_word(word);
  Clues board{length_clue(folded.size())};
  if (game.gives_first_letter) board.push_back(Clue::first(folded.substr(0, 1)));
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
  Position position{.rows = rows_of(clues), .hard = setup.hard, .tries = setup.game.tries};
  if (length > longest) return position;
  Clues board = clues;
  if (constraints.min_length < constraints.max_length) board.push_back(length_clue(length));
  WordFinder finder(setup, setup.answers);
  position.candidates = finder.fitting(board);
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
  add_guesses(setup, finder, length, initial, position);
  for (const Clue& clue : clues) {
    if (clue.kind() != Clue::Kind::exclude) continue;
    std::erase_if(position.guesses, [&](const Word& word) {
      return std::ranges::binary_search(clue.excluded(), word);
    });
  }
  return position;
}

}  // namespace sutomgrep
