#include "cli/commands/friends.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands/setup.hpp"
#include "cli/options/files.hpp"
#include "cli/screen/diagnosis.hpp"
#include "sutomgrep/search.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

/// Appends the list's words of this length, one a line. A friend may have played any of them, so
/// the options that leave words out do not apply.
void append_words(const Request& request, const ListSource& list, std::size_t length,
                  std::string& lines) {
  SearchOptions options{.list = request.lists.options, .threads = 1};
  options.list.on_note = nullptr;  // The command will read the list again, and tell its notes then.
  options.list.no_names = options.list.common = false;
  options.list.min_weight.reset();
  const auto take = [&](const Match& match) {
    (lines += match.word) += '\n';
    return lines.size() <= max_list_bytes;  // Lexicon then says that the list is too large.
  };
  search({Clue::length(std::to_string(length))}, list, take, options);
}

Lexicon lexicon_of(const std::string& lines, Alphabet alphabet) {
  // A Lexicon cannot be empty, so a word of one letter stands in. No game has rows so short.
  const std::string text = lines.empty() ? to_utf8(alphabet.capitals()[0]) : lines;
  return Lexicon(ListSource::text(text),
                 {.has_header = false, .alphabet = alphabet, .format = ListFormat::lines});
}

}  // namespace

void check_length_of_rows(std::span<const FriendResult> results, std::size_t letters) {
  const std::size_t marks = results.front().rows.front().size();
  if (marks == letters) return;
  fail(ErrorCode::wrong_length, "these rows have {marks}, and the board has {letters}",
       fact<"marks">(counted(marks, Noun::mark)), fact<"letters">(counted(letters, Noun::letter)));
}

Clues clues_of_friends(const Request& request, std::span<const FriendResult> results) {
  const Lists& lists = request.lists;
  const Alphabet alphabet = request.game.alphabet;
  const std::size_t length = results.front().rows.front().size();
  std::string guesses;
  // In another alphabet, the built-in words are guesses only if no other list was given.
  if (alphabet.is_a_to_z() || !std::holds_alternative<Language>(lists.dictionary.from) ||
      (!lists.answers && lists.searched.empty())) {
    append_words(request, lists.dictionary, length, guesses);
  }
  std::string answers = lists.answers ? "" : guesses;
  if (lists.answers) append_words(request, *lists.answers, length, answers);

  // A word that the command is asked about must be judged too, though the game's list may lack it.
  for (const ListSource& list : lists.searched) {
    try {
      append_words(request, list, length, answers);
    } catch (const Error&) {
      // The search will report this file when it comes to it.
    }
  }
  if (request.command->habits.operands == Operands::any_words) {
    for (const std::string& word : request.operands) (answers += alphabet.parse_word(word)) += '\n';
  }

  Setup setup(request.game);
  // A result with no heading may be Wordle's. So its first tiles must be placed only if Sutom is
  // named or being played, and not where Sutom is just the default.
  setup.game.gives_first_letter =
      request.game.gives_first_letter && (request.names_game || request.command->habits.converses);
  setup.answers = lexicon_of(answers, alphabet);
  setup.guesses = guesses == answers ? setup.answers : lexicon_of(guesses, alphabet);
  return friend_clues(setup, results, request.threads);
}

void add_clues_of_friends(Request& request) {
  if (request.friends.empty()) return;
  for (const Clue& clue : request.clues) {
    if (clue.min_length() != clue.max_length()) continue;
    check_length_of_rows(request.friends, clue.min_length());
  }
  Lists& lists = request.lists;
  lists.make_rereadable();
  if (lists.searched.empty() && request.command->habits.searches_input && lists.has_piped_list()) {
    lists.searched.push_back(list_to_search(request));
  }
  // The search will name a file that cannot be read.
  for (ListSource& list : lists.searched) open_for_rereading(list);
  for (Clue& clue : clues_of_friends(request, request.friends)) {
    request.clues.push_back(std::move(clue));
  }
}

std::string guesses_of_friends(const Request& request, const Setup& setup, const Word& answer) {
  std::string text;
  for (std::size_t index = 0; index < request.friends.size(); ++index) {
    const FriendResult& result = request.friends[index];
    text += paragraph(say("{name} may have played:", result.name.empty()
                                                         ? phrase("Friend {number}", index + 1)
                                                         : printable(result.name)));
    const std::vector<std::vector<Entry>> guesses = likely_guesses(setup, result, answer);
    for (std::size_t row = 0; row < guesses.size(); ++row) {
      const std::string tiles = "  " + request.game.draw(result.rows[row]);
      const Message words =
          guesses[row].empty() ? phrase("no word of the list") : sample_of(guesses[row]);
      text += defined(tiles, words.text(), display_width(tiles) + 2, screen_width());
    }
  }
  return text;
}

void add_guesses_of_friends(const Request& request, const Setup& setup, const Word& answer,
                            Json& object) {
  constexpr std::size_t most_words = 10;
  for (const FriendResult& result : request.friends) {
    const std::vector<std::vector<Entry>> guesses = likely_guesses(setup, result, answer);
    Json rows = Json::array();
    for (std::size_t row = 0; row < guesses.size(); ++row) {
      rows.push_back({{"marks", to_string(result.rows[row])},
                      {"count", guesses[row].size()},
                      {"words", first_words(guesses[row], most_words)}});
    }
    object["friends"].push_back({{"name", result.name}, {"rows", std::move(rows)}});
  }
}

}  // namespace sutomgrep::cli
