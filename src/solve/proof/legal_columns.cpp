#include "solve/proof/legal_columns.hpp"

namespace sutomgrep {

LegalColumns::LegalColumns(const Puzzle& puzzle, std::span<const WordId> guesses,
                           std::size_t stripes)
    : puzzle_(puzzle), all_(stripes) {
  const std::size_t length = puzzle_.is_hard() ? puzzle_.length() : 0;
  meeting_.resize(start_of(2 * length, 0));
  for (std::size_t column = 0; column < guesses.size(); ++column) {
    const std::uint64_t bit = std::uint64_t{1} << column % 64;
    all_[column / 64] |= bit;
    for (std::size_t place = 0; place < length; ++place) {
      const Tile tile = puzzle_.tiles(guesses[column])[place];
      meeting_[start_of(place, tile.letter) + column / 64] |= bit;
      meeting_[start_of(length + tile.earlier, tile.letter) + column / 64] |= bit;
    }
  }
}

void LegalColumns::find(const Demands& demands, ColumnSet& legal) const {
  legal = all_;
  const auto require = [&](std::size_t row, std::size_t letter) {
    const std::uint64_t* const meeting = &meeting_[start_of(row, letter)];
    for (std::size_t stripe = 0; stripe < legal.size(); ++stripe) legal[stripe] &= meeting[stripe];
  };
  for (std::size_t place = 0; place < puzzle_.length(); ++place) {
    if (demands.placed[place] != 0) require(place, demands.placed[place] - 1U);
  }
  for (const Letter letter : letters_of(demands.letters)) {
    require(puzzle_.length() + demands.found[letter] - 1, index_of(letter));
  }
}

}  // namespace sutomgrep
