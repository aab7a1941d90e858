// The one description of the command line. The parser, the help, the man page and the shell
// completions all read it.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "text/message.hpp"

namespace sutomgrep::cli {

enum class Verb { search, regex, score, suggest, solve, eval, explain, review, assist, play };

struct Command {
  Verb verb;
  std::string_view name;  ///< empty for the search
  Wording<0> operands;
  Wording<0> summary;
  std::string_view example;
};

/// The options that take no value, and so need no checking.
struct Switches {
  bool hard = false, split = false, uniform = false, normalize = false, rank = false,
       verify = false, count = false, invert = false, quiet = false, line_number = false,
       with_filename = false, no_filename = false, files_with_matches = false, no_messages = false,
       ignore_case = false, line_buffered = false, parts = false, explain = false, ascii = false,
       url = false, emoji = false, worst = false, json = false, resume = false, no_config = false,
       help = false, version = false, licenses = false;
};

struct DefinedGame;
struct SavedGame;

/// The command line as it was typed, with what a saved game and the settings add.
/// `resolve` turns it into a Request.
struct Arguments {
  using Value = std::optional<std::string>;
  using Values = std::vector<std::string>;

  const Command* command = nullptr;
  Values operands;
  std::vector<Message> notes;  ///< for the user, on what was passed over
  Values guess, pattern, present, misplaced, absent, length, first, rack, match, exclude;
  Value share, game, dict, answers, weight_column, word_column, header, format, encoding, lang, max_count, color,
      threads, flavor, strategy, opener, top, time, tree, seed, generate, tries, weights, compare,
      alphabet, boards, board, game_count;
  Switches switches;

  /// The options that have their value, and those among them that have it from the settings.
  std::set<std::string_view> settled, from_settings;
  std::vector<std::shared_ptr<const DefinedGame>> games;
  std::shared_ptr<const SavedGame> resumed;

  /// In lower case, and the first game's where none is named.
  [[nodiscard]] std::string game_name() const;

  /// Whether the option was typed, or came with a saved game.
  [[nodiscard]] bool has_own(std::string_view name) const {
    return settled.contains(name) && !from_settings.contains(name);
  }
};

struct Option {
  Wording<0> section;
  std::string_view name;
  char letter;             ///< of the short form, or 0
  std::string_view value;  ///< what the help calls it; "a|b" lists choices; empty for a switch
  unsigned verbs;          ///< a bit for each that takes the option
  std::variant<bool Switches::*, Arguments::Value Arguments::*, Arguments::Values Arguments::*>
      target;
  Wording<0> help;
  std::string_view alias{};  ///< another long name, which grep has too

  [[nodiscard]] bool serves(const Command& command) const {
    return (verbs >> static_cast<unsigned>(command.verb) & 1U) != 0;
  }
  [[nodiscard]] std::vector<std::string> choices() const;
  [[nodiscard]] bool is_repeatable() const {
    return std::holds_alternative<Arguments::Values Arguments::*>(target);
  }
  [[nodiscard]] bool takes_file() const { return value == "FILE" || value == "LIST"; }
  /// As in grep, --color may go without its value.
  [[nodiscard]] bool value_is_optional() const { return name == "color"; }
};

/// The search first.
std::span<const Command> commands();

/// By section.
std::span<const Option> options();

/// For a name that the table has.
const Option& option_named(std::string_view name);

}  // namespace sutomgrep::cli
