#include "cli/options/request.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/files.hpp"
#include "cli/home/folders.hpp"
#include "cli/options/operands.hpp"
#include "cli/options/other_letters.hpp"
#include "cli/options/resume.hpp"
#include "cli/options/settings.hpp"
#include "cli/options/values.hpp"
#include "sutomgrep/moves.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

void refuse_clashes(const Arguments& typed) {
  for (const Option& option : options()) {
    if (!option.traits.clash || !typed.has(option.name)) continue;
    for (const Option& other : options()) {
      if (option.is_rival_of(other) && typed.has(other.name)) {
        throw_error(ErrorCode::usage, phrase(*option.traits.clash));
      }
    }
  }
}

void parse_stage(Stage stage, const Arguments& typed, Request& request) {
  for (const Option& option : options()) {
    if (option.traits.stage != stage || option.parse == nullptr) continue;
    for (const std::string& text : typed.values(option.name)) {
      option.parse({option, text, request.game.alphabet, !typed.has_own(option.name)}, request);
    }
  }
}

bool terminal_wants_color() {
  return environment("NO_COLOR").empty() && !environment("TERM").empty() &&
         environment("TERM") != "dumb" && isatty(STDOUT_FILENO) != 0;
}

/// `--alphabet german` is read as the six letters G, E, R, M, A and N, which is seldom meant.
std::optional<std::string> note_on_alphabet(Alphabet alphabet) {
  constexpr std::size_t fewest_in_a_language = 12;
  if (alphabet.size() >= fewest_in_a_language || !is_ascii(alphabet.name())) return std::nullopt;
  return say("the alphabet {text} is read as its {letters}; the names are {names}",
             quote(alphabet.name()), counted(alphabet.size(), Noun::letter),
             listed(Alphabet::names()));
}

/// Only a search and an anagram can have several words.
void refuse_misplaced_breaks(const Request& request) {
  const auto several = std::ranges::find_if(request.clues, &Clue::has_breaks);
  if (several == request.clues.end()) return;
  if (!request.command->habits.searches_input) {
    fail(ErrorCode::one_word_only,
         "{command} is about one word, and {clue} has several: only a search or anagram takes it",
         fact<"command">(request.command->name), fact<"clue">(to_string(*several)));
  }
  if (request.equation) {
    fail(ErrorCode::one_word_only,
         "{clue} is a phrase, and does not go with an equation of several words",
         fact<"clue">(to_string(*several)));
  }
  request.require_one_board(phrase("a phrase"));
}

/// A built-in list gives its best first. A user's own keeps its order, as in grep.
void settle_order(const Arguments& typed, Request& request) {
  std::optional<Order>& order = request.printing.order;
  bool is_sorted = typed.has("sort");
  if (request.has_results_of_words() && order.value_or(Order::weight) != Order::weight) {
    // A habit that suits single words must not bar the rest.
    if (typed.has_own("sort")) {
      fail(ErrorCode::usage, "results of several words take only --sort weight or --sort none");
    }
    order.reset();
    is_sorted = false;
  }
  const Lists& lists = request.lists;
  const bool searches_built_in = request.command->habits.searches_input && lists.searched.empty() &&
                                 std::holds_alternative<Language>(lists.dictionary.from) &&
                                 !lists.has_piped_list();
  if (is_sorted || !(typed.has("rank") || searches_built_in || request.builds_phrases())) return;
  const bool has_rack = std::ranges::count(request.clues, Clue::Kind::rack, &Clue::kind) > 0;
  order = has_rack && !request.has_results_of_words() ? Order::length : Order::weight;
}

/// Says where a list's weights come from if not from its own column.
void settle_weights(Request& request) {
  Lists& lists = request.lists;
  ListOptions& options = lists.options;
  const bool solves = (request.command->groups & takes::answers) != 0;
  const bool seeks_answer = solves || (request.is_about_game && !request.has_results_of_words());
  options.weighing = seeks_answer ? request.game.weighing : Weighing::frequency;
  if (request.names_game) options.language = request.game.language;
  if (const auto* language = std::get_if<Language>(&lists.dictionary.from);
      language != nullptr && lists.names_dictionary) {
    options.language = *language;
  }
  options.borrows_weights = request.printing.order && request.printing.order != Order::alpha;
  if (!lists.weights || !(options.borrows_weights || options.min_weight || options.common ||
                          solves || request.has_results_of_words())) {
    return;
  }
  ListOptions whole = options;
  whole.min_weight.reset();
  whole.common = whole.borrows_weights = false;
  options.weights = std::make_shared<const Lexicon>(*lists.weights, whole);
  if (!options.weights->has_weights()) {
    fail(ErrorCode::usage,
         "--weights {list} has no column of weights: give a table of words and counts, or fr or en",
         fact<"list">(quote(lists.weights->name)));
  }
  if (const auto* language = std::get_if<Language>(&lists.weights->from)) {
    options.language = *language;
  }
}

