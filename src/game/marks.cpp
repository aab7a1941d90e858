// The reference scorer. It is the standard that the compiler and the solver's kernel are held to,
// so it shares no logic with them and is kept plain.
#include "sutomgrep/marks.hpp"

#include <algorithm>
#include <array>

#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {

Marks score(std::string_view secret, std::string_view guess, Alphabet alphabet) {
  if (!is_word(secret, alphabet) || !is_word(guess, alphabet)) {
    fail(ErrorCode::not_a_word, "cannot score {guess} against {secret}: fold both words first",
         fact<"guess">(quote(guess)), fact<"secret">(quote(secret)));
  }
  const std::size_t length = letter_count(secret);
  if (letter_count(guess) != length) {
    fail(ErrorCode::wrong_length,
         "the guess {guess} has {letters} and the secret {secret} has {length}: they must be the "
         "same length",
         fact<"guess">(guess), fact<"letters">(counted(letter_count(guess), Noun::letter)),
         fact<"secret">(secret), fact<"length">(length));
  }
  std::array<char32_t, max_word_length> guessed{};
  std::array<char32_t, max_word_length> unmatched{};
  Marks marks(length, Mark::absent);
  for (std::size_t place = 0; place < length; ++place) {
    guessed[place] = take_character(guess);
    const char32_t letter = take_character(secret);
    if (guessed[place] == letter) {
      marks[place] = Mark::placed;
    } else {
      unmatched[place] = letter;
    }
  }
  for (std::size_t place = 0; place < length; ++place) {
    auto* const copy = std::find(unmatched.data(), unmatched.data() + length, guessed[place]);
    if (marks[place] != Mark::placed && copy != unmatched.data() + length) {
      marks[place] = Mark::misplaced;
      *copy = 0;
    }
  }
  return marks;
}

bool Row::wins() const {
  return std::ranges::all_of(marks, [](Mark mark) { return mark == Mark::placed; });
}

std::string to_string(const Marks& marks) {
  std::string digits;
  for (const Mark mark : marks) digits += static_cast<char>('0' + static_cast<int>(mark));
  return digits;
}

std::string to_string(const Row& row) { return row.guess + ':' + to_string(row.marks); }

}  // namespace sutomgrep
