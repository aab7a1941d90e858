// A ranking of guesses, as a table, as rows or as JSON.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "sutomgrep/solve.hpp"

namespace sutomgrep::cli {

std::string advice_table(const Advice& advice);

/// Tab-separated, with no header.
std::string advice_rows(const Advice& advice);

Json advice_json(const Advice& advice, std::size_t candidates);

/// "14 words left: SEANCE 62%, SONNAT 9%…"
std::string words_left(const std::vector<Entry>& candidates);

/// What `optimal` can vouch for; empty for the other strategies.
std::string proof_status(bool proven, std::optional<double> lower_bound);

}  // namespace sutomgrep::cli
