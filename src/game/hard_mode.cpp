#include "game/hard_mode.hpp"

#include "game/found.hpp"
#include "sutomgrep/clue.hpp"
#include "text/prose.hpp"

namespace sutomgrep {

std::optional<Message> hard_mode_rule_broken(std::span<const Row> rows, std::string_view guess) {
  const Word word = parse_word(guess);
  const LetterCounts copies(word);
  for (const Row& given : rows) {
    const Row row = checked(given);
    for (std::size_t place = 0; place < row.guess.size(); ++place) {
      const char letter = row.guess[place];
      if (row.marks[place] == Mark::placed && (place >= word.size() || word[place] != letter)) {
        return phrase("{letter} must stay {place}", letter, ordinal(place));
      }
    }
    const LetterCounts found = found_letters(row.guess, row.marks);
    for (const char letter : row.guess) {
      if (copies[letter] >= found[letter]) continue;
      if (found[letter] == 1) return phrase("the guess must have {letter}", letter);
      return phrase("the guess must have {count} copies of {letter}", found[letter], letter);
    }
  }
  return std::nullopt;
}

std::optional<std::string> hard_mode_objection(std::span<const Row> rows, std::string_view guess) {
  const std::optional<Message> rule = hard_mode_rule_broken(rows, guess);
  return rule ? std::optional(rule->text()) : std::nullopt;
}

}  // namespace sutomgrep
