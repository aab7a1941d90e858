// The files of a user's home, which anyone may have edited.
#include <cstdlib>

#include "cli/commands/commands.hpp"
#include "cli/home/saved_games.hpp"
#include "cli/options/request.hpp"
#include "cli/options/resume.hpp"
#include "cli/options/settings.hpp"
#include "fuzz/choices.hpp"
#include "fuzz/targets.hpp"
#include "support/scratch.hpp"

namespace sutomgrep::fuzz {
namespace {

/// The input may name any file, or standard input, and the fuzzer must read none of them.
void resolve_without_files(cli::Arguments& arguments) {
  for (const cli::Option& option : cli::options()) {
    if (option.takes_file()) arguments.give(option, {});
  }
  cli::resolve(arguments);
}

}  // namespace

void settings(std::string_view bytes) {
  std::optional<cli::Settings> read;
  attempt([&] {
    try {
      read = cli::parse_settings(bytes, "folder/config.toml");
    } catch (const Error& error) {
      promise(std::string_view(error.what()).starts_with("folder/config.toml:"),
              "a refusal names the file and the line");
      throw;
    }
  });
  if (!read) return;

  std::vector<std::optional<std::string>> games{std::nullopt};
  for (const auto& game : read->games) games.emplace_back(game->name);
  for (const cli::Command& command : cli::commands()) {
    for (const std::optional<std::string>& game : games) {
      cli::Arguments arguments(command);
      arguments.give(cli::option_named("top"), {"7"});
      if (game) arguments.give(cli::option_named("game"), {*game});
      if (!attempt([&] { cli::apply_settings(*read, arguments); })) continue;
      promise(arguments.value("top") == "7" && (!game || arguments.value("game") == game),
              "a typed flag wins");
      attempt([&] { resolve_without_files(arguments); });
    }
  }
}

void saved_game(std::string_view bytes) {
  static const test::Scratch state;
  std::filesystem::create_directory(state.path("sutomgrep"));
  setenv("XDG_STATE_HOME", state.path().c_str(), 1);
  const std::string file = state.write("sutomgrep/game-1.json", bytes);

  cli::Arguments arguments(*std::ranges::find(cli::commands(), "assist", &cli::Command::name));
  int notes = 0;
  cli::resume(arguments, [&](const std::string& note) {
    promise(printable(note) == note, "a note is printable");
    ++notes;
  });
  promise(notes == (arguments.resumed ? 0 : 1), "a game is resumed, or a note says why not");
  promise(test::read_file(file) == bytes, "reading a game leaves its file as it is");

  // The program decodes the file first, so these bytes may reach the parser only from here.
  cli::OptionValues saved;
  const bool is_read = attempt([&] { saved = cli::parse_saved_game(bytes); });
  if (!arguments.resumed) return;
  promise(!is_read || arguments.resumed->options == saved, "a game comes back as it was saved");
  attempt([&] { resolve_without_files(arguments); });
}

}  // namespace sutomgrep::fuzz
