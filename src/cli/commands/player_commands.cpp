#include "cli/commands/player_commands.hpp"

#include <algorithm>
#include <array>

#include "text/message.hpp"
#include "text/translation.hpp"
#include "text/typos.hpp"

namespace sutomgrep::cli {
namespace {

// In the order of the enumeration.
constexpr std::array action_names{
    // TRANSLATORS: the names of a command of assist, between bars. The first is the one that is
    // shown.
    wording("help|commands"),  wording("hint|tip"),         wording("won|win"),
    wording("strike|refused"), wording("fix|correct|edit"), wording("undo|back"),
    wording("cancel|forget"),  wording("why|explain"),      wording("list|words"),
    wording("regex|regexp"),   wording("command|cmd"),      wording("review|grade"),
    wording("new|next"),       wording("quit|exit|q"),
};

std::vector<std::string> names_between_bars(std::string_view names) {
  std::vector<std::string> each(1);
  for (const char c : names) {
    if (c == '|') {
      each.emplace_back();
    } else {
      each.back() += c;
    }
  }
  return each;
}

/// Those of the language in force come first.
std::vector<std::string> names_in_all_languages(const Wording<0>& names) {
  std::string all = fmt::format("{}|{}", say(names), names.text);
  for (const Translation& translation : translations()) {
    (all += '|') += translation.find(names.text, 1);
  }
  return names_between_bars(all);
}

}  // namespace

std::optional<Action> action_named(std::string_view word) {
  const std::optional<Word> folded = fold(word);
  for (std::size_t action = 0; folded && action < action_names.size(); ++action) {
    for (const std::string& name : names_in_all_languages(action_names[action])) {
      if (fold(name) == folded) return static_cast<Action>(action);
    }
  }
  return std::nullopt;
}

std::string name_of(Action action) {
  return names_between_bars(say(action_names.at(static_cast<std::size_t>(action)))).front();
}

std::optional<std::string> action_meant(std::string_view typo) {
  std::vector<std::string> known;
  for (const Wording<0>& names : action_names) {
    for (const std::string& name : names_in_all_languages(names)) {
      if (name.size() > 2) known.push_back(fold(name).value_or(""));
    }
  }
  return did_you_mean(fold(typo).value_or(""), known);
}

bool is_playable(const Session& session, std::string_view word) {
  try {
    return !session.is_won() && !session.is_lost() && !session.legal_guess(word).empty();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace sutomgrep::cli
