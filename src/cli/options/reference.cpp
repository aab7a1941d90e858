#include "cli/options/reference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/options/completions.hpp"
#include "cli/options/values.hpp"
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
  if (!option.traits.alias.empty()) text += fmt::format(", --{}", option.traits.alias);
  if (option.is_switch()) return text;
  // A list of choices is the same in every language.
  const std::string value = option.value.text.empty() ? option.value_name() : say(option.value);
  return option.is(is::bare_too) ? fmt::format("{}[={}]", text, value)
                                 : fmt::format("{} {}", text, value);
}

/// A newcomer is most often a player, so the command after the search is shown before it.
std::vector<Command> as_shown(Commands commands) {
  std::vector<Command> shown(commands.begin(), commands.end());
  std::swap(shown[0], shown[1]);
  return shown;
}

std::string command_list(Commands commands) {
  std::string text;
  for (const Command& command : as_shown(commands)) {
    const std::string name = command.is_search() ? say("(none)") : std::string(command.name);
    text += defined(fmt::format("  {} {}", name, say(command.operands)), say(command.summary), 28);
  }
  return text;
}

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) escaped += c == '-' ? std::string("\\-") : std::string(1, c);
  return escaped;
}

/// mandoc wants no line of text over 80 bytes, and spells a character beyond ASCII in eight.
std::string roff_lines(std::string_view text) {
  std::string lines = roff(text);
  for (std::size_t at = 0, bytes = 0, space = 0; at < lines.size(); ++at) {
    const auto byte = static_cast<unsigned char>(lines[at]);
    bytes += byte < 0x80 ? 1 : byte < 0xC0 ? 0 : 8;
    if (byte == ' ') space = at;
    if (bytes <= 80 || space == 0) continue;
    lines.replace(space, 1, "\n\\&");
    at = std::exchange(space, 0);
    bytes = 0;
  }
  return lines;
}

std::string commands_note(const Option& option, Commands commands) {
  std::vector<Message> names;
  for (const Command& command : commands) {
    if (option.serves(command)) {
      names.push_back(command.is_search() ? phrase("search") : command.name);
    }
  }
  if (names.size() == commands.size()) return "";
  return roff_lines(say("(for {commands})", listed(names))) + '\n';
}

std::string man_reference(Commands commands) {
  std::string text = fmt::format(".SH {}\n", say("COMMANDS"));
  for (const Command& command : as_shown(commands)) {
    text += fmt::format(".TP\n.B {}\n{}\n", roff(invocation(command, say(command.operands))),
                        roff_lines(say(command.summary)));
  }
  text += fmt::format(".SH {}\n", say("OPTIONS"));
  std::string_view section;
  for (const Option& option : options()) {
    if (section != option.section.text) text += fmt::format(".SS {}\n", say(option.section));
    section = option.section.text;
    text += fmt::format(".TP\n.B {}\n{}\n{}", roff(synopsis(option)), roff_lines(say(option.help)),
                        commands_note(option, commands));
  }
  return text;
}

/// "Usage: ", and then the other lines under the first.
std::string usage_lines(const std::vector<std::string>& lines) {
  const std::string label = say("Usage:") + ' ';
  std::string text;
  for (const std::string& line : lines) {
    const std::string indented = display_width(label + line) < usual_columns
                                     ? std::string(display_width(label), ' ') + line + '\n'
                                     : wrapped(line, display_width(label));
    text += text.empty() ? label + indented.substr(display_width(label)) : indented;
  }
  return text;
}

using Generator = Choice<std::string (*)(Commands)>;
constexpr Generator generators[] = {{"man", man_reference},
                                    {"bash", bash_completions},
                                    {"zsh", zsh_completions},
                                    {"fish", fish_completions}};

}  // namespace

std::string short_help(Commands commands) {
  return fmt::format(
      "{}\n{}\n{}\n{}\n{}",
      wrapped(say("Find the words that fit a game of Sutom, Motus or Wordle.")),
      usage_lines({say("sutomgrep [COMMAND] [GAME] [CLUES] [OPTIONS]"),
                   say("sutomgrep assist             (or assist wordle, assist --hints)"),
                   say("sutomgrep SIGNAL:200210      (2 placed, 1 misplaced, 0 absent)"),
                   "sutomgrep --pattern S..N.. --absent IGL < french.txt"}),
      say("Commands:"), command_list(commands),
      wrapped(say("See sutomgrep [COMMAND] --help, or man sutomgrep.")));
}

std::string help(const Command& command, Commands commands) {
  std::string text =
      command.is_search()
          ? short_help(commands)
          : usage_lines({invocation(command, say(command.operands)), say(command.summary)}) +
                wrapped(say("As in: {example}", invocation(command, command.example)));
  std::string_view section;
  for (const Option& option : options()) {
    if (!option.serves(command)) continue;
    if (section != option.section.text) {
      text += fmt::format("\n{}\n", say("{heading}:", say(option.section)));
    }
    section = option.section.text;
    text +=
        defined((option.letter != 0 ? "  " : "      ") + synopsis(option), say(option.help), 30);
  }
  return text + '\n' +
         wrapped(say("Exit status: 0 something fits, 1 nothing fits, 2 an error, 3 --verify "
                     "disagrees."),
                 0, usual_columns + 1);
}

std::vector<std::string> generator_names() { return names_of<generators>(); }

std::string generate(std::string_view name, Commands commands) {
  return std::ranges::find(generators, name, &Generator::name)->meaning(commands);
}

}  // namespace sutomgrep::cli
