// CLI11 reads the options and their values. What it leaves over, in order, is the command and its
// operands, or an option that does not exist.
#include "cli/options/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <utility>

#include "cli/options/values.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/typos.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

/// The words, sorted out but not yet checked.
struct Sorted {
  std::map<const Option*, Arguments::Values> values;
  std::vector<std::string> operands;
  std::vector<std::string> after_dashes;  ///< the operands that follow "--"
  std::optional<std::string> unknown;     ///< the first option that does not exist
};

/// "top", for "--top=3".
std::string_view long_name(std::string_view word) { return word.substr(2, word.find('=') - 2); }

bool names(std::string_view word, const Option& option) {
  if (word.size() > 2 && word.starts_with("--")) {
    return long_name(word) == option.name || long_name(word) == option.traits.alias;
  }
  return word.starts_with('-') && option.letter != 0 && word.find(option.letter) != word.npos;
}

/// Rewrites two forms that CLI11 does not know: "--absent=" becomes `--absent ""`, and
/// "--color never" becomes "--color=never". The result is reversed, as CLI11 wants it.
std::vector<std::string> in_plain_forms(std::span<const std::string> words) {
  std::vector<std::string> plain;
  auto word = words.begin();
  for (; word != words.end() && *word != "--"; ++word) {
    plain.push_back(*word);
    const auto option = std::ranges::find_if(options(), [&](auto& it) { return names(*word, it); });
    if (!word->starts_with("--") || option == options().end() || option->is_switch()) continue;
    const std::size_t equals = word->find('=');
    if (!option->is(is::bare_too)) {
      if (equals == word->size() - 1) plain.emplace_back();
    } else if (equals == word->npos && word + 1 != words.end() &&
               std::ranges::count(option->choices(), word[1]) > 0) {
      plain.back() += '=' + *++word;
    }
  }
  plain.insert(plain.end(), word, words.end());
  std::ranges::reverse(plain);
  return plain;
}

CLI::Option* declare(CLI::App& app, const Option& option) {
  const std::string unsaid = option.is(is::bare_too) ? '{' + option.choices().front() + '}' : "";
  std::string spellings = fmt::format("--{}{}", option.name, unsaid);
  if (!option.traits.alias.empty()) {
    spellings += fmt::format(",--{}{}", option.traits.alias, unsaid);
  }
  if (option.letter != 0) spellings += fmt::format(",-{}", option.letter);
  if (option.is_switch() || option.is(is::bare_too)) return app.add_flag(spellings)->take_all();
  return app.add_option(spellings)->expected(1)->allow_extra_args(false)->take_all();
}

/// An option takes whatever word follows it, so only the last word can lack a value.
[[noreturn]] void refuse_missing_value(const std::string& last_word) {
  const auto option = std::ranges::find_if(
      options(), [&](const Option& it) { return !it.is_switch() && names(last_word, it); });
  if (option == options().end()) throw;
  fail(ErrorCode::usage, "--{option} needs a value: {value}", fact<"option">(option->name),
       fact<"value">(option->value_name()));
}

Sorted sort_words(std::span<const std::string> words) {
  CLI::App app;
  app.set_help_flag();  // -h has grep's meaning.
  app.allow_extras();
  // Only the options that were typed are declared: all of them would take a tenth of a short
  // search.
  std::map<const CLI::Option*, const Option*> declared;
  for (const Option& option : options()) {
    if (std::ranges::any_of(words, [&](const std::string& word) { return names(word, option); })) {
      declared[declare(app, option)] = &option;
    }
  }
  try {
    app.parse(in_plain_forms(words));
  } catch (const CLI::ArgumentMismatch&) {
    refuse_missing_value(words.back());
  }

  Sorted sorted;
  for (const CLI::Option* parsed : app.parse_order()) {
    const Option& option = *declared.at(parsed);
    if (option.is(is::undoing)) {
      std::erase_if(sorted.values, [&](const auto& old) { return option.is_rival_of(*old.first); });
    }
    if (!option.is_switch()) {
      sorted.values.try_emplace(&option, parsed->results());
    } else if (sorted.values.try_emplace(&option, 1, "").second &&
               std::ranges::count(parsed->results(), "true") < std::ssize(parsed->results())) {
      fail(ErrorCode::usage, "--{option} takes no value", fact<"option">(option.name));
    }
  }
  const std::vector<std::string> left = app.remaining();
  const auto dashes = std::ranges::find(left, "--");
  for (const std::string& word : std::span(left.begin(), dashes)) {
    if (word.size() < 2 || !word.starts_with('-')) {
      sorted.operands.push_back(word);
    } else if (!sorted.unknown) {
      sorted.unknown = word;
    }
  }
  if (dashes != left.end()) sorted.after_dashes.assign(dashes + 1, left.end());
  return sorted;
}

/// The command is the first operand, or follows a game's name. So it may come after options, but
/// not after "--".
const Command& take_command(std::vector<std::string>& operands, Commands commands) {
  const bool follows_game =
      operands.size() > 1 && std::ranges::count(game_names(), lower_cased(operands[0])) > 0;
  const auto name = operands.begin() + (follows_game ? 1 : 0);
  if (name == operands.end()) return commands.front();
  const auto command = std::ranges::find(commands.subspan(1), *name, &Command::name);
  if (command == commands.end()) return commands.front();
  operands.erase(name);
  return *command;
}

