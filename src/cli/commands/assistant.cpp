#include "cli/commands/assistant.hpp"

#include <algorithm>

#include "cli/commands/thinking.hpp"
#include "cli/options/values.hpp"
#include "cli/screen/regex_report.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

/// Excluded words stay out of every game of a run.
Clues exclusions_among(Clues clues) {
  std::erase_if(clues, [](const Clue& clue) { return clue.kind() != Clue::Kind::exclude; });
  return clues;
}

}  // namespace

Assistant::Assistant(const Request& served, Setup setup)
    : request(served),
      session(std::move(setup), exclusions_among(served.clues)),
      top(served.top.value_or(5)) {
  try {
    session.start(request.clues);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::no_board) throw;
  }
}

Advice Assistant::advise(std::size_t guesses) {
  return session.advise(guesses, Thinking(request).options());
}

RegexOptions Assistant::regex_options(Flavor flavor) const {
  RegexOptions options = cli::regex_options(request, flavor);
  options.list_options.on_note = nullptr;  // They were told when the list was loaded.
  return options;
}

std::string Assistant::command() const {
  std::string command = "sutomgrep";
  if (request.names_game) command += fmt::format(" --game {}", request.game.name);
  // With the list named, the command also works where standard input is a pipe.
  command += " --dict " + shell_quote(name_of(request.answer_list()));
  if (request.switches.split) command += " --split";
  const ListOptions& reading = request.list_options;
  if (!reading.word_column.empty()) command += " --word-column " + shell_quote(reading.word_column);
  if (reading.has_header) command += *reading.has_header ? " --header yes" : " --header no";
  for (const Clue& clue : session.clues()) command += ' ' + to_string(clue);
  std::vector<Word> struck = session.struck();
  std::erase_if(struck,
                [&](const Word& word) { return !objections(word, session.clues()).empty(); });
  if (struck.empty()) return command;
  command += " --normalize | grep -vx";
  for (const Word& word : struck) command += " -e " + word;
  return command;
}

}  // namespace sutomgrep::cli
