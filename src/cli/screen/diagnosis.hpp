// Saying why nothing fits.
#pragma once

#include <string>
#include <vector>

#include "cli/options/request.hpp"
#include "cli/screen/console.hpp"
#include "sutomgrep/coach.hpp"

namespace sutomgrep::cli {

inline constexpr std::size_t repairs_shown = 3;

std::vector<std::string> first_words(const std::vector<Entry>& words, std::size_t most);

/// "SEANCE, SAANEN and 2 others"
Message sample_of(const std::vector<Entry>& words);

/// Lines of text, with the repairs numbered from 1. With --hints, neither this nor the next
/// names a word that fits.
std::string describe(const Diagnosis& diagnosis, const Request& request);

/// Adds "beyond_answers" and "repairs".
void add_to_json(const Diagnosis& diagnosis, const Request& request, Json& object);

}  // namespace sutomgrep::cli
