#include "cli/options/reference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/options/completions.hpp"
#include "cli/options/values.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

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

/// The commands with `assist` before the search, as a newcomer is most often a player.
std::vector<Command> as_shown(Commands commands) {
  std::vector<Command> shown(commands.begin(), commands.end());
  std::swap(shown[0], shown[1]);
  return shown;
}

/// An example for each of the program's jobs.
std::string job_list() {
  struct Example {
    Wording<0> job;  // Empty if it is that of the example before.
    Wording<0> arguments;
    Wording<0> meaning;
  };
  constexpr Example examples[] = {
      {wording("A daily game, where a mark is 2 if placed, 1 if misplaced and 0 if absent:"),
       wording("assist wordle"), wording("advice after each guess")},
      {"", wording("wordle CRANE:01020"), wording("the words that fit this row")},
      {wording("Word patterns and equations, for crosswords and other puzzles:"),
       wording("--dict en -p 'cr..sw*'"), wording("a dot is one letter, a star any")},
      {"", wording("--dict en -p 'b.e.k t.e i.e'"), wording("a phrase: break the ice")},
      {"", wording("--dict en -e 'AkB;AlB'"), wording("pairs such as make and male")},
      {wording("Anagrams, racks and cryptograms:"), wording("anagram moon starer --dict en"),
       wording("astronomer, and others")},
      {"", wording("--dict en --rack 'RETINA?'"), wording("their words: certain, and others")},
      {"", wording("cryptogram < puzzle.txt"), wording("what a cipher says")},
      {wording("Grids of Scrabble and Dox:"), wording("grid board.txt --rack AEINRST"),
       wording("every placement, by its score")},
  };
  std::string text;
  for (const Example& example : examples) {
    if (!example.job.text.empty()) text += '\n' + wrapped(say(example.job));
    text += defined("  sutomgrep " + say(example.arguments), say(example.meaning), 44);
  }
  return text;
}

std::string option_line(const Option& option) {
  return defined((option.letter != 0 ? "  " : "      ") + synopsis(option), say(option.help), 26);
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

/// Names the commands that take an option, or those that do not if they are fewer.
std::string commands_note(const Option& option, Commands commands) {
  std::vector<Message> with;
  std::vector<Message> without;
  for (const Command& command : commands) {
    (option.serves(command) ? with : without)
        .push_back(command.is_search() ? phrase("search") : command.name);
  }
  if (without.empty()) return "";
  return roff_lines(without.size() < with.size()
                        ? say("(for every command but {commands})", listed(without))
                        : say("(for {commands})", listed(with))) +
         '\n';
}

std::string man_reference(Commands commands) {
  std::string text = fmt::format(".SH {}\n", say("COMMANDS"));
  for (const Command& command : as_shown(commands)) {
    text += fmt::format(".TP\n.B {}\n{}\n", roff(invocation(command, say(command.operands))),
                        roff_lines(say(command.summary)));
  }
  text += fmt::format(".SH {}\n", say("COMMANDS OF ASSIST"));
  text += roff_lines(say("A word that can be played is a guess. A colon before it makes it a "
                         "command, as in :list.")) +
          '\n';
  for (const auto& [typed, meaning] : assist_commands()) {
    text += fmt::format(".TP\n.B {}\n{}\n", roff(say(typed)), roff_lines(say(meaning)));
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

std::string usage_line(const Command& command) {
  const std::string words = command.is_search()
                                ? say("sutomgrep [COMMAND] [GAME] [CLUES] [OPTIONS]")
                                : invocation(command, say(command.operands));
  return fmt::format("{} {}\n", say("Usage:"), words);
}

using Generator = Choice<std::string (*)(Commands)>;
constexpr Generator generators[] = {{"man", man_reference},
                                    {"bash", bash_completions},
                                    {"zsh", zsh_completions},
                                    {"fish", fish_completions}};

}  // namespace

std::string help(const Command& command, Commands commands) {
  std::string text;
  if (command.is_search()) {
    text = fmt::format(
        "{}{}\n{}{}",
        wrapped(say("Find words for games and puzzles. The list is French, unless you name a game "
                    "or another list.")),
        job_list(), usage_line(command), command_list(commands));
  } else {
    text = wrapped(say("Example: {example}", invocation(command, say(command.example)))) + '\n' +
           usage_line(command) + wrapped(say(command.summary), 2);
    if (!command.guide.text.text.empty()) text += '\n' + wrapped(say(command.guide.text));
  }
  text += fmt::format("\n{}\n", say("Main options:"));
  for (const std::string_view name : parts_between(command.guide.options, ' ')) {
    if (!name.empty()) text += option_line(option_named(name));
  }
  const Message more = command.is_search()
                           ? phrase(
                                 "Each command has its own --help. For every option, see man "
                                 "sutomgrep, or add --help-all.")
                           : phrase("For every option, see man sutomgrep, or add --help-all.");
  return text + '\n' + wrapped(more.text());
}

std::string full_help(const Command& command) {
  std::string text = usage_line(command) + wrapped(say(command.summary), 2);
  std::string_view section;
  for (const Option& option : options()) {
    if (!option.serves(command)) continue;
    if (section != option.section.text) {
      text += fmt::format("\n{}\n", say("{heading}:", say(option.section)));
    }
    section = option.section.text;
    text += option_line(option);
  }
  return text + '\n' +
         wrapped(say("Exit status: 0 something fits, 1 nothing fits, 2 an error, 3 --verify "
                     "disagrees."),
                 0, usual_columns + 1);
}

std::span<const AssistCommand> assist_commands() {
  static constexpr AssistCommand all[] = {
      {wording("WORD 200210"), wording("a word and its marks: 2 placed, 1 misplaced, 0 absent")},
      {wording("200210"), wording("the marks of the suggested word; pasted tiles do as well")},
      {wording("hint"), wording("with --hints: a letter, then its place, then a word")},
      {wording("won [WORD]"), wording("this word, or the suggested one, was the answer")},
      {wording("strike [WORD]"), wording("the game refused this word, or the suggested one")},
      {wording("restore WORD"), wording("bring back a word that was struck")},
      {wording("friend [FILE]"), wording("paste your friends' results, or read them from a file")},
      {wording("fix 1"), wording("take a repair, when nothing fits")},
      {wording("fix 2 200110"), wording("correct the marks of row 2, or its word too")},
      {wording("undo"), wording("take back the last change, or a word that awaits its marks")},
      {wording("why [WORD]"),
       wording("whether a word fits and is a good guess, or all that is known")},
      {wording("list [N]"), wording("the words that fit, the likeliest first")},
      {wording("regex [pipe]"), wording("the regex for them: short, pipe, pcre or plain")},
      {wording("command"), wording("the command line that lists them")},
      {wording("review"), wording("grade the rows so far")},
      {wording("new [7 M]"), wording("start another game")},
      {wording("resume"), wording("go on with an unfinished game")},
      {wording("quit"), wording("leave, as Ctrl-D does; the game is saved")},
  };
  return all;
}

std::vector<std::string> generator_names() { return names_of<generators>(); }

std::string generate(std::string_view name, Commands commands) {
  return std::ranges::find(generators, name, &Generator::name)->meaning(commands);
}

}  // namespace sutomgrep::cli
