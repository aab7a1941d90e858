#include "cli/options/resume.hpp"

#include <algorithm>

#include "cli/options/files.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

/// A saved equation has one word. Release 2 let it give a variable a form with no brackets, as in
/// `AA;A=m..`, which would now be read as a second word.
std::string with_forms_in_brackets(const std::string& equation, Alphabet alphabet) {
  if (equation.find('=') == std::string::npos || Equation(equation, alphabet).word_count() == 1) {
    return equation;
  }
  std::string mended;
  for (const std::string_view part : parts_between(equation, ';')) {
    const std::size_t equals = part.find('=');
    const std::string_view left = trim(part.substr(0, equals));
    const bool is_form = equals != part.npos && left.size() == 1 && is_ascii_capital(left[0]);
    mended +=
        is_form ? fmt::format("{}=({});", left, part.substr(equals + 1)) : fmt::format("{};", part);
  }
  return mended;
}

/// A command line that takes every clue, and has only the word lists of a saved game.
Arguments saved_lists(const OptionValues& saved) {
  static constexpr Command replay{"replay", nullptr, takes::clues, "", "", ""};
  Arguments lists(replay);
  for (const char* name : {"dict", "answers"}) {
    if (saved.contains(name)) lists.give(option_named(name), saved.at(name));
  }
  return lists;
}

/// Release 2 also saved a friend's result that was cut short, or whose game's list was not given.
/// With no heading, as in "Ann: 🟨⬛⬛⬛⬛", such a result still counts.
std::string as_whole_result(const std::string& line, const OptionValues& saved) {
  const std::optional<FriendResult> heading = last_heading_in(line);
  if (!heading) return line;
  try {
    read_chat({&line, 1}, {.takes_any_title = has_own_list(saved_lists(saved))});
    return line;
  } catch (const Error&) {
    return (heading->name.empty() ? "" : heading->name + ':') +
           line.substr(std::min(line.find(' ', line.rfind('/')), line.size()));
  }
}

/// In a saved game, a switch that is on has no values.
Arguments::Values as_given(const Option& option, const OptionValues& saved) {
  if (option.is_switch()) return {""};
  Arguments::Values values = saved.at(std::string(option.name));
  if (option.name == "friend") {
    for (std::string& line : values) line = as_whole_result(line, saved);
  }
  if (option.name != "equation") return values;
  const auto letters = saved.find("alphabet");
  const Alphabet alphabet = letters != saved.end() && !letters->second.empty()
                                ? Alphabet(letters->second[0])
                                : Alphabet();
  for (std::string& equation : values) equation = with_forms_in_brackets(equation, alphabet);
  return values;
}

/// A list may have moved since, or have been a pipe. Only a new one can take its place.
void drop_lost_files(const Option& option, Arguments::Values& saved, bool is_given_again) {
  const auto is_lost = [](const std::string& name) { return !is_built_in(name) && !exists(name); };
  if (const auto lost = std::ranges::find_if(saved, is_lost);
      lost != saved.end() && !is_given_again) {
    fail(ErrorCode::unreadable,
         "the saved game names {file}, which is gone: add --{option} and the list as it is now, or "
         "leave out --resume for a new game",
         fact<"file">(printable(*lost)), fact<"option">(option.name));
  }
  std::erase_if(saved, is_lost);
}

void add_saved_options(const OptionValues& saved, Arguments& arguments) {
  for (const Option& option : options()) {
    if (!option.is(is::known | is::setup)) continue;
    if (arguments.is_settled(option.name) && !option.is(is::repeatable)) continue;
    Arguments::Values values;
    if (saved.contains(std::string(option.name))) values = as_given(option, saved);
    if (option.takes_file() && option.is(is::setup)) {
      drop_lost_files(option, values, arguments.has(option.name));
    }
    std::ranges::copy(arguments.values(option.name), std::back_inserter(values));
    // An option that the game lacked is set to off, so that a new setting cannot change the game.
    arguments.give(option, values);
  }
}

}  // namespace

void check_saved_options(const OptionValues& saved) {
  Arguments clues = saved_lists(saved);
  for (const auto& [name, values] : saved) {
    const auto option = std::ranges::find(options(), name, &Option::name);
    if (option == options().end() || !option->is(is::known | is::setup) ||
        option->is_switch() != values.empty()) {
      fail(ErrorCode::bad_saved_game, "it is damaged");
    }
    // The clues depend on the lists, the alphabet and the boards. The game is not checked, since it
    // may be one that only the settings define.
    if (option->is(is::known) || name == "alphabet" || name == "boards") {
      clues.give(*option, as_given(*option, saved));
    }
  }
  resolve(clues);
}

OptionValues setup_options(const Arguments& arguments, const Request& request) {
  OptionValues saved;
  for (const Option& option : options()) {
    if (!option.is(is::setup) || !arguments.has(option.name)) continue;
    Arguments::Values& values = saved[std::string(option.name)];
    if (!option.is_switch()) values = arguments.values(option.name);
    for (std::string& value : values) {
      std::error_code unknown;
      if (option.takes_file() && !is_built_in(value)) {
        value = std::filesystem::absolute(value, unknown).string();
      }
    }
  }
  // A shared result or the rows may have set these.
  saved["game"] = {std::string(request.game.name)};
  if (request.switches.hard) saved["hard"] = {};
  if (request.game.boards > 1) saved["boards"] = {std::to_string(request.game.boards)};
  return saved;
}

void add_game_options(const Session& session, OptionValues& options) {
  for (const Clue& clue : session.known()) {
    if (clue.is_list()) continue;
    const Option& option = option_named(name_of(clue.kind()).substr(2));
    Arguments::Values& values = options[std::string(option.name)];
    if (!option.is_switch()) values.push_back(value_of(clue));
  }
  for (const Move& move : session.moves()) options["guess"].push_back(to_string(move));
  for (const Word& word : session.missed()) options["missed"].push_back(word);
  const Game& game = session.setup().game;
  const auto built_in = std::ranges::find(games(), game.name, &Game::name);
  if (game.gives_first_letter && (built_in == games().end() || !built_in->gives_first_letter)) {
    options["first-letter"] = {};
  }
}

void resume(Arguments& arguments, const SavedGame& game) {
  add_saved_options(game.options, arguments);
  arguments.resumed = std::make_shared<const SavedGame>(game);
}

void resume(Arguments& arguments, const std::function<void(const std::string&)>& on_note) {
  const std::optional<std::string> named = arguments.value("game");
  for (const SavedGame& game : saved_games(check_saved_options, on_note)) {
    if (named && lower_cased(*named) != game.options.at("game")[0]) continue;
    return resume(arguments, game);
  }
  arguments.notes.push_back(phrase("there is no unfinished game, so this is a new one"));
}

}  // namespace sutomgrep::cli
