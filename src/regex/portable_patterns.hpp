// Stars and ties in a regex with no lookaround and no back-reference.
//
// Each digit is replaced by every letter in turn. A star stays a repeat where the other clues let
// it, and is else replaced by every length in turn. What is left has only places and counts.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compile/pattern.hpp"

namespace sutomgrep {

/// `fold_counts`, with the patterns too.
std::optional<std::string> fold_patterns(const Constraints& constraints,
                                         const std::vector<Wildcards>& patterns,
                                         const Spelling& spelling, std::size_t max_bytes);

}  // namespace sutomgrep
