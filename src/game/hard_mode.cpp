#include "game/hard_mode.hpp"

#include "game/found.hpp"
#include "sutomgrep/clue.hpp"
#include "text/folding.hpp"
#include "text/prose.hpp"

namespace sutomgrep {

std::optional<Message> hard_mode_rule_broken(std::span<const Row> rows, std::string_view guess,
                                             Alphabet alphabet) {
  const Word folded = alphabet.parse_word(guess);
  const std::vector<Letter> word = letters_by_place(folded, alphabet);
  const LetterCounts copies = counts_of(folded, alphabet);
  for (const Row& row : rows) {
    const std::vector<Letter> played = letters_by_place(checked(row, alphabet).guess, alphabet);
    for (std::size_t place = 0; place < played.size(); ++place) {
      const Letter letter = played[place];
      if (row.marks[place] == Mark::placed && (place >= word.size() || word[place] != letter)) {
        return phrase("{letter} must stay {place}", spell(letter, alphabet), ordinal(place));
      }
    }
    const LetterCounts found = found_letters(played, row.marks);
    for (const Letter letter : played) {
      if (copies[letter] >= found[letter]) continue;
      const std::string name = spell(letter, alphabet);
      if (found[letter] == 1) return phrase("the guess must have {letter}", name);
      return phrase("the guess must have {count} copies of {letter}", found[letter], name);
    }
  }
  return std::nullopt;
}

std::optional<std::string> hard_mode_objection(std::span<const Row> rows, std::string_view guess,
                                               Alphabet alphabet) {
  const std::optional<Message> rule = hard_mode_rule_broken(rows, guess, alphabet);
  return rule ? std::optional(rule->text()) : std::nullopt;
}

}  // namespace sutomgrep
