// The reference scorer. It is the standard that the compiler and the solver's kernel are held to,
// so it shares no logic with them and is kept plain.
#include "sutomgrep/marks.hpp"

#include <algorithm>
#include <array>

#include "text/alphabet.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {

Marks score(std::string_view secret, std::string_view guess) {
  if (!is_word(secret) || !is_word(guess)) {
    fail(ErrorCode::not_a_word, "cannot score {guess} against {secret}: fold both words first",
         quote(guess), quote(secret));
  }
  if (secret.size() != guess.size()) {
    fail(ErrorCode::wrong_length,
         "the guess {guess} has {letters} and the secret {secret} has {length}: they must be the "
         "same length",
         guess, counted(guess.size(), Noun::letter), secret, secret.size());
  }
  Marks marks(guess.size(), Mark::absent);
  std::array<int, alphabet_size> unmatched{};

  for (std::size_t place = 0; place < guess.size(); ++place) {
    if (guess[place] == secret[place]) {
      marks[place] = Mark::placed;
    } else {
      ++unmatched[index_of(secret[place])];
    }
  }
  for (std::size_t place = 0; place < guess.size(); ++place) {
    if (marks[place] != Mark::placed && unmatched[index_of(guess[place])] > 0) {
      marks[place] = Mark::misplaced;
      --unmatched[index_of(guess[place])];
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
