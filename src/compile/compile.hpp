// Clues to constraints.
#pragma once

#include <optional>

#include "compile/constraints.hpp"
#include "sutomgrep/clue.hpp"

namespace sutomgrep {

/// Tightened. Throws Contradiction, naming the fewest clues that it can, or Error past the limits.
Constraints compile(const Clues& clues);

/// Returns nothing in place of a Contradiction.
std::optional<Constraints> try_compile(const Clues& clues);

}  // namespace sutomgrep
