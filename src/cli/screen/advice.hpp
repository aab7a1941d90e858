// A ranking of guesses, as a table, as rows or as JSON.
#pragma once

#include <string>
#include <vector>

#include "cli/screen/console.hpp"
#include "sutomgrep/solve.hpp"

namespace sutomgrep::cli {

/// A chance of losing, finely enough to matter: "0.25%".
std::string risk(double chance);

std::string advice_table(const Advice& advice);

/// Tab-separated, with no header.
std::string advice_rows(const Advice& advice);

Json advice_json(const Advice& advice, const Position& position);

/// "14 words left: SEANCE 62%, SONNAT 9%…"
std::string words_left(const std::vector<Entry>& candidates);

/// What `optimal` can vouch for. For the other strategies it is empty, unless they were stopped.
std::string proof_status(bool proven, std::optional<double> lower_bound, bool stopped);

}  // namespace sutomgrep::cli
