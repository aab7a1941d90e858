#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <numeric>
#include <utility>

#include "base/fail.hpp"
#include "cli/operands.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

bool looks_like_option(std::string_view word) { return word.size() > 1 && word[0] == '-'; }

/// The letters of short options such as -cm2. They end with the first that takes a value.
std::string_view short_options(std::string_view word) {
  const auto takes_value = [](char letter) {
    return std::ranges::any_of(options(), [&](const Option& option) {
      return option.letter == letter && !option.value.empty();
    });
  };
  return word.substr(
      1, static_cast<std::size_t>(std::ranges::find_if(word, takes_value) - word.begin()));
}

/// Whether a word is this option, alone or among short ones.
bool names(std::string_view word, const Option& option) {
  if (!looks_like_option(word)) return false;
  if (word.starts_with("--")) return word.substr(2, word.find('=') - 2) == option.name;
  return option.letter != 0 && short_options(word).find(option.letter) != std::string_view::npos;
}

/// The option whose value is the word after this one.
const Option* awaits_value(std::string_view word) {
  if (!looks_like_option(word) || word.find('=') != std::string_view::npos) return nullptr;
  if (!word.starts_with("--") && short_options(word).size() + 1 < word.size()) return nullptr;
  for (const Option& option : options()) {
    if (!option.value.empty() && names(word, option)) return &option;
  }
  return nullptr;
}

/// Takes the command and the operands, and leaves the options to CLI11, whose versions disagree on
/// operands such as "[a,b]". The command may come after options.
std::vector<std::string> take_operands(std::span<const std::string> words, Arguments& arguments) {
  std::vector<std::string> rest;
  arguments.command = commands().data();
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--") {
      arguments.operands.insert(arguments.operands.end(), word + 1, words.end());
      break;
    }
    const Option* option = awaits_value(*word);
    const bool has_next = word + 1 != words.end();
    if (option != nullptr && option->value_is_optional()) {
      const bool given = has_next && std::ranges::count(option->choices(), word[1]) > 0;
      rest.insert(rest.end(), {*word, given ? word[1] : option->choices().front()});
      word += given ? 1 : 0;
    } else if (option != nullptr) {
      if (!has_next) fail("--{} needs a value: {}", option->name, option->value);
      rest.insert(rest.end(), {*word, word[1]});
      ++word;
    } else if (word->starts_with("--") && word->find('=') == word->size() - 1) {
      rest.insert(rest.end(), {word->substr(0, word->size() - 1), ""});
    } else if (looks_like_option(*word)) {
      rest.push_back(*word);
    } else if (*word == "help" && word == words.begin() && !exists(*word)) {
      arguments.help = true;
    } else if (const auto command = std::ranges::find(commands().subspan(1), *word, &Command::name);
               command != commands().end() && arguments.operands.empty() &&
               arguments.command->verb == Verb::search) {
      arguments.command = &*command;
    } else {
      arguments.operands.push_back(*word);
    }
  }
  return rest;
}

[[noreturn]] void refuse_option(const std::string& word, const Command& command) {
  const std::string program =
      command.name.empty() ? "sutomgrep" : fmt::format("sutomgrep {}", command.name);
  std::vector<std::string> known;
  for (const Option& option : options()) {
    if (option.serves(command)) {
      known.push_back(fmt::format("--{}", option.name));
    } else if (names(word, option) && (word.starts_with("--") || word.size() == 2)) {
      fail("--{} does not apply to this command; see {} --help", option.name, program);
    }
  }
  const auto meant = did_you_mean(word.substr(0, word.find('=')), known);
  fail("unknown option {}; {}", quote(word),
       meant ? fmt::format("did you mean {}?", *meant) : fmt::format("see {} --help", program));
}

CLI::Option* declare(CLI::App& app, const Option& option) {
  std::string name = fmt::format("--{}", option.name);
  if (option.letter != 0) name += fmt::format(",-{}", option.letter);
  if (option.value.empty()) return app.add_flag(name)->disable_flag_override()->take_all();
  return app.add_option(name)->expected(1)->allow_extra_args(false)->take_all();
}

void store(const Option& option, const std::vector<std::string>& values, Arguments& arguments) {
  if (const auto* flag = std::get_if<bool Arguments::*>(&option.target)) {
    arguments.** flag = true;
  } else if (const auto* all = std::get_if<Arguments::Values Arguments::*>(&option.target)) {
    arguments.** all = values;
  } else {
    const std::vector<std::string> choices = option.choices();
    if (!choices.empty() && std::ranges::count(choices, values.back()) == 0) {
      fail("unknown --{} {}: choose {}", option.name, quote(values.back()), listed(choices, "or"));
    }
    // A choice is often set by an alias, and overridden on purpose.
    if (choices.empty() && std::ranges::count(values, values.back()) < std::ssize(values)) {
      arguments.notes.push_back(fmt::format("--{} takes one value, so only the last counts: {}",
                                            option.name, quote(values.back())));
    }
    arguments.*std::get<Arguments::Value Arguments::*>(option.target) = values.back();
  }
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replaced = diagonal + (c == to[at - 1] ? 0 : 1);
      diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

Arguments parse_arguments(std::span<const std::string> words) {
  Arguments arguments;
  std::vector<std::string> rest = take_operands(words, arguments);

  CLI::App app;
  app.set_help_flag();  // -h has grep's meaning.
  app.allow_extras();
  // Only the options that occur are declared: all of them would take a tenth of a short search.
  std::vector<std::pair<const Option*, const CLI::Option*>> declared;
  for (const Option& option : options()) {
    const auto is_named = [&](const std::string& word) { return names(word, option); };
    if (option.serves(*arguments.command) && std::ranges::any_of(rest, is_named)) {
      declared.emplace_back(&option, declare(app, option));
    }
  }
  try {
    std::ranges::reverse(rest);
    app.parse(rest);
  } catch (const CLI::Error& error) {
    fail("{}; see sutomgrep --help", printable(error.what()));
  }
  if (app.remaining_size() > 0) refuse_option(app.remaining().front(), *arguments.command);
  for (const auto& [option, parsed] : declared) {
    if (parsed->count() > 0) store(*option, parsed->results(), arguments);
  }
  return arguments;
}

std::optional<std::string> did_you_mean(std::string_view typo,
                                        const std::vector<std::string>& known) {
  std::optional<std::string> closest;
  std::size_t least = typo.size() > 4 ? 3 : 2;
  for (const std::string& name : known) {
    if (const std::size_t distance = edit_distance(typo, name); distance < least) {
      least = distance;
      closest = name;
    }
  }
  return closest;
}

}  // namespace sutomgrep::cli
