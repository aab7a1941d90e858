#include "cli/options/reference.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/options/completions.hpp"
#include "text/prose.hpp"

namespace sutomgrep::cli {
namespace {

std::string invocation(const Command& command, std::string_view rest) {
  std::string text = "sutomgrep";
  for (const std::string_view part : {command.name, rest}) {
    if (!part.empty()) (text += ' ') += part;
  }
  return text;
}

/// "-g, --guess WORD:MARKS"
std::string synopsis(const Option& option) {
  std::string text = option.letter != 0 ? fmt::format("-{}, ", option.letter) : "";
  text += fmt::format("--{}", option.name);
  if (!option.alias.empty()) text += fmt::format(", --{}", option.alias);
  if (option.value_is_optional()) return fmt::format("{}[={}]", text, option.value);
  return option.value.empty() ? text : fmt::format("{} {}", text, option.value);
}

/// A term, with its meaning in a column beside it.
std::string defined(const std::string& term, std::string_view meaning, std::size_t column) {
  std::string text = wrapped(meaning, column);
  if (term.size() + 2 > column) return term + '\n' + text;
  return text.replace(0, term.size(), term);
}

std::string command_list() {
  std::string text;
  for (const Command& command : commands()) {
    const std::string_view name = command.name.empty() ? "(none)" : command.name;
    text += defined(fmt::format("  {} {}", name, command.operands), command.summary, 28);
  }
  return text;
}

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) escaped += c == '-' ? std::string("\\-") : std::string(1, c);
  return escaped;
}

std::string verbs_note(const Option& option) {
  std::vector<std::string> names;
  for (const Command& command : commands()) {
    if (option.serves(command)) names.emplace_back(command.name.empty() ? "search" : command.name);
  }
  return names.size() == commands().size() ? "" : fmt::format("(for {})\n", listed(names));
}

std::string man_reference() {
  std::string text = ".SH COMMANDS\n";
  for (const Command& command : commands()) {
    text += fmt::format(".TP\n.B {}\n{}\n", roff(invocation(command, command.operands)),
                        roff(command.summary));
  }
  text += ".SH OPTIONS\n";
  std::string_view section;
  for (const Option& option : options()) {
    if (section != option.section) text += fmt::format(".SS {}\n", option.section);
    section = option.section;
    text += fmt::format(".TP\n.B {}\n{}\n{}", roff(synopsis(option)), roff(option.help),
                        verbs_note(option));
  }
  return text;
}

}  // namespace

std::string short_help() {
  return fmt::format(
      "Find the words that fit a game of Sutom, Motus or Wordle.\n\n"
      "Usage: sutomgrep [COMMAND] [CLUES] [OPTIONS]\n"
      "       sutomgrep SIGNAL:200210      (2 placed, 1 misplaced, 0 absent)\n"
      "       sutomgrep --pattern S..N.. --absent IGL < french.txt\n\n"
      "Commands:\n{}\nSee sutomgrep [COMMAND] --help, or man sutomgrep.\n",
      command_list());
}

std::string help(const Command& command) {
  std::string text =
      command.verb == Verb::search
          ? short_help()
          : fmt::format("Usage: {}\n       {}\nAs in: {}\n", invocation(command, command.operands),
                        command.summary, invocation(command, command.example));
  std::string_view section;
  for (const Option& option : options()) {
    if (!option.serves(command)) continue;
    if (section != option.section) text += fmt::format("\n{}:\n", option.section);
    section = option.section;
    text += defined((option.letter != 0 ? "  " : "      ") + synopsis(option), option.help, 30);
  }
  return text +
         "\nExit status: 0 something fits, 1 nothing fits, 2 an error, 3 --verify disagrees.\n";
}

std::string generate(std::string_view what) {
  if (what == "bash") return bash_completions();
  if (what == "zsh") return zsh_completions();
  if (what == "fish") return fish_completions();
  return man_reference();
}

}  // namespace sutomgrep::cli
