#include "cli/options/completions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "text/quote.hpp"
#include "text/translation.hpp"

namespace sutomgrep::cli {
namespace {

constexpr std::string_view generated_note =
    "# Written by scripts/update-reference from src/cli/options/table.cpp.\n";

std::string command_names(Commands commands, std::string_view separator) {
  std::vector<std::string_view> names;
  for (const Command& command : commands.subspan(1)) names.push_back(command.name);
  return fmt::format("{}", fmt::join(names, separator));
}

/// The words to offer as an option's value, besides files.
std::string values_of(const Option& option) {
  return option.takes_list() ? "fr en" : fmt::format("{}", fmt::join(option.choices(), " "));
}

std::string_view case_label(const Command& command) {
  return command.is_search() ? "''" : command.name;
}

/// The installed script is in English. In another locale, it asks the program for that language's.
std::string hand_over(std::string_view one_case) {
  std::string cases;
  for (const Translation& translation : translations()) {
    if (translation_in_force() == nullptr) {
      cases += fmt::format(fmt::runtime(one_case), translation.code);
    }
  }
  return cases;
}

std::string in_zsh_brackets(std::string_view text) {
  std::string escaped;
  for (const char c : text) (escaped += c == '[' || c == ']' ? "\\" : "") += c;
  return escaped;
}

std::string fish_quote(std::string_view text) {
  std::string quoted = "'";
  for (const char c : text) (quoted += c == '\'' || c == '\\' ? "\\" : "") += c;
  return quoted + "'";
}

std::string zsh_spec(const Option& option, const std::string& flag) {
  std::string spec = (option.is(is::repeatable) ? "*" : "") + flag;
  if (!option.is_switch()) {
    spec += flag.size() == 2 ? "+" : option.is(is::bare_too) ? "=-" : "=";
  }
  spec += fmt::format("[{}]", in_zsh_brackets(say(option.help)));
  if (option.takes_list()) {
    spec += ":list:_sutomgrep_list";
  } else if (option.takes_file()) {
    spec += ":file:_files";
  } else if (!option.is_switch()) {
    spec += fmt::format(":{}:{}", option.name,
                        option.choices().empty() ? " " : "(" + values_of(option) + ")");
  }
  return fmt::format("      {}\n", shell_quote(spec));
}

}  // namespace

std::string bash_completions(Commands commands) {
  std::string values;
  for (const Option& option : options()) {
    if (option.is_switch()) continue;
    values += fmt::format("    --{}{}) flags=({}-W '{}') ;;\n", option.name,
                          option.letter != 0 ? fmt::format(" | -{}", option.letter) : "",
                          option.takes_file() ? "-f " : "", values_of(option));
  }
  std::string flags;
  for (const Command& command : commands) {
    std::vector<std::string> names;
    for (const Option& option : options()) {
      if (option.serves(command)) names.push_back(fmt::format("--{}", option.name));
    }
    flags += fmt::format("    {}) options='{}' ;;\n", case_label(command), fmt::join(names, " "));
  }
  return fmt::format(R"bash(# shellcheck shell=bash
{0}_sutomgrep() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
  local command='' word options flags=()
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case $word in {1}) command=${{command:-$word}} ;; esac
  done
  case $command in
{3}  esac
  if [[ $current == = ]]; then
    current=''
  elif [[ $previous == = ]]; then
    previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  fi
  case $previous in
{4}    *)
      if [[ $current == -* || -n $command ]]; then
        flags=(-W "$options")
      else
        flags=(-f -W '{2}')
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen "${{flags[@]}}" -- "$current")
}}
complete -o filenames -F _sutomgrep sutomgrep
)bash",
                     generated_note, command_names(commands, " | "), command_names(commands, " "),
                     flags, values);
}

std::string zsh_completions(Commands commands) {
  std::string cases;
  for (const Command& command : commands) {
    cases += fmt::format("  {})\n    specs=(\n", case_label(command));
    for (const Option& option : options()) {
      if (!option.serves(command)) continue;
      cases += zsh_spec(option, fmt::format("--{}", option.name));
      if (option.letter != 0) cases += zsh_spec(option, {'-', option.letter});
    }
    cases +=
        command.is_search() ? "      '*:file:_sutomgrep_operand'\n" : "      '*:clue or word: '\n";
    cases += "    ) ;;\n";
  }
  return fmt::format(
      R"zsh(#compdef sutomgrep
{}case $LANGUAGE$LC_ALL$LC_MESSAGES$LANG in
{}esac
_sutomgrep_list() {{ _alternative 'lists:built-in:(fr en)' 'files:file:_files' }}
_sutomgrep_operand() {{ _alternative 'commands:command:({})' 'files:file:_files' }}
local -a specs
case ${{words[(r)({})]}} in
{}esac
_arguments -s -S $specs
)zsh",
      generated_note,
      hand_over("  {0}*) eval \"$(sutomgrep --lang {0} --generate zsh)\"; return ;;\n"),
      command_names(commands, " "), command_names(commands, "|"), cases);
}

std::string fish_completions(Commands commands) {
  const std::string no_command = "not __fish_seen_subcommand_from " + command_names(commands, " ");
  std::string text = fmt::format(
      "{}switch \"$LANGUAGE$LC_ALL$LC_MESSAGES$LANG\"\n{}end\n", generated_note,
      hand_over("case '{0}*'\n  sutomgrep --lang {0} --generate fish | source\n  exit\n"));
  for (const Command& command : commands) {
    const bool is_search = command.is_search();
    const std::string chosen =
        is_search ? no_command : fmt::format("__fish_seen_subcommand_from {}", command.name);
    if (!is_search) {
      text += fmt::format("complete -c sutomgrep -n '{}' -a {} -d {}\n", no_command, command.name,
                          fish_quote(say(command.summary)));
    }
    for (const Option& option : options()) {
      if (!option.serves(command)) continue;
      text += fmt::format("complete -c sutomgrep -n '{}' -l {}", chosen, option.name);
      if (option.letter != 0) text += fmt::format(" -s {}", option.letter);
      if (!option.is_switch()) text += option.takes_file() ? " -r" : " -x";
      if (!values_of(option).empty()) text += fmt::format(" -a '{}'", values_of(option));
      text += fmt::format(" -d {}\n", fish_quote(say(option.help)));
    }
  }
  return text;
}

}  // namespace sutomgrep::cli
