// CLI11 reads the options and their values. What it leaves over, in order, is the command and its
// operands, or an option that does not exist.
#include "cli/options/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <utility>

#include "cli/options/operands.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/typos.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

/// No argument can hold this character, so it is safe to add and to take out again.
constexpr char empty_value = '\0';

bool looks_like_option(std::string_view word) { return word.size() > 1 && word[0] == '-'; }

bool starts_as(std::string_view word, const Option& option) {
  return word.starts_with("--") &&
         (word.substr(2).starts_with(option.name) ||
          (!option.alias.empty() && word.substr(2).starts_with(option.alias)));
}

/// CLI11 wants the words last to first, and two forms spelled its own way. It would take the word
/// after "--absent=" as a value, and cannot tell "--color never" from "--color" before an operand.
std::vector<std::string> spelled_for_cli11(std::span<const std::string> words) {
  std::vector<std::string> spelled;
  bool has_options = true;
  for (const std::string& word : words) {
    has_options = has_options && word != "--";
    const auto is_its_choice = [&](const Option& option) {
      return option.value_is_optional() && starts_as(spelled.back(), option) &&
             spelled.back().find('=') == std::string::npos &&
             std::ranges::count(option.choices(), word) > 0;
    };
    if (has_options && !spelled.empty() && std::ranges::any_of(options(), is_its_choice)) {
      spelled.back() += '=' + word;
    } else {
      spelled.push_back(word.starts_with("--") && word.ends_with('=') ? word + empty_value : word);
    }
  }
  std::ranges::reverse(spelled);
  return spelled;
}

std::string as_typed(std::string word) {
  std::erase(word, empty_value);
  return word;
}

/// Declaring every option would take a tenth of a short search. This errs on the side of yes.
bool may_occur(const Option& option, std::span<const std::string> words) {
  return std::ranges::any_of(words, [&](std::string_view word) {
    if (word.starts_with("--")) return starts_as(word, option);
    return option.letter != 0 && word.starts_with('-') && word.find(option.letter) != word.npos;
  });
}

CLI::Option* declare(CLI::App& app, const Option& option) {
  const std::string unsaid = option.value_is_optional() ? '{' + option.choices().front() + '}' : "";
  std::string name = fmt::format("--{}{}", option.name, unsaid);
  if (!option.alias.empty()) name += fmt::format(",--{}{}", option.alias, unsaid);
  if (option.letter != 0) name += fmt::format(",-{}", option.letter);
  if (option.value_is_optional()) return app.add_flag(name)->take_all();
  if (option.value.empty()) return app.add_flag(name)->disable_flag_override()->take_all();
  return app.add_option(name)->expected(1)->allow_extra_args(false)->take_all();
}

[[noreturn]] void refuse_syntax(const CLI::Error& error) {
  const std::string_view complaint = error.what();
  for (const Option& option : options()) {
    if (!option.value.empty() && complaint.starts_with(fmt::format("--{}:", option.name))) {
      fail(ErrorCode::usage, "--{option} needs a value: {value}", option.name, option.value);
    }
  }
  if (complaint.find("flag override") != std::string_view::npos) {
    fail(ErrorCode::usage, "--{option} takes no value",
         printable(complaint.substr(0, complaint.find(' '))));
  }
  fail(ErrorCode::usage, "{problem}; see sutomgrep --help", printable(complaint));
}

std::string help_command(const Command& command) {
  return fmt::format("sutomgrep {}{}--help", command.name, command.name.empty() ? "" : " ");
}

[[noreturn]] void refuse_unknown(const std::string& word, const Command& command) {
  std::vector<std::string> known;
  for (const Option& option : options()) {
    if (option.serves(command)) known.push_back(fmt::format("--{}", option.name));
  }
  if (const auto meant = did_you_mean(word.substr(0, word.find('=')), known)) {
    fail(ErrorCode::usage, "unknown option {text}; did you mean {option}?", quote(word), *meant);
  }
  fail(ErrorCode::usage, "unknown option {text}; see {help}", quote(word), help_command(command));
}

