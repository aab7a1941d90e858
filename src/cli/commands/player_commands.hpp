// What a player may type in place of a guess, in any built-in language.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sutomgrep/session.hpp"

namespace sutomgrep::cli {

enum class Action {
  help,
  hint,
  won,
  strike,
  fix,
  undo,
  cancel,
  why,
  list,
  regex,
  command,
  review,
  start,
  quit
};

/// The action of a word such as "undo" or "annuler", in any spelling.
std::optional<Action> action_named(std::string_view word);

/// Its first name in the language in force.
std::string name_of(Action action);

/// The name that a typo is closest to, if any is close.
std::optional<std::string> action_meant(std::string_view typo);

/// Whether the game is still on, and would take this word as a guess.
bool is_playable(const Session& session, std::string_view word);

}  // namespace sutomgrep::cli
