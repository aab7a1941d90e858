#include "compile/ties.hpp"

#include "text/folding.hpp"

namespace sutomgrep {
namespace {

/// `see(sign, place)` hears of each place that is tried.
template <typename See>
bool lay_over_word(std::string_view word, const Wildcards& pattern, Alphabet alphabet,
                   const See& see) {
  std::array<char32_t, max_word_length> capitals{};
  std::size_t length = 0;
  while (!word.empty() && length < capitals.size()) capitals[length++] = take_character(word);
  return lays_over(pattern, {capitals.data(), length}, [&](std::size_t sign, std::size_t place) {
    see(sign, place);
    const Letter letter = letter_of(capitals[place], alphabet);
    return letter != no_letter && has(pattern.signs[sign].letters, letter);
  });
}

}  // namespace

std::optional<std::vector<std::size_t>> places_in(std::string_view word, const Wildcards& pattern,
                                                  Alphabet alphabet) {
  // The last place that a sign is tried in is the one that it keeps.
  std::vector<std::size_t> places(pattern.signs.size());
  const auto note = [&](std::size_t sign, std::size_t place) { places[sign] = place; };
  return lay_over_word(word, pattern, alphabet, note) ? std::optional(places) : std::nullopt;
}

bool fits_pattern(std::string_view word, const Wildcards& pattern, Alphabet alphabet) {
  return lay_over_word(word, pattern, alphabet, [](std::size_t, std::size_t) {});
}

}  // namespace sutomgrep
