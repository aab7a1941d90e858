#include "cli/commands/assistant.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "cli/commands/friends.hpp"
#include "cli/commands/thinking.hpp"
#include "cli/options/values.hpp"
#include "cli/screen/advice.hpp"
#include "cli/screen/regex_report.hpp"
#include "sutomgrep/moves.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {

Assistant::Assistant(Request served, Setup setup)
    : request(std::move(served)),
      session(std::move(setup), request.listed_clues()),
      top(request.solving.top.value_or(5)),
      usual_game(request.game.name) {
  try {
    session.start(request.clues, request.moves, request.saving.missed);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::no_board) throw;
  }
}

void Assistant::start(const Clues& board, std::span<const Move> moves) {
  request.own_result.clear();
  const bool is_usual = request.game.gives_first_letter && !request.adds_first_letter;
  const bool has_letter = std::ranges::count(board, Clue::Kind::first, &Clue::kind) > 0;
  const bool gives_letter = is_usual || has_letter;
  if (gives_letter == request.game.gives_first_letter) return session.start(board, moves);

  // The rules of a session are fixed, so other rules need a new one.
  Setup setup = session.setup();
  setup.game.gives_first_letter = gives_letter;
  setup.struck = session.struck();
  Session next(std::move(setup), request.listed_clues());
  next.start(board, moves);
  session = std::move(next);
  request.game.gives_first_letter = request.adds_first_letter = gives_letter;
}

Clues Assistant::friends() const {
  Clues clues = session.known();
  std::erase_if(clues, [](const Clue& clue) { return clue.kind() != Clue::Kind::among; });
  return clues;
}

Chat Assistant::read_friends(const std::string& text, bool has_game) const {
  // Friends who were added before hold later ones to their day.
  std::string same_day = request.own_result;
  for (const Clue& clue : has_game ? friends() : Clues()) same_day += '\n' + clue.text();
  return read_chat({&text, 1}, {.game = &request.game,
                                .is_named = has_game || request.names_game,
                                .takes_any_title = request.lists.are_users_own,
                                .own_result = has_game ? std::string_view(same_day) : ""});
}

Chat Assistant::add_friends(const std::string& text) {
  const std::size_t length = session.frame().length();
  Chat chat = read_friends(text, true);
  check_length_of_rows(chat.results, length);
  session.learn(clues_of_friends(request, chat.results));
  return chat;
}

std::vector<Grade> Assistant::review() {
  if (session.is_won() && session.position().candidates.empty()) {
    fail(ErrorCode::not_in_list,
         "a game cannot be graded when its answer is not in the list, or goes against a clue");
  }
  if (request.switches.hints && !session.is_won() && !session.is_lost()) {
    fail(ErrorCode::usage, "a review would give words away: ask again when the game is over");
  }
  return session.review(Thinking(request).options());
}

RegexOptions Assistant::regex_options(Flavor flavor) const {
  RegexOptions options = cli::regex_options(request, flavor);
  options.list_options.on_note = nullptr;  // They were told when the list was loaded.
  return options;
}

std::vector<Marks> Assistant::read_marks(std::string_view text, std::size_t row) const {
  const Game& game = request.game;
  if (game.boards == 1) return {parse_marks(text, &game)};
  std::vector<Marks> given =
      cut_into_boards(parse_marks_by_board(text, &game), session.frame().length());
  const auto before = std::span(session.moves()).first(std::min(row, session.moves().size()));
  std::vector<Marks> on_open_boards(game.boards);
  std::size_t open = 0;
  for (std::size_t board = 0; board < game.boards; ++board) {
    if (is_open(before, board) && open++ < given.size()) on_open_boards[board] = given[open - 1];
  }
  if (open == given.size()) return on_open_boards;
  if (const auto left = boards_left(session);
      left && row >= session.moves().size() && given.size() != game.boards) {
    fail(ErrorCode::bad_board_count, "{text} has marks for {some}: give those of {open_boards}",
         fact<"text">(quote(text)), fact<"some">(counted(given.size(), Noun::board)),
         fact<"open_boards">(*left));
  }
  return given;
}

std::string Assistant::command() const {
  std::string command = "sutomgrep";
  // With no game and no row, a search would weigh words by their use, and not by the game's odds.
  if (request.names_game || session.moves().empty()) {
    command += fmt::format(" --game {}", request.game.name);
  }
  const Game& game = request.game;
  if (!game.alphabet.is_a_to_z()) command += fmt::format(" --alphabet {}", game.alphabet.name());
  if (game.boards > 1) command += fmt::format(" --boards {}", game.boards);
  // With the list named, the command also works where standard input is a pipe.
  const Lists& lists = request.lists;
  if (friends().empty() || !lists.answers ||
      std::holds_alternative<Language>(lists.answers->from)) {
    command += " --dict " + shell_quote(name_of(lists.answer_list()));
  } else {
    // Friends may have played any word of --dict, and not only the answers that are searched.
    const std::filesystem::path answers = "." / std::filesystem::path(lists.answers->name);
    command += fmt::format(" --dict {} {}", shell_quote(name_of(lists.dictionary)),
                           shell_quote(answers.string()));
  }
  const ListOptions& reading = request.lists.options;
  if (!reading.encoding.empty()) command += " --encoding " + shell_quote(reading.encoding);
  if (reading.format) command += " --format " + name_among<list_formats>(*reading.format);
  if (reading.split) command += " --split";
  if (reading.phrases) command += " --phrases";
  if (reading.no_names) command += " --no-names";
  if (!reading.word_column.empty()) command += " --word-column " + shell_quote(reading.word_column);
  if (reading.has_header) command += *reading.has_header ? " --header yes" : " --header no";
  if (reading.common) command += " --common";
  if (reading.min_weight) {
    command += fmt::format(" --min-weight {}", *reading.min_weight);
    if (!reading.weight_column.empty()) {
      command += " --weight-column " + shell_quote(reading.weight_column);
    }
    if (const auto& list = request.lists.weights) {
      command += " --weights " + shell_quote(name_of(*list));
    }
  }
  for (const Clue& clue : session.known()) command += ' ' + to_string(clue);
  for (const Move& move : session.moves()) command += ' ' + to_string(move);
  std::set<Word> left_out(session.missed().begin(), session.missed().end());
  for (std::size_t board = 0; board < game.boards; ++board) {
    for (Word& word : struck_words_that_fit(session, board)) left_out.insert(std::move(word));
  }
  if (left_out.empty()) return command;
  command += game.boards > 1 ? " --normalize | grep -vw" : " --normalize | grep -vx";
  for (const Word& word : left_out) command += " -e " + word;
  return command;
}

}  // namespace sutomgrep::cli
