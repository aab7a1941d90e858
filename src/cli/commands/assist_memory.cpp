#include "cli/commands/assist_memory.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "cli/options/resume.hpp"
#include "cli/screen/console.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

std::vector<Word> only_in(const std::vector<Word>& words, const std::vector<Word>& others) {
  const std::set<Word> known(others.begin(), others.end());
  std::vector<Word> only;
  std::ranges::copy_if(words, std::back_inserter(only),
                       [&](const Word& word) { return !known.contains(word); });
  return only;
}

}  // namespace

AssistMemory::AssistMemory(const Request& request)
    : setup_options_(request.saving.setup_options), struck_words_(request.game) {
  if (request.saving.resumed) game_file_ = GameFile(*request.saving.resumed);
  try {
    struck_ = struck_words_.read();
  } catch (const Error& error) {
    tell(say("the struck words are not used, and their file is left as it is: {cause}",
             message_of(error)));
  }
}

std::string AssistMemory::struck_file() const {
  return printable(struck_words_.file().value_or("").string());
}

std::optional<SavedGame> AssistMemory::unfinished_game() const {
  for (SavedGame& game : saved_games(check_saved_options, tell)) {
    if (game.file != game_file_.file()) return std::move(game);
  }
  return std::nullopt;
}

std::optional<std::string> AssistMemory::notice() const {
  std::optional<SavedGame> last = unfinished_game();
  if (!last) return std::nullopt;
  OptionValues& game = last->options;
  const std::size_t rows = game["guess"].size();
  // A game with no row is soon of no interest.
  const std::chrono::hours recent{rows > 0 ? 7 * 24 : 12};
  if (last->saved < std::filesystem::file_time_type::clock::now() - recent) return std::nullopt;
  const std::string frame =
      game["length"][0] + (game["first"].empty() ? "" : ' ' + game["first"][0]);
  return say("A game of {game} is unfinished ({board}). Type resume to go on with it.",
             proper_name(printable(game["game"][0])),
             printable(frame) + (rows > 0 ? ", " + counted(rows, Noun::row).text() : ""));
}

void AssistMemory::keep(const Session& session) {
  const auto attempt = [&](const auto& write) {
    try {
      write();
    } catch (const Error& error) {
      if (std::exchange(has_warned_, true)) return;
      tell(say("you can play on, but not all is being saved: {cause}", message_of(error)));
    }
  };
  attempt([&] {
    if (!session.has_started()) return;
    if (session.is_won() || session.is_lost()) return game_file_.discard();
    OptionValues options = setup_options_;
    add_game_options(session, options);
    game_file_.save(options, check_saved_options);
  });
  attempt([&] {
    struck_words_.update(only_in(session.struck(), struck_), only_in(struck_, session.struck()));
    struck_ = session.struck();
  });
}

}  // namespace sutomgrep::cli
