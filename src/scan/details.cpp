#include "sutomgrep/details.hpp"

#include <algorithm>

#include "compile/compile.hpp"
#include "game/clue_rules.hpp"
#include "text/folding.hpp"

namespace sutomgrep {

DetailFinder::DetailFinder(const Clues& clues, Lexicon list) : list_(std::move(list)) {
  check_alphabet(clues, list_.alphabet());
  const auto rack = std::ranges::find(clues, Clue::Kind::rack, &Clue::kind);
  if (rack == clues.end()) return;
  rack_ = rack->letters();
  placed_ = spell(letters_placed(clues, list_.alphabet()), list_.alphabet());
}

const std::vector<Word>& DetailFinder::sorted_words(std::size_t length) {
  const auto [known, is_new] = by_length_.try_emplace(length);
  if (is_new) {
    for (Entry& entry : list_.words(length)) known->second.push_back(std::move(entry.word));
    std::ranges::sort(known->second);
  }
  return known->second;
}

Details DetailFinder::of(std::string_view word) {
  const Alphabet alphabet = list_.alphabet();
  const Word folded = alphabet.parse_word(word);
  Details details;
  if (!rack_.empty()) {
    const LetterCounts played = counts_of(folded, alphabet).less(counts_of(placed_, alphabet));
    const LetterCounts tiles = counts_of(rack_, alphabet);
    const auto blanks = static_cast<std::size_t>(std::ranges::count(rack_, Clue::open));
    details.blanks = spell(played.less(tiles), alphabet);
    details.left = spell(tiles.less(played), alphabet);
    details.left.append(blanks - std::min(blanks, letter_count(details.blanks)), '?');
  }
  const std::vector<Word>& longer = sorted_words(letter_count(folded) + 1);
  for (const Letter letter : letters_of(alphabet)) {
    const std::string tile = spell(letter, alphabet);
    if (std::ranges::binary_search(longer, tile + folded)) details.before += tile;
    if (std::ranges::binary_search(longer, folded + tile)) details.after += tile;
  }
  return details;
}

}  // namespace sutomgrep
