// Scores one guess against many secrets at once, with a secret in each lane of a vector.
//
// The game's own scorer makes two passes, and crosses letters off as it goes. This needs only one.
// A letter that is not placed is misplaced if the secret has more copies of it than the guess uses
// up first. Those are all its earlier copies, and the later ones that are placed.
#include "solve/shared/marks_kernel.hpp"

#include "base/vector.hpp"

namespace sutomgrep::SUTOMGREP_ISA {
namespace {

/// The marks of five places have 3^5 values, which is the most that fit in a byte.
constexpr std::size_t places_a_byte = 5;
constexpr std::uint16_t codes_a_byte = 243;

Bytes mark_places(const SecretColumns& secrets, const Tile* guess, std::size_t first,
                  std::size_t at) {
  const auto letters = [&](std::size_t place) {
    return load<Bytes>(secrets.letters + place * secrets.stride + at);
  };
  Bytes code{};
  std::uint8_t unit = 1;
#pragma GCC unroll 5
  for (std::size_t digit = 0; digit < places_a_byte; ++digit, unit = std::uint8_t(unit * 3)) {
    const std::size_t place = first + digit;
    if (place >= secrets.length) break;
    const Tile tile = guess[place];
    auto spare = load<SignedBytes>(secrets.copies + tile.letter * secrets.stride + at);
    for (std::size_t later = tile.next; later != 0; later = guess[later].next) {
      spare += letters(later) == tile.letter;  // True is -1.
    }
    const Bytes if_not_placed = spare > std::int8_t(tile.earlier) ? code + unit : code;
    code = letters(place) == tile.letter ? code + std::uint8_t(2 * unit) : if_not_placed;
  }
  return code;
}

}  // namespace

void mark_secrets(const SecretColumns& secrets, const Tile* guess, std::size_t first_place,
                  std::uint32_t* codes) {
  const SecretColumns columns = secrets;  // A copy, which the stores cannot alias.
  for (std::size_t at = 0; at < columns.stride; at += vector_bytes) {
    const auto low = Shorts(mark_places(columns, guess, first_place, at));
    const auto high = Shorts(mark_places(columns, guess, first_place + places_a_byte, at));
    const auto even = Ints((low & 0xFF) + (high & 0xFF) * codes_a_byte);
    const auto odd = Ints((low >> 8) + (high >> 8) * codes_a_byte);

    // Each of the four bytes of a lane goes to its own quarter of the block: see `column_slot`.
    std::uint32_t* out =
        codes + at / secrets_a_block * secrets_a_block + at % secrets_a_block / bytes_a_code;
    store(out, even & 0xFFFF);
    store(out + secrets_a_quarter, odd & 0xFFFF);
    store(out + 2 * secrets_a_quarter, even >> 16);
    store(out + 3 * secrets_a_quarter, odd >> 16);
  }
}

}  // namespace sutomgrep::SUTOMGREP_ISA
