#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sutomgrep/marks.hpp"
#include "text/message.hpp"

namespace sutomgrep {

/// `hard_mode_objection`, before it is put into words.
std::optional<Message> hard_mode_rule_broken(std::span<const Row> rows, std::string_view guess,
                                             Alphabet alphabet);

}  // namespace sutomgrep