/// Fills in the default list, which depends on the game.
void settle_lists(const Arguments& typed, Request& request) {
  Lists& lists = request.lists;
  if (!typed.has("dict")) lists.dictionary = ListSource::built_in(request.game.language);
  // A list from the settings stands in for the built-in one, and so gives way to a pipe.
  lists.names_dictionary = typed.has("dict") && typed.has_own("dict");
  lists.is_left_open = !typed.has("dict") && !request.names_game;
  if (typed.value("answers") == typed.value("dict")) lists.answers.reset();
  lists.lacks_list =
      !typed.has("dict") && !typed.has("answers") && !request.game.alphabet.is_a_to_z();
  if (request.command->is_search()) {
    std::ranges::transform(request.operands, std::back_inserter(lists.searched), file_named);
  }
  // --parts reads no list at all.
  if (request.command->habits.rereads_lists && !request.switches.parts) lists.make_rereadable();
}

}  // namespace

Request resolve(const Arguments& typed, NoteSink on_note) {
  Request request{.command = typed.command, .defined_games = typed.games};
  request.lists.input_is_free = !claims_input(typed);
  request.lists.are_users_own = has_own_list(typed);
  refuse_overwriting(typed);
  refuse_clashes(typed);

  request.choose_game(game_names().front());
  request.printing.color = terminal_wants_color();
  parse_stage(Stage::game, typed, request);
  parse_stage(Stage::plain, typed, request);
  request.printing.color = request.printing.color && !request.switches.json;
  request.printing.names_max_count = typed.has("max-count");
  request.printing.names_language = typed.has_own("lang");

  request.lists.options.alphabet = request.game.alphabet;
  request.lists.options.tells_of_phrases = !request.switches.quiet && isatty(STDERR_FILENO) != 0;
  if (!request.switches.no_messages) request.lists.options.on_note = std::move(on_note);
  for (const auto& note : {note_on_letters(typed), note_on_alphabet(request.game.alphabet)}) {
    if (note && request.lists.options.on_note) request.lists.options.on_note(*note);
  }

  read_operands(typed, request);
  // So far, the only clues are rows and a board.
  request.is_about_game = typed.has_own("game") || !request.clues.empty() ||
                          !request.moves.empty() || !request.friends.empty();
  for (const Stage stage : {Stage::frame, Stage::places, Stage::letters, Stage::rules}) {
    parse_stage(stage, typed, request);
  }
  if (typed.command->habits.reviews) request.require_one_board(phrase("a review"));
  refuse_misplaced_breaks(request);
  parse_stage(Stage::last, typed, request);
  // The heading of a shared result may have set it.
  if (request.switches.hard) request.require_one_board(phrase("hard mode"));

  settle_lists(typed, request);
  settle_order(typed, request);
  settle_weights(request);
  if (option_named("resume").serves(*typed.command)) {
    request.saving.resumed = typed.resumed;
    request.saving.setup_options = setup_options(typed, request);
  }
  return request;
}

void Lists::make_rereadable() {
  dictionary = dictionary.rereadable();
  if (answers) answers = answers->rereadable();
}

bool Lists::has_piped_list() const {
  return !names_dictionary && input_is_free && is_file_or_pipe(STDIN_FILENO);
}

void Request::choose_game(const std::string& typed_name) {
  const std::string name = lower_cased(typed_name);
  std::vector<std::string> names = game_names();
  for (const auto& defined : defined_games) {
    if (defined->name == name) {
      game = defined->rules;
      return;
    }
    if (std::ranges::count(names, defined->name) == 0) names.push_back(defined->name);
  }
  if (std::ranges::count(names, name) == 0) {
    fail(ErrorCode::unknown_game, "unknown game {name}: choose {choices}",
         fact<"name">(quote(name)), fact<"choices">(either(names)));
  }
  game = find_game(name);
}

void Request::give_first_letter() {
  if (!game.gives_first_letter) adds_first_letter = true;
  game.gives_first_letter = true;
}

void Request::keep_board(std::size_t index) {
  const Clues marked = clues_on(moves, index, game.alphabet);
  clues.insert(clues.begin(), marked.begin(), marked.end());
  moves.clear();
  game.boards = 1;
}

void Request::require_one_board(const Message& what) const {
  if (game.boards > 1) {
    fail(ErrorCode::one_board_only, "{what} is for games of one board", fact<"what">(what));
  }
}

std::vector<Request> Request::each_open_board() const {
  if (game.boards == 1) return {*this};
  std::vector<Request> requests;
  for (std::size_t index = 0; index < game.boards; ++index) {
    if (!is_open(moves, index)) continue;
    requests.emplace_back(*this).keep_board(index);
    requests.back().board = index;
    // A list's notes are the same for every board.
    if (requests.size() > 1) requests.back().lists.options.on_note = nullptr;
  }
  for (Request& request : requests) request.boards_shown = requests.size();
  return requests;
}

bool Request::has_results_of_words() const {
  return equation || builds_phrases() || command->habits.operands == Operands::letters;
}

bool Request::builds_phrases() const {
  return std::ranges::any_of(clues, &Clue::has_breaks) &&
         !(lists.options.phrases && command->is_search());
}

Clues Request::listed_clues() const {
  Clues listed;
  std::ranges::copy_if(clues, std::back_inserter(listed), &Clue::is_list);
  return listed;
}

void Request::refuse_operands() const {
  if (operands.empty()) return;
  fail(ErrorCode::usage, "{text} is not a clue; {hint}", fact<"text">(quote(operands.front())),
       fact<"hint">(
           hint_for_clue(operands.front(), game.alphabet)
               .value_or(phrase(
                   "a row looks like SIGNAL:200210, a word list goes after --dict, and a pattern "
                   "with ? needs quotes"))));
}

}  // namespace sutomgrep::cli
