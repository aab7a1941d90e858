#include "support/command_line.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/arguments.hpp"
#include "cli/options/request.hpp"

namespace sutomgrep::test {

Clues clues_of(std::string_view command_line) {
  return cli::resolve(cli::parse_arguments(words_of(command_line), cli::commands())).clues;
}

}  // namespace sutomgrep::test
