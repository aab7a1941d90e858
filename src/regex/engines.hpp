// Where a large regex fails, among the engines that the manual names.
#pragma once

#include <optional>
#include <string_view>

#include "compile/constraints.hpp"
#include "text/message.hpp"

namespace sutomgrep {

/// For the portable form: the engines that may refuse it or crawl.
std::optional<Message> note_on_engines(std::string_view regex, const Constraints& constraints);

/// The same for a regex with lookaheads, which only a long list of words makes large.
std::optional<Message> note_on_lookaheads(std::string_view regex);

}  // namespace sutomgrep
