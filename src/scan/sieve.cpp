#include "scan/sieve.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <utility>

namespace sutomgrep {

namespace {

/// The whole word, unless a --match regex knows a rarer stretch of it.
Stretch stretch_to_sift(const MatchHints& hints) {
  const Constraints& constraints = hints.constraints;
  const auto first_places = [&](std::size_t count) {
    return Stretch{{constraints.allowed.begin(), constraints.allowed.begin() + count}, true, true};
  };
  constexpr double share_of_a_length = 0.12;  // At the commonest lengths, in French and in English.
  const double lengths = static_cast<double>(constraints.max_length - constraints.min_length + 1);
  const double share = first_places(constraints.min_length).share_of_words() *
                       std::min(1.0, lengths * share_of_a_length);
  return hints.rarest.share_of_words() < share ? hints.rarest
                                               : first_places(constraints.max_length);
}

/// The first test is "any letter". Next come the sets of the places that allow the fewest letters.
/// The last test is the union of all the other places, so it still rejects the absent letters.
std::vector<LetterSet> choose_tests(const Stretch& stretch) {
  std::vector<LetterSet> sets = stretch.places;
  std::erase(sets, all_letters);
  std::ranges::sort(sets, {}, [](LetterSet set) { return std::pair(std::popcount(set), set); });
  sets.erase(std::unique(sets.begin(), sets.end()), sets.end());

  // A length and one known letter leave so few words that more tests cost more than they save.
  const bool leaves_few =
      stretch.opens_word && stretch.ends_word && !sets.empty() && is_single(sets.front());
  const std::size_t most = leaves_few ? few_tests : most_tests;
  for (; sets.size() > most; sets.pop_back()) sets[most - 1] |= sets.back();
  sets.insert(sets.begin(), all_letters);
  return sets;
}

}  // namespace

Sieve::Sieve(const MatchHints& hints, Isa isa) : isa_(isa) {
  const Constraints& constraints = hints.constraints;
  const Stretch stretch = stretch_to_sift(hints);
  const std::vector<LetterSet> tests = choose_tests(stretch);
  assert(tests.size() <= 1 + most_tests && stretch.places.size() <= max_word_length);
  for (const char letter : alphabet) {
    if (constraints.at_least[letter] > 0) found_ |= set_of(letter);
  }
  plan_.opens_word = stretch.opens_word;
  plan_.ends_word = stretch.ends_word;
  plan_.max_length = stretch.places.size();
  plan_.min_length =
      stretch.opens_word && stretch.ends_word ? constraints.min_length : plan_.max_length;
  plan_.tests = tests.size() - 1;
  for (std::size_t test = 0; test < tests.size(); ++test) {
    for (const char letter : letters_of(tests[test])) {
      plan_.letter_bits[to_lower(letter) % 64] = plan_.letter_bits[letter % 64] |=
          static_cast<std::uint8_t>(0x80 >> test);
    }
  }
  for (std::size_t place = 0; place < stretch.places.size(); ++place) {
    const LetterSet allowed = stretch.places[place];
    const auto own = std::ranges::find(tests, allowed);
    plan_.test_of[place] =
        static_cast<std::uint8_t>(own != tests.end() ? own - tests.begin() : plan_.tests);
    assert((allowed & ~tests[plan_.test_of[place]]) == 0);
    if ((allowed & latin1_accented) != 0) plan_.accented_places |= 1U << place;
  }
}

void Sieve::sift(std::string_view lines, std::vector<std::uint32_t>& offsets) const {
  constexpr std::size_t read_bytes = sieve_slab_bytes + sieve_overhang_bytes;
  std::array<char, 1 + read_bytes> padded;
  std::array<std::uint16_t, sieve_slab_bytes> in_slab;
  offsets.clear();
  // Up to the size itself, where the terminator of an unfinished last line would be.
  for (std::size_t start = 0; start <= lines.size(); start += sieve_slab_bytes) {
    const std::string_view rest = lines.substr(start, read_bytes);
    const char* slab = rest.data();
    if (start == 0 || rest.size() < read_bytes) {
      padded[0] = start == 0 ? '\n' : lines[start - 1];
      std::fill(std::ranges::copy(rest, padded.begin() + 1).out, padded.end(), '\n');
      slab = padded.data() + 1;
    }
    const std::size_t count = SUTOMGREP_KERNEL(isa_, sift_slab)(plan_, slab, in_slab.data());
    for (std::size_t hit = 0; hit < count; ++hit) {
      offsets.push_back(static_cast<std::uint32_t>(start + in_slab[hit]));
    }
  }
  assert(std::ranges::is_sorted(offsets));
}

}  // namespace sutomgrep
