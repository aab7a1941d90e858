#include "anagram/families.hpp"

#include <algorithm>
#include <tuple>

#include "text/folding.hpp"

namespace sutomgrep {
namespace {

std::vector<Letter> commonest_first(const LetterCounts& letters, std::span<const Entry> words,
                                    Alphabet alphabet) {
  std::array<std::size_t, max_alphabet_size> words_with{};
  for (const Entry& entry : words) {
    for (const Letter letter : letters_of(set_of(entry.word, alphabet))) {
      ++words_with[index_of(letter)];
    }
  }
  std::vector<Letter> order;
  for (const Letter letter : letters_of(alphabet)) {
    if (letters[letter] > 0) order.push_back(letter);
  }
  std::ranges::stable_sort(order, std::greater(),
                           [&](Letter letter) { return words_with[index_of(letter)]; });
  return order;
}

}  // namespace

Families::Families(const LetterCounts& letters, std::span<const Entry> words, Alphabet alphabet)
    : layout_(letters, commonest_first(letters, words, alphabet)) {
  const auto narrow = [](std::size_t number) { return static_cast<std::uint32_t>(number); };
  std::vector<Family> singles;
  for (const Entry& entry : words) {
    const Bag bag = layout_.pack(counts_of(entry.word, alphabet));
    singles.push_back({bag, narrow(singles.size()), 1, narrow(letter_count(entry.word)),
                       narrow(layout_.top_field(bag))});
  }
  std::ranges::stable_sort(singles, std::greater(), [](const Family& single) {
    return std::tuple(single.rarest, single.length, single.bag);
  });
  for (const Family& single : singles) {
    if (!families_.empty() && families_.back().bag == single.bag) {
      ++families_.back().size;
    } else {
      families_.emplace_back(single).first = narrow(members_.size());
    }
    members_.push_back(single.first);
  }

  constexpr std::size_t slots_a_family = 8;
  slots_.resize(std::bit_ceil(slots_a_family * families_.size() + 1));
  last_slot_ = slots_.size() - 1;
  for (const Family& family : families_) {
    std::size_t slot = slot_of(family.bag);
    while (slots_[slot] != nullptr) slot = (slot + 1) & last_slot_;
    slots_[slot] = &family;
  }
}

}  // namespace sutomgrep
