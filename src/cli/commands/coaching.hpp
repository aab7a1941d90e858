// What `suggest`, `assist` and `play` ask of a session for a person.
#pragma once

#include <cstddef>
#include <optional>

#include "cli/options/request.hpp"
#include "cli/screen/hints.hpp"
#include "sutomgrep/session.hpp"

namespace sutomgrep::cli {

/// As `Session::advise`. But once few words are left, it lists those, after a probe only if that is
/// the best guess.
Advice advise_a_person(Session& session, std::size_t top, const SolveOptions& options);

/// Nothing unless the word can be played now, and there is something to find.
std::optional<Rating> rate_guess(const Request& request, Session& session, const Word& word);

}  // namespace sutomgrep::cli
