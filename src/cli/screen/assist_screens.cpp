#include "cli/screen/assist_screens.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "cli/options/reference.hpp"
#include "cli/options/shared_results.hpp"
#include "cli/screen/advice.hpp"
#include "cli/screen/console.hpp"
#include "cli/screen/diagnosis.hpp"
#include "cli/screen/grid.hpp"
#include "cli/screen/hints.hpp"
#include "cli/screen/remedy.hpp"
#include "text/prose.hpp"

namespace sutomgrep::cli {

std::string assist_help(const Game& game) {
  std::size_t column = 0;
  for (const auto& [typed, meaning] : assist_commands()) {
    column = std::max(column, display_width(say(typed)) + 4);
  }
  std::string text;
  for (const auto& [typed, meaning] : assist_commands()) {
    text += defined("  " + say(typed), say(meaning), column, screen_width());
  }
  if (game.boards > 1) {
    text +=
        paragraph(say("Give the marks of each open board in order, with commas or spaces between, "
                      "as in WORD 00120,01000."));
  }
  return text + paragraph(say("A word that can be played is a guess. A colon before it makes it a "
                              "command, as in :list."));
}

std::string friends_added(const Chat& chat) {
  if (chat.left_out > 0) return note_on_chat(chat) + '.';
  const std::size_t count = chat.results.size();
  return plural(count, "{count} friend's result is added.", "{count} friends' results are added.",
                count)
      .text();
}

std::string draw_game(const Request& request, const Session& session) {
  std::string grid = '\n' + draw_grid(request, session) + '\n';
  // At a dead end, the repairs take the keyboard's place, so that all fits on the screen.
  if (session.is_won() || session.is_lost() || session.moves().empty() || session.has_dead_end()) {
    return grid;
  }
  return grid + draw_keyboard(request, session.moves()) + '\n';
}

std::string game_over_screen(const Request& request, const Session& session) {
  const Message tries = counted(session.moves().size(), Noun::attempt);
  return paragraph(session.is_won() ? say("Won in {tries}.", tries)
                                    : say("Lost after {tries}.", tries)) +
         (request.switches.hints ? count_of_words_left(session) : words_left(session)) + '\n' +
         session.share_text() + '\n';
}

std::string board_heading(std::optional<std::size_t> board) {
  return board ? say("Board {number}", *board + 1) + '\n' : "";
}

std::string known_facts_screen(const Clues& clues) {
  std::string text = paragraph(say("What is known:"));
  for (const std::string& fact : known_facts(clues)) text += paragraph(fact, 2);
  return text;
}

std::string nothing_fits_screen(const Request& request, const Session& session,
                                std::string_view struck_file) {
  std::string text;
  bool some_string_fits = false;  // If so, the list may lack the answer.
  for (const std::size_t board : session.open_boards()) {
    if (!session.position(board).candidates.empty()) continue;
    const std::optional<Contradiction> contradiction = contradiction_in(session.clues(board));
    if (!contradiction) some_string_fits = true;
    text += paragraph(
        about_board(board_to_name(session, board),
                    contradiction ? phrase("Nothing can fit: {cause}", with_remedy(*contradiction))
                                  : phrase("No answer fits.")));
  }
  text += describe(session.diagnosis(), request);
  if (!session.diagnosis().repairs.empty()) {
    text += paragraph(say("Type fix 1 to take the first, or undo."));
  }
  if (!some_string_fits || request.game.boards > 1) return text;

  const std::vector<Word> struck = struck_words_that_fit(session, 0);
  if (struck.empty()) {
    return text +
           paragraph(say(
               "If the marks are right, the list lacks the answer: type why for what is known."));
  }
  const Message words =
      request.switches.hints ? counted(struck.size(), Noun::word) : listed(struck);
  return text +
         paragraph(plural(struck.size(), "{words} would fit, but is struck in {file}; see restore.",
                          "{words} would fit, but are struck in {file}; see restore.", words,
                          struck_file)
                       .text());
}

std::string verdict_on(const Word& word, const Setup& setup, const Clues& clues) {
  const std::vector<std::string> reasons = objections(word, clues, setup.game.alphabet);
  if (reasons.empty()) {
    return paragraph(
        setup.answers.contains(word) ? say("{word} fits, and is in the list", word)
        : is_listed(setup, word)
            ? say("{word} fits and may be guessed, but is not in the list of answers", word)
            : say("{word} fits, but is not in the list", word));
  }
  std::string text = paragraph(say("{word} is out:", word));
  for (const std::string& reason : reasons) text += paragraph(reason, 2);
  return text;
}

Json verdict_json(const Word& word, const Setup& setup, const Clues& clues) {
  const std::vector<std::string> reasons = objections(word, clues, setup.game.alphabet);
  return {{"word", word},
          {"fits", reasons.empty()},
          {"in_list", is_listed(setup, word)},
          {"in_answers", setup.answers.contains(word)},
          {"reasons", reasons}};
}

std::string verdict_on_each_board(const Word& word, const Session& session) {
  std::string text;
  for (const std::size_t board : boards_to_show(session)) {
    text += board_heading(board_to_name(session, board)) +
            verdict_on(word, session.setup(), session.clues(board));
  }
  return text;
}

std::vector<std::size_t> boards_to_show(const Session& session) {
  if (!session.is_won()) return session.open_boards();
  std::vector<std::size_t> all(session.setup().game.boards);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

std::string word_list(const Session& session, std::size_t board, std::size_t most) {
  const std::vector<Entry> words = likeliest_first(session.position(board).candidates);
  const std::vector<std::string> shown = first_words(words, most);
  Message all = Message::joined({shown.begin(), shown.end()}, " ");
  if (words.size() > most) all = phrase("{words} … (list {count} shows all)", all, words.size());
  return paragraph(say("{count}: {words}", counted(words.size(), Noun::word), all));
}

}  // namespace sutomgrep::cli
