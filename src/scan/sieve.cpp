#include "scan/sieve.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <set>
#include <span>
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
  const double share = first_places(constraints.min_length).share_of_words(constraints.alphabet) *
                       std::min(1.0, lengths * share_of_a_length);
  return hints.rarest.share_of_words(constraints.alphabet) < share
             ? hints.rarest
             : first_places(constraints.max_length);
}

/// The first test is "any letter". Next come the sets of the places that allow the fewest letters.
/// The last test is the union of all the other places, so it still rejects the absent letters.
std::vector<LetterSet> choose_tests(const Stretch& stretch, Alphabet alphabet) {
  std::vector<LetterSet> sets = stretch.places;
  std::erase(sets, all_letters(alphabet));
  std::ranges::sort(sets, {}, [](LetterSet set) { return std::pair(std::popcount(set), set); });
  sets.erase(std::unique(sets.begin(), sets.end()), sets.end());

  // A length and one known letter leave so few words that more tests cost more than they save.
  const bool leaves_few =
      stretch.opens_word && stretch.ends_word && !sets.empty() && is_single(sets.front());
  const std::size_t most = leaves_few ? few_tests : most_tests;
  for (; sets.size() > most; sets.pop_back()) sets[most - 1] |= sets.back();
  sets.insert(sets.begin(), all_letters(alphabet));
  return sets;
}

/// The top bit for the first test, and so on down.
std::uint8_t tests_passed(Letter letter, const std::vector<LetterSet>& tests) {
  unsigned bits = 0;
  for (std::size_t test = 0; test < tests.size() && letter != no_letter; ++test) {
    if (has(tests[test], letter)) bits |= 0x80U >> test;
  }
  return static_cast<std::uint8_t>(bits);
}

/// The letters that some character from À to ÿ is.
LetterSet latin1_letters(Alphabet alphabet) {
  LetterSet letters = 0;
  for (const Letter letter : std::span(alphabet.table().known).subspan(U'À', 64)) {
    if (letter != no_letter) letters |= set_of(letter);
  }
  return letters;
}

/// Plans for an alphabet with letters of two bytes beyond Latin-1, and leaves any other alone.
void plan_pairs(SievePlan& plan, const std::vector<LetterSet>& tests, Alphabet alphabet) {
  std::set<char32_t> leads;
  for (const std::u32string_view letters : {alphabet.capitals(), alphabet.table().small_letters}) {
    for (const char32_t letter : letters) {
      if (letter < 0x80 || letter >= 0x800) continue;
      plan.decodes = plan.decodes || letter > U'ÿ';
      if (leads.size() < most_lead_bytes) leads.insert(letter >> 6);
    }
  }
  if (!plan.decodes) return;
  std::uint8_t bit = 1;
  for (const char32_t lead : leads) {
    plan.lead_bits[lead] = bit;
    for (char32_t tail = 0; tail < 64; ++tail) {
      const Letter letter = letter_of(lead << 6 | tail, alphabet);
      if (letter == no_letter) continue;
      plan.leads_of_tail[tail] |= bit;
      plan.tail_bits[tail] |= tests_passed(letter, tests);
    }
    bit = static_cast<std::uint8_t>(bit << 1);
  }
}

}  // namespace

Sieve::Sieve(const MatchHints& hints, Isa isa) : alphabet_(hints.constraints.alphabet), isa_(isa) {
  const Constraints& constraints = hints.constraints;
  const Stretch stretch = stretch_to_sift(hints);
  const std::vector<LetterSet> tests = choose_tests(stretch, alphabet_);
  assert(tests.size() <= 1 + most_tests && stretch.places.size() <= max_word_length);
  for (const Letter letter : letters_of(alphabet_)) {
    if (constraints.at_least[letter] > 0) found_ |= set_of(letter);
  }
  plan_.opens_word = stretch.opens_word;
  plan_.ends_word = stretch.ends_word;
  plan_.max_length = stretch.places.size();
  plan_.min_length =
      stretch.opens_word && stretch.ends_word ? constraints.min_length : plan_.max_length;
  plan_.tests = tests.size() - 1;
  for (char32_t capital = 'A'; capital <= 'Z'; ++capital) {
    const char32_t small = capital + ('a' - 'A');
    plan_.letter_bits[capital % 64] = plan_.letter_bits[small % 64] =
        tests_passed(letter_of(capital, alphabet_), tests) |
        tests_passed(letter_of(small, alphabet_), tests);
  }
  plan_pairs(plan_, tests, alphabet_);
  const LetterSet accented = latin1_letters(alphabet_);
  for (std::size_t place = 0; place < stretch.places.size(); ++place) {
    const LetterSet allowed = stretch.places[place];
    const auto own = std::ranges::find(tests, allowed);
    plan_.test_of[place] =
        static_cast<std::uint8_t>(own != tests.end() ? own - tests.begin() : plan_.tests);
    assert((allowed & ~tests[plan_.test_of[place]]) == 0);
    if ((allowed & accented) != 0) plan_.accented_places |= 1U << place;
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
