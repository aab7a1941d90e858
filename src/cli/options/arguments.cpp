// getopt_long reads the words, as it does for grep. So short options may be joined, a value may
// start with a dash or be empty, and options may follow operands.
#include "cli/options/arguments.hpp"

#include <getopt.h>

#include <algorithm>
#include <utility>

#include "cli/options/files.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/typos.hpp"

namespace sutomgrep::cli {
namespace {

/// The table, as getopt_long takes it.
class Syntax {
 public:
  // What `next` returns besides the options.
  static constexpr int end = -1, operand = 1, lacks_value = ':', unknown = '?';

  Syntax() {
    int code = first_long_code;
    for (const Option& option : options()) {
      const bool needs_value = !option.is_switch() && !option.is(is::bare_too);
      // A switch may come as --json=true.
      const int argument = needs_value ? required_argument : optional_argument;
      for (const std::string_view name : {option.name, option.traits.alias}) {
        if (!name.empty()) long_forms_.push_back({name.data(), argument, nullptr, code});
      }
      if (option.letter != 0) (letters_ += option.letter) += needs_value ? ":" : "";
      ++code;
    }
    long_forms_.emplace_back();
  }

  [[nodiscard]] int next(const std::vector<char*>& argv) const {
    return getopt_long(static_cast<int>(argv.size()) - 1, argv.data(), letters_.c_str(),
                       long_forms_.data(), nullptr);
  }

  static const Option& option_for(int code) {
    return code >= first_long_code ? options()[code - first_long_code]
                                   : *std::ranges::find(options(), code, &Option::letter);
  }

 private:
  /// Above any letter.
  static constexpr int first_long_code = 256;

  /// The dash asks for the operands in their order, and the colon leaves the messages to us.
  std::string letters_ = "-:";
  std::vector<::option> long_forms_;
};

/// The words, sorted out but not yet checked.
struct Sorted {
  std::map<const Option*, Arguments::Values> values;
  std::vector<std::string> operands;
  std::vector<std::string> after_dashes;  ///< the operands that follow "--"
  std::optional<std::string> unknown;     ///< the first option that does not exist
};

/// "top", for "--top=3".
std::string_view long_name(std::string_view word) { return word.substr(2, word.find('=') - 2); }

/// An abbreviation would stop working once a new option began in the same way.
bool is_abbreviated(std::string_view word, const Option& option) {
  return word.starts_with("--") && long_name(word) != option.name &&
         long_name(word) != option.traits.alias;
}

/// The value of the option that getopt_long has just read from `word`.
std::string take_value(const Option& option, std::string_view word,
                       const std::vector<char*>& argv) {
  if (option.is_switch()) {
    if (optarg == nullptr || optarg == std::string_view("true")) return "";
    fail(ErrorCode::usage, "--{option} takes no value", long_name(word));
  }
  if (optarg != nullptr) return optarg;
  // The next word is its value only if it is one of its choices, as in "--color never".
  const std::vector<std::string> choices = option.choices();
  const bool has_choice = argv[optind] != nullptr && std::ranges::count(choices, argv[optind]) > 0;
  return has_choice ? argv[optind++] : choices.front();
}

Sorted sort_words(std::span<const std::string> typed) {
  std::vector<std::string> words{"sutomgrep"};
  words.insert(words.end(), typed.begin(), typed.end());
  std::vector<char*> argv(words.size() + 1);
  std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });

  const Syntax syntax;
  Sorted sorted;
  optind = 0;  // It starts afresh.
  for (int at = 1, code = 0; (code = syntax.next(argv)) != Syntax::end; at = optind) {
    const std::string& word = words[at];
    if (code == Syntax::operand) {
      sorted.operands.push_back(word);
      continue;
    }
    // From here on, only the command matters, for the message.
    if (sorted.unknown) continue;
    if (code == Syntax::unknown) {
      const bool is_long = word.starts_with("--");
      sorted.unknown = is_long ? word : '-' + word.substr(word.find(static_cast<char>(optopt), 1));
      continue;
    }
    const Option& option = Syntax::option_for(code == Syntax::lacks_value ? optopt : code);
    if (is_abbreviated(word, option)) {
      sorted.unknown = word;
      continue;
    }
    if (code == Syntax::lacks_value) {
      fail(ErrorCode::usage, "--{option} needs a value: {value}", option.name, option.value_name());
    }
    if (option.is(is::undoing)) {
      std::erase_if(sorted.values, [&](const auto& old) { return option.is_rival_of(*old.first); });
    }
    sorted.values[&option].push_back(take_value(option, word, argv));
  }
  sorted.after_dashes.assign(words.begin() + optind, words.end());
  return sorted;
}

/// The command is the first operand, and so may come after options, but not after "--".
const Command& take_command(std::vector<std::string>& operands, Commands commands) {
  if (operands.empty()) return commands.front();
  const auto command = std::ranges::find(commands.subspan(1), operands.front(), &Command::name);
  if (command == commands.end()) return commands.front();
  operands.erase(operands.begin());
  return *command;
}

std::string help_command(const Command& command) {
  return fmt::format("sutomgrep {}{}--help", command.name, command.is_search() ? "" : " ");
}

/// For a command that was typed as an option.
void refuse_if_command(std::string_view word, Commands commands) {
  for (const Command& command : commands.subspan(1)) {
    if (!word.starts_with("--") || long_name(word) != command.name) continue;
    fail(ErrorCode::usage, "{command} is a command, and takes no dashes: {example}", command.name,
         fmt::format("sutomgrep {} {}", command.name, command.example));
  }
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
  const bool asks_for_help = !words.empty() && words.front() == "help" && !exists("help");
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
      fail(ErrorCode::usage, "--{option} does not apply to this command; see {help}", option->name,
           help_command(command));
    }
    arguments.give(*option, std::move(values));
  }
  return arguments;
}

}  // namespace sutomgrep::cli
