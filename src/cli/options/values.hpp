// Reading the values of options. Each function throws an Error that names what was wrong.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/list.hpp"
#include "sutomgrep/regex.hpp"
#include "sutomgrep/solve.hpp"

namespace sutomgrep::cli {

/// A path, or "-".
ListSource file_named(const std::string& name);

/// The same, or "fr" or "en".
ListSource list_named(const std::string& name);

/// What `list_named` would take to give this list.
std::string name_of(const ListSource& list);

ListFormat format_named(std::string_view name);

Flavor flavor_named(std::string_view name);
std::string name_of(Flavor flavor);

Strategy strategy_named(const std::string& name);

std::uint64_t whole_number(std::string_view option, std::string_view value, std::uint64_t least);

/// As in grep, a negative number is no limit, and nor is one too large to hold.
std::uint64_t max_count(std::string_view text);

/// Seconds, with a decimal point or comma.
std::chrono::steady_clock::duration time_budget(const std::string& text);

/// "SALET,COURD"
std::vector<Word> word_series(std::string_view option, std::string_view text, Alphabet alphabet);

}  // namespace sutomgrep::cli
