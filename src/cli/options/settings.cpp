#include "cli/options/settings.hpp"

#include <algorithm>
#include <utility>

#include "cli/home/folders.hpp"
#include "cli/options/arguments.hpp"
#include "cli/options/operands.hpp"
#include "sutomgrep/list.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

/// Whether the arguments have the option, or one that cannot go with it.
bool is_settled(std::string_view name, const Arguments& arguments) {
  constexpr std::pair<std::string_view, std::string_view> rivals[] = {
      {"uniform", "weights"}, {"opener", "compare"},
      {"worst", "compare"},   {"flavor", "parts"},
      {"explain", "parts"},   {"url", "parts"},
      {"flavor", "url"},      {"with-filename", "no-filename"}};
  return arguments.settled.contains(name) || std::ranges::any_of(rivals, [&](const auto& pair) {
           return (pair.first == name && arguments.has_own(pair.second)) ||
                  (pair.second == name && arguments.has_own(pair.first));
         });
}

void fill_in(const std::vector<Setting>& settings, Arguments& arguments) {
  for (const Setting& setting : settings) {
    const Option& option = *setting.option;
    if (!option.serves(*arguments.command) || is_settled(option.name, arguments)) continue;
    for (const std::string& value : setting.values) {
      if (!option.takes_file() || value.find('/') == std::string::npos || exists(value)) continue;
      fail(ErrorCode::bad_settings, "{setting}: there is no file {file}", setting.place,
           printable(value));
    }
    if (setting.is_on) give_option(option, setting.values, arguments);
    arguments.settled.insert(option.name);
    arguments.from_settings.insert(option.name);
  }
}

}  // namespace

Settings load_settings() {
  const std::optional<std::filesystem::path> folder = config_folder();
  const std::filesystem::path file = folder.value_or("") / "config.toml";
  if (!folder || !exists(file.string())) return {};
  constexpr std::size_t most = 64 << 10;
  const std::optional<std::string> text = read_text(ListSource::file(file), most);
  if (!text) {
    fail(ErrorCode::bad_settings, "{file} is over {kib} KiB, too long for settings",
         printable(file.string()), most >> 10);
  }
  return parse_settings(*text, file);
}

void apply_settings(const Settings& settings, Arguments& arguments) {
  arguments.games = settings.games;
  std::string game = arguments.game_name();
  for (const Setting& setting : settings.defaults) {
    if (setting.option->name == "game" && !arguments.game) game = setting.values[0];
  }
  for (const auto& defined : settings.games) {
    if (defined->name == lower_cased(game)) fill_in(defined->settings, arguments);
  }
  fill_in(settings.defaults, arguments);
}

}  // namespace sutomgrep::cli
