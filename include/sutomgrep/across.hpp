// The solver, for a game of several boards.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sutomgrep/solve.hpp"
#include "sutomgrep/wide_rows.hpp"

namespace sutomgrep {

// All that follow take the position of each open board. With one board, they do as the functions
// of solve.hpp. With several, they throw Error for hard mode and for `Strategy::optimal`.

/// A suggestion's figures are sums over the boards, but for `win_chance`, which is that of winning
/// any board now. The tries and the chance of losing are those of the whole game. They are exact
/// for small positions, and else estimated from a fixed sample of games. At the first turn, only
/// the first guess has them.
Advice suggest_across(std::span<const Position> boards, std::size_t top,
                      const SolveOptions& options = {});

Advice suggest_worst_across(std::span<const Position> boards, std::size_t top,
                            const SolveOptions& options = {});

/// The secret of each board.
using Deal = std::vector<Word>;

/// For each deal, the rows from here until every board is won.
std::vector<std::vector<WideRow>> solve_across(std::span<const Position> boards,
                                               std::span<const Deal> deals,
                                               const SolveOptions& options = {});

}  // namespace sutomgrep
