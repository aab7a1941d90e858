#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>

#include "sutomgrep/search.hpp"

namespace sutomgrep {

/// Millions of matches, in about five bytes each beyond their lines. A match's word is not kept,
/// since it can be folded again. With records of a fixed size, ranking four million short words
/// takes nearly twice the memory.
class MatchStore {
 public:
  /// A match that owns its text.
  struct Copy {
    std::string line;
    std::string spelling;
    Word word;
    std::uint64_t line_number = 0;
    std::size_t source = 0;

    [[nodiscard]] Match match() const { return {line, spelling, word, line_number, std::nullopt}; }
  };

  explicit MatchStore(Alphabet alphabet) : alphabet_(alphabet) {}

  /// Returns where to read it back. Later matches have greater addresses.
  std::uint32_t add(const Match& match, std::size_t source);
  [[nodiscard]] Copy read(std::uint32_t address) const;

  [[nodiscard]] std::size_t bytes() const { return bytes_.size(); }

 private:
  void add_number(std::uint64_t number);

  Alphabet alphabet_;
  std::deque<char> bytes_;  // A deque grows with no second copy of itself.
};

}  // namespace sutomgrep
