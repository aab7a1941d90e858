#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/word.hpp"

namespace sutomgrep {

enum class Mark : std::uint8_t { absent, misplaced, placed };

using Marks = std::vector<Mark>;

/// One line of the grid: a guess, and one mark for each of its letters.
struct Row {
  Word guess;
  Marks marks;

  [[nodiscard]] bool wins() const;
  bool operator==(const Row&) const = default;
};

/// Marks a guess as the game does. Throws Error unless both are Words of one length.
Marks score(std::string_view secret, std::string_view guess);

/// "200210"
std::string to_string(const Marks& marks);

/// "SIGNAL:200210"
std::string to_string(const Row& row);

}  // namespace sutomgrep
