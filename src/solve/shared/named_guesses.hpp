#pragma once

#include <vector>

#include "solve/shared/puzzle.hpp"

namespace sutomgrep {

/// The guesses that a caller has fixed, or wants compared.
struct NamedGuesses {
  /// Throws Error for one that may not be played.
  NamedGuesses(const Puzzle& puzzle, const Position& position, const SolveOptions& options);

  /// The opening alone, or each guess to compare. None where the choice is free.
  [[nodiscard]] std::vector<WordIds> openings() const;

  WordIds opening;
  WordIds compared;  ///< each once
};

}  // namespace sutomgrep
