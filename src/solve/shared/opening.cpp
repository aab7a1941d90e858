#include "solve/shared/opening.hpp"

#include <algorithm>

#include "game/clue_rules.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

void open_from(Splitter& splitter, const Node& node, std::span<const WordId> guesses, Lines* lines,
               Opened& opened) {
  const Puzzle& puzzle = splitter.puzzle();
  opened.tries += node.weight;
  if (lines != nullptr) {
    for (const WordId answer : node.answers) (*lines)[answer].push_back(guesses.front());
    if (node.has(guesses.front())) splitter.advance(Watch::Counting::games, 1);
  }
  for (Node& next : splitter.outcomes(Secrets(puzzle, node), guesses.front())) {
    if (guesses.size() > 1 && may_open_with(puzzle, next, guesses[1])) {
      open_from(splitter, next, guesses.subspan(1), lines, opened);
    } else {
      opened.nodes.push_back(std::move(next));
    }
  }
}

}  // namespace

Opened play_opening(Splitter& splitter, const Node& node, std::span<const WordId> guesses,
                    Lines* lines) {
  Opened opened;
  open_from(splitter, node, guesses, lines, opened);
  return opened;
}

NamedGuesses::NamedGuesses(const Puzzle& puzzle, const Position& position,
                           const SolveOptions& options) {
  if (!options.opener && !options.after_opener.empty()) {
    fail(ErrorCode::bad_options, "an opening needs its first guess");
  }
  if (options.opener && !options.compare.empty()) {
    fail(ErrorCode::bad_options,
         "there is nothing to compare after a fixed opener: give one or the other");
  }
  const auto legal_guess = [&](const Message& role, std::string_view spelling) {
    const Word word = position.alphabet.parse_word(spelling);
    const std::optional<WordId> guess = puzzle.find(word);
    if (!guess) {
      fail(ErrorCode::not_in_list,
           "{role} {word} is not a legal guess here: choose a word of the list, on this board",
           fact<"role">(role), fact<"word">(quote(word)));
    }
    if (const auto objection = position.hard
                                   ? hard_mode_rule_broken(position.rows, word, position.alphabet)
                                   : std::nullopt) {
      fail(ErrorCode::breaks_hard_mode, "{role} {word} breaks hard mode: {rule}",
           fact<"role">(role), fact<"word">(word), fact<"rule">(*objection));
    }
    return *guess;
  };
  if (options.opener) opening.push_back(legal_guess(phrase("the opener"), *options.opener));
  for (const Word& word : options.after_opener) {
    opening.push_back(legal_guess(phrase("the opener"), word));
  }
  for (const Word& word : options.compare) {
    const WordId guess = legal_guess(phrase("the guess"), word);
    if (std::ranges::count(compared, guess) == 0) compared.push_back(guess);
  }
}

std::vector<WordIds> NamedGuesses::openings() const {
  std::vector<WordIds> all;
  if (!opening.empty()) all.push_back(opening);
  for (const WordId guess : compared) all.push_back({guess});
  return all;
}

}  // namespace sutomgrep