/// Whether the first operand, which is a game's name, is more likely a word that is played.
/// `solve motus` solves the word MOTUS, and `motus 22222` is a row. To name the game there, write
/// `--game motus`.
bool may_be_a_word(const Arguments& arguments) {
  const std::string& name = arguments.operands[0];
  const std::string next = arguments.operands.size() > 1 ? arguments.operands[1] : "";
  const Operands taken = arguments.command->habits.operands;
  const bool has_marks = next.size() > 2 && next.find_first_not_of("012,") == next.npos;
  if (has_marks || taken == Operands::letters) return true;
  // MOTUS is the only name of a game that is also a word of a built-in list.
  if (lower_cased(name) == "motus") {
    const auto has_lines = [](const std::string& text) { return text.find('\n') != text.npos; };
    return taken != Operands::clues || arguments.has("share") ||
           std::ranges::any_of(arguments.operands, has_lines);
  }
  return taken == Operands::any_words &&
         (next.empty() || characters(next.substr(0, next.find(':'))).size() == name.size());
}

std::string help_command(const Command& command) {
  return fmt::format("sutomgrep {}{}--help", command.name, command.is_search() ? "" : " ");
}

/// For a command that was typed as an option.
void refuse_if_command(std::string_view word, Commands commands) {
  for (const Command& command : commands.subspan(1)) {
    if (!word.starts_with("--") || long_name(word) != command.name) continue;
    fail(ErrorCode::usage, "{command} is a command, and takes no dashes: {example}",
         fact<"command">(command.name),
         fact<"example">(fmt::format("sutomgrep {} {}", command.name, say(command.example))));
  }
}

[[noreturn]] void refuse_unknown(const std::string& word, const Command& command) {
  std::vector<std::string> known;
  for (const Option& option : options()) {
    if (option.serves(command)) known.push_back(fmt::format("--{}", option.name));
  }
  if (const auto meant = did_you_mean(word.substr(0, word.find('=')), known)) {
    fail(ErrorCode::usage, "unknown option {text}; did you mean {option}?",
         fact<"text">(quote(word)), fact<"option">(*meant));
  }
  fail(ErrorCode::usage, "unknown option {text}; see {help}", fact<"text">(quote(word)),
       fact<"help">(help_command(command)));
}

}  // namespace

void Arguments::give(const Option& option, Values values, bool is_from_settings) {
  if (!values.empty() && !option.is(is::repeatable)) {
    const std::string last = option.checked(values.back());
    // A choice is often set by an alias, and overridden on purpose.
    if (option.traits.choices == nullptr && std::ranges::count(values, last) < std::ssize(values)) {
      notes.push_back(phrase("--{option} takes one value, so only the last counts: {text}",
                             option.name, quote(last)));
    }
    values = {last};
  }
  given_[&option] = {std::move(values), is_from_settings};
}

void Arguments::forget(unsigned traits) {
  std::erase_if(given_, [&](const auto& given) { return given.first->is(traits); });
}

const Arguments::Given* Arguments::find(std::string_view name) const {
  const auto given = given_.find(&option_named(name));
  return given != given_.end() ? &given->second : nullptr;
}

const Arguments::Values& Arguments::values(std::string_view name) const {
  static const Values none;
  const Given* given = find(name);
  return given != nullptr ? given->values : none;
}

std::optional<std::string> Arguments::value(std::string_view name) const {
  return has(name) ? std::optional(values(name).back()) : std::nullopt;
}

bool Arguments::has_own(std::string_view name) const {
  const Given* given = find(name);
  return given != nullptr && !given->is_from_settings;
}

Arguments parse_arguments(std::span<const std::string> words, Commands commands) {
  const bool asks_for_help = !words.empty() && words.front() == "help";
  Sorted sorted = sort_words(words.subspan(asks_for_help ? 1 : 0));
  if (asks_for_help) sorted.values[&option_named("help")] = {""};

  const Command& command = take_command(sorted.operands, commands);
  if (sorted.unknown) {
    refuse_if_command(*sorted.unknown, commands);
    refuse_unknown(*sorted.unknown, command);
  }
  Arguments arguments(command);
  arguments.operands = std::move(sorted.operands);
  std::ranges::move(sorted.after_dashes, std::back_inserter(arguments.operands));
  for (auto& [option, values] : sorted.values) {
    if (!option->serves(command)) {
      if (command.is_search()) refuse_if_command(fmt::format("--{}", option->name), commands);
      fail(ErrorCode::usage, "--{option} does not apply to this command; see {help}",
           fact<"option">(option->name), fact<"help">(help_command(command)));
    }
    arguments.give(*option, std::move(values));
  }
  return arguments;
}

void take_game_name(Arguments& arguments, std::span<const std::string> names) {
  Arguments::Values& operands = arguments.operands;
  if (operands.empty() || arguments.has("game") ||
      std::ranges::count(names, lower_cased(operands[0])) == 0 || may_be_a_word(arguments)) {
    return;
  }
  arguments.give(option_named("game"), {operands[0]});
  operands.erase(operands.begin());
}

}  // namespace sutomgrep::cli
