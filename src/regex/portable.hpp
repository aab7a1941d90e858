// Letter counts folded into a regex with no lookaround.
//
// Listing where each letter may stand grows as a factorial. Instead, the word is cut in two, and
// each way of sharing the counts between the halves is one alternative, written the same way in
// turn. That grows as a small power, and of a few cuts the shortest is kept.
#pragma once

#include <optional>
#include <string>

#include "compile/pattern.hpp"

namespace sutomgrep {

/// For clues that no word fits, though the compiler could not tell: nothing follows a line's end.
inline constexpr std::string_view matches_nothing = "($.)";

/// With no anchors. Returns nothing if it would pass `max_bytes`. Takes no account of blanks.
std::optional<std::string> fold_counts(const Constraints& constraints, const Spelling& spelling,
                                       std::size_t max_bytes);

/// The same for two stretches of places, one after the other, that have these counts between them.
std::optional<std::string> fold_counts(const Constraints& left, const Constraints& right,
                                       const std::vector<CountCheck>& checks,
                                       const Spelling& spelling, std::size_t max_bytes);

}  // namespace sutomgrep