/// The command is the first operand, and so may come after options. After "--", all is an operand.
void take_leftovers(const std::vector<std::string>& leftovers, Arguments& arguments) {
  const auto mark = std::ranges::find(leftovers, "--");
  std::optional<std::string> unknown;
  for (auto word = leftovers.begin(); word != mark; ++word) {
    const auto command = std::ranges::find(commands().subspan(1), *word, &Command::name);
    const bool is_first = arguments.operands.empty() && arguments.command->verb == Verb::search;
    if (looks_like_option(*word)) {
      unknown = unknown.value_or(as_typed(*word));
    } else if (is_first && command != commands().end()) {
      arguments.command = &*command;
    } else {
      arguments.operands.push_back(*word);
    }
  }
  if (unknown) refuse_unknown(*unknown, *arguments.command);
  if (mark == leftovers.end()) return;
  std::transform(mark + 1, leftovers.end(), std::back_inserter(arguments.operands), as_typed);
}

/// grep has other words for the three choices, in any case.
std::string color_choice(const std::string& typed) {
  std::string choice = lower_cased(typed);
  if (choice == "yes" || choice == "force") return "always";
  if (choice == "no" || choice == "none") return "never";
  return choice == "tty" || choice == "if-tty" ? "auto" : choice;
}

/// Of -H and -h, the last one counts.
void settle_file_names(const CLI::App& app, Switches& switches) {
  if (!switches.with_filename || !switches.no_filename) return;
  for (const CLI::Option* parsed : app.parse_order()) {
    if (parsed->check_lname("with-filename")) switches.no_filename = false;
    if (parsed->check_lname("no-filename")) switches.no_filename = true;
  }
  switches.with_filename = !switches.no_filename;
}

void store(const Option& option, std::vector<std::string> values, Arguments& arguments) {
  if (!option.serves(*arguments.command)) {
    fail(ErrorCode::usage, "--{option} does not apply to this command; see {help}", option.name,
         help_command(*arguments.command));
  }
  std::ranges::transform(values, values.begin(), as_typed);
  give_option(option, std::move(values), arguments);
}

}  // namespace

void give_option(const Option& option, std::vector<std::string> values, Arguments& arguments) {
  arguments.settled.insert(option.name);
  if (const auto* flag = std::get_if<bool Switches::*>(&option.target)) {
    arguments.switches.** flag = true;
  } else if (const auto* all = std::get_if<Arguments::Values Arguments::*>(&option.target)) {
    arguments.** all = values;
  } else {
    const std::vector<std::string> choices = option.choices();
    if (option.name == "color") values.back() = color_choice(values.back());
    // The settings may add games to the choices.
    if (option.name != "game" && !choices.empty() &&
        std::ranges::count(choices, values.back()) == 0) {
      fail(ErrorCode::usage, "unknown --{option} {text}: choose {choices}", option.name,
           quote(values.back()), either(choices));
    }
    // A choice is often set by an alias, and overridden on purpose.
    if (choices.empty() && std::ranges::count(values, values.back()) < std::ssize(values)) {
      arguments.notes.push_back(
          phrase("--{option} takes one value, so only the last counts: {text}", option.name,
                 quote(values.back())));
    }
    arguments.*std::get<Arguments::Value Arguments::*>(option.target) = values.back();
  }
}

std::vector<std::string> values_given(const Option& option, const Arguments& arguments) {
  if (const auto* all = std::get_if<Arguments::Values Arguments::*>(&option.target)) {
    return arguments.**all;
  }
  const auto* one = std::get_if<Arguments::Value Arguments::*>(&option.target);
  if (one == nullptr || !(arguments.**one)) return {};
  return {*(arguments.**one)};
}

Arguments parse_arguments(std::span<const std::string> words) {
  Arguments arguments;
  arguments.command = commands().data();
  if (!words.empty() && words.front() == "help" && !exists("help")) {
    arguments.switches.help = true;
    words = words.subspan(1);
  }
  CLI::App app;
  app.set_help_flag();  // -h has grep's meaning.
  app.allow_extras();
  std::vector<std::pair<const Option*, const CLI::Option*>> declared;
  for (const Option& option : options()) {
    if (may_occur(option, words)) declared.emplace_back(&option, declare(app, option));
  }
  try {
    app.parse(spelled_for_cli11(words));
  } catch (const CLI::Error& error) {
    refuse_syntax(error);
  }
  take_leftovers(app.remaining(), arguments);
  for (const auto& [option, parsed] : declared) {
    if (parsed->count() > 0) store(*option, parsed->results(), arguments);
  }
  settle_file_names(app, arguments.switches);
  return arguments;
}

}  // namespace sutomgrep::cli
