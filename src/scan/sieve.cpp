#include "scan/sieve.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace sutomgrep {

namespace {

/// Every letter, then the sets of the places that allow the fewest. The last test stands for all
/// the places that are left, and so still catches the letters that the word lacks.
std::vector<LetterSet> choose_tests(const Constraints& constraints) {
  std::vector<LetterSet> sets(constraints.allowed.begin(),
                              constraints.allowed.begin() + constraints.max_length);
  std::erase(sets, all_letters);
  std::ranges::sort(sets, {}, [](LetterSet set) { return std::pair(std::popcount(set), set); });
  sets.erase(std::unique(sets.begin(), sets.end()), sets.end());

  // After one known letter, so few words are left that more tests would cost more than they save.
  const std::size_t most = !sets.empty() && is_single(sets.front()) ? few_tests : most_tests;
  for (; sets.size() > most; sets.pop_back()) sets[most - 1] |= sets.back();
  sets.insert(sets.begin(), all_letters);
  return sets;
}

}  // namespace

Sieve::Sieve(const Constraints& constraints, Isa isa) : isa_(isa) {
  const std::vector<LetterSet> tests = choose_tests(constraints);
  for (const char letter : alphabet) {
    if (constraints.at_least[letter] > 0) found_ |= set_of(letter);
  }
  plan_.min_length = constraints.min_length;
  plan_.max_length = constraints.max_length;
  plan_.tests = tests.size() - 1;
  for (std::size_t test = 0; test < tests.size(); ++test) {
    for (const char letter : letters_of(tests[test])) {
      plan_.letter_bits[to_lower(letter) % 64] = plan_.letter_bits[letter % 64] |=
          static_cast<std::uint8_t>(0x80 >> test);
    }
  }
  for (std::size_t place = 0; place < constraints.max_length; ++place) {
    const LetterSet allowed = constraints.allowed[place];
    const auto own = std::ranges::find(tests, allowed);
    plan_.test_of[place] =
        static_cast<std::uint8_t>(own != tests.end() ? own - tests.begin() : plan_.tests);
    if ((allowed & latin1_accented) != 0) plan_.accented_places |= 1U << place;
  }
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
