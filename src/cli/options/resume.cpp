#include "cli/options/resume.hpp"

#include <algorithm>

#include "cli/options/arguments.hpp"
#include "cli/options/request.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

constexpr std::string_view setup_names[] = {
    "game",        "hard",   "tries",         "dict",    "answers", "exclude",  "split",
    "word-column", "header", "weight-column", "weights", "uniform", "alphabet", "boards", "format", "encoding"};

bool is_a_clue(const Option& option) {
  return option.section.text == option_named("guess").section.text && !option.takes_file();
}

void add_saved_options(const OptionValues& saved, Arguments& arguments) {
  for (auto [name, values] : saved) {
    const Option& option = option_named(name);
    if (option.is_repeatable()) {
      std::ranges::copy(values_given(option, arguments), std::back_inserter(values));
    } else if (arguments.settled.contains(name)) {
      continue;
    }
    give_option(option, values, arguments);
  }
  // The settings may have changed since, and the game has not.
  for (const Option& option : options()) {
    if (is_a_clue(option) || std::ranges::count(setup_names, option.name) > 0) {
      arguments.settled.insert(option.name);
    }
  }
}

}  // namespace

void check_saved_options(const OptionValues& saved) {
  Arguments clues{.command = &*std::ranges::find(commands(), Verb::assist, &Command::verb)};
  for (const auto& [name, values] : saved) {
    const auto option = std::ranges::find(options(), name, &Option::name);
    const bool is_known = option != options().end() &&
                          (is_a_clue(*option) || std::ranges::count(setup_names, name) > 0);
    if (!is_known || option->value.empty() != values.empty()) {
      fail(ErrorCode::bad_saved_game, "it is damaged");
    }
    if (is_a_clue(*option) || name == "alphabet" || name == "boards") {
      give_option(*option, values, clues);
    }
  }
  resolve(clues);
}

OptionValues setup_options(const Arguments& arguments) {
  OptionValues saved;
  for (const std::string_view name : setup_names) {
    const Option& option = option_named(name);
    std::vector<std::string> values = values_given(option, arguments);
    for (std::string& value : values) {
      std::error_code unknown;
      if (option.takes_file() && value != "fr" && value != "en") {
        value = std::filesystem::absolute(value, unknown).string();
      }
    }
    const auto* flag = std::get_if<bool Switches::*>(&option.target);
    if (flag != nullptr ? arguments.switches.**flag : !values.empty()) {
      saved[std::string(name)] = values;
    }
  }
  return saved;
}

void add_game_options(const Session& session, OptionValues& options) {
  for (const Clue& clue : session.known()) {
    if (clue.kind() == Clue::Kind::exclude) continue;
    options[std::string(name_of(clue.kind()).substr(2))].push_back(value_of(clue));
  }
  for (const WideRow& row : session.wide_rows()) options["guess"].push_back(to_string(row));
}

void resume(Arguments& arguments, const std::function<void(const std::string&)>& on_note) {
  for (SavedGame& game : saved_games(check_saved_options, on_note)) {
    if (arguments.game && lower_cased(*arguments.game) != game.options.at("game")[0]) continue;
    add_saved_options(game.options, arguments);
    arguments.resumed = std::make_shared<const SavedGame>(std::move(game));
    return;
  }
  arguments.notes.push_back(phrase("there is no unfinished game, so this is a new one"));
}

}  // namespace sutomgrep::cli
