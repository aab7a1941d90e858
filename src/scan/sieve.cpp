#include "scan/sieve.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace sutomgrep {

Sieve::Sieve(const Constraints& constraints, Isa isa) : isa_(isa) {
  plan_.min_length = constraints.min_length;
  plan_.max_length = constraints.max_length;
  std::fill_n(plan_.letter_bits + 1, alphabet_size, 0x80);

  // The tests go to the places that allow the fewest letters; like places share one.
  std::vector<std::size_t> places(constraints.max_length);
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, {},
                           [&](auto at) { return std::popcount(constraints.allowed[at]); });
  std::vector<LetterSet> tests{all_letters};
  // Once this share of the words passes, one more test would cost more than it saves.
  constexpr double few_enough = 0.01;
  double passing = 1;
  for (const std::size_t place : places) {
    const LetterSet allowed = constraints.allowed[place];
    if ((allowed & latin1_accented) != 0) plan_.accented_places |= 1U << place;
    const auto test = static_cast<std::size_t>(std::ranges::find(tests, allowed) - tests.begin());
    if (test == tests.size() && (test > most_tested_places || passing < few_enough)) continue;
    passing *= std::popcount(allowed) / double{alphabet_size};
    if (test == tests.size()) tests.push_back(allowed);
    plan_.test_of[place] = static_cast<std::uint8_t>(test);
    for (const char letter : letters_of(allowed)) {
      plan_.letter_bits[1 + index_of(letter)] |= static_cast<std::uint8_t>(0x80 >> test);
    }
  }
  plan_.tested_places = tests.size() - 1;
}

void Sieve::sift(std::string_view lines, std::vector<std::uint32_t>& offsets) const {
  constexpr std::size_t read_bytes = sieve_tile_bytes + sieve_overhang_bytes;
  std::array<char, 1 + read_bytes> padded;
  std::array<std::uint16_t, sieve_tile_bytes> in_tile;
  offsets.clear();
  // Up to the size itself, where the terminator of an unfinished last line would be.
  for (std::size_t start = 0; start <= lines.size(); start += sieve_tile_bytes) {
    const std::string_view rest = lines.substr(start, read_bytes);
    const char* tile = rest.data();
    if (start == 0 || rest.size() < read_bytes) {
      padded[0] = start == 0 ? '\n' : lines[start - 1];
      std::fill(std::ranges::copy(rest, padded.begin() + 1).out, padded.end(), '\n');
      tile = padded.data() + 1;
    }
    const std::size_t count = SUTOMGREP_KERNEL(isa_, sift_tile)(plan_, tile, in_tile.data());
    for (std::size_t hit = 0; hit < count; ++hit) {
      offsets.push_back(static_cast<std::uint32_t>(start + in_tile[hit]));
    }
  }
}

}  // namespace sutomgrep
