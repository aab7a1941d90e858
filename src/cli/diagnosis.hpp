// Saying why nothing fits.
#pragma once

#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/request.hpp"
#include "sutomgrep/coach.hpp"

namespace sutomgrep::cli {

inline constexpr std::size_t repairs_shown = 3;

/// "SEANCE, SAANEN and 2 more"
std::string sample_of(const std::vector<Entry>& words);

/// Lines of text, with the repairs numbered from 1.
std::string describe(const Diagnosis& diagnosis, const Arguments& typed);

/// Adds "beyond_answers" and "repairs".
void add_to_json(const Diagnosis& diagnosis, Json& object);

/// What is contradictory in the clues, if anything is.
std::optional<std::string> contradiction_in(const Clues& clues);

/// Tells standard error, and with --json standard output too. Returns the exit status.
int report_nothing_fits(const Request& request, const Setup& setup, const Clues& clues,
                        Output& out);

}  // namespace sutomgrep::cli
