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
    : request_(request), struck_words_(request.game) {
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

std::optional<std::string> AssistMemory::unfinished_game() const {
  if (request_.switches.resume) return std::nullopt;
  std::vector<SavedGame> games = saved_games(check_saved_options, tell);
  if (games.empty()) return std::nullopt;
  OptionValues& game = games[0].options;
  const std::size_t rows = game["guess"].size();
  // A game with no row is soon of no interest.
  const std::chrono::hours recent{rows > 0 ? 7 * 24 : 12};
  if (games[0].saved < std::filesystem::file_time_type::clock::now() - recent) return std::nullopt;
  const std::string frame =
      game["length"][0] + (game["first"].empty() ? "" : ' ' + game["first"][0]);
  return say("A game of {game} is unfinished ({board}). To go on with it: {command}",
             printable(game["game"][0]),
             printable(frame) + (rows > 0 ? ", " + counted(rows, Noun::row).text() : ""),
             unbroken("sutomgrep assist --resume"));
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
    if (session.is_won() || session.is_lost()) return game_file_.discard();
    OptionValues options = request_.saving.setup_options;
    add_game_options(session, options);
    game_file_.save(options, check_saved_options);
  });
  attempt([&] {
    struck_words_.update(only_in(session.struck(), struck_), only_in(struck_, session.struck()));
    struck_ = session.struck();
  });
}

}  // namespace sutomgrep::cli
