// The regex as `regex` and `assist` show it.
#pragma once

#include <string>
#include <string_view>

#include "cli/request.hpp"
#include "sutomgrep/regex.hpp"

namespace sutomgrep::cli {

/// Throws an Error that lists the names.
Flavor flavor_named(std::string_view name);

/// For the list that holds the answers.
RegexOptions regex_options(const Request& request, Flavor flavor);

/// For a person: the short form, its explanation, and the list that it is exact on.
std::string regex_lesson(const Regex& regex, const RegexOptions& options);

}  // namespace sutomgrep::cli
