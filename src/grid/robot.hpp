#pragma once

#include <span>
#include <string_view>

#include "grid/trie.hpp"
#include "sutomgrep/grid.hpp"

namespace sutomgrep {

/// Gives each placement its `reply`, and orders them by their score and any leave, less that.
/// They must come with the most promising first. `rack` is capitals, with a ? for each blank.
void rank_by_reply(std::span<Placement> placements, const Grid& grid, std::string_view rack,
                   const WordTrie& trie, const PlacementOptions& options);

}  // namespace sutomgrep
