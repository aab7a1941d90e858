#include "cli/options/shared_results.hpp"

#include <algorithm>

#include "cli/options/files.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

std::string text_or_file(const std::string& value, std::size_t most_bytes) {
  if (looks_shared(value)) return value;
  const ListSource source = file_named(value);
  const std::optional<std::string> text = read_text(source, most_bytes);
  if (!text) {
    fail(ErrorCode::bad_shared_result, "{file} is over {kib} KiB, too long for a shared result",
         fact<"file">(printable(source.name)), fact<"kib">(most_bytes >> 10));
  }
  return *text;
}

/// Takes the game that a heading names, unless one was typed.
void adopt_game(const Arguments& typed, const Game* named, Request& request) {
  if (named == nullptr) return;
  if (!typed.has_own("game") && named->name != request.game.name) {
    request.game = *named;
    request.game.alphabet = request.lists.options.alphabet;
  }
  request.names_game = true;
}

}  // namespace

bool looks_shared(std::string_view text) {
  return !separate_tiles(text).tiles.empty() || trim(text).find('\n') != text.npos ||
         text.find("\u20E3") != text.npos;
}

std::string read_shared_result(const std::string& value) { return text_or_file(value, 64 << 10); }

std::string read_chat_text(const std::string& value) { return text_or_file(value, max_chat_bytes); }

Game game_of_tiles(const Request& request) {
  Game game = request.game;
  if (!request.names_game) game.name = {};
  return game;
}

void adopt_rules(const Arguments& typed, const SharedResult& result, Request& request) {
  adopt_game(typed, result.game, request);
  request.switches.hard = request.switches.hard || result.hard;
  request.game.tries = result.tries.value_or(std::max(request.game.tries, result.moves.size()));
  if (!result.edition.empty() && !typed.has("dict") && !typed.has("lang") &&
      request.lists.options.on_note) {
    request.lists.options.on_note(say(
        "the heading says {edition}, but the game's list is English; --dict and --alphabet name "
        "another",
        quote(result.edition)));
  }
}

void read_friends(const Arguments& typed, std::string_view own_result, Request& request) {
  if (!typed.has("friend")) return;
  std::vector<std::string> texts;
  std::ranges::transform(typed.values("friend"), std::back_inserter(texts), read_chat_text);
  const Game tiles = game_of_tiles(request);
  Chat chat = read_chat(texts, {.game = &tiles,
                                .is_named = typed.has_own("game"),
                                .takes_any_title = request.lists.are_users_own,
                                .own_result = own_result});
  if (chat.left_out > 0 && request.lists.options.on_note) {
    request.lists.options.on_note(note_on_chat(chat));
  }
  request.friends = std::move(chat.results);
  for (const FriendResult& result : request.friends) adopt_game(typed, result.game, request);
}

std::string note_on_chat(const Chat& chat) {
  return plural(chat.results.size(),
                "{count} result of {puzzle} is used; other results and tiles left out: {others}",
                "{count} results of {puzzle} are used; other results and tiles left out: {others}",
                chat.results.size(), printable(chat.puzzle), chat.left_out)
      .text();
}

}  // namespace sutomgrep::cli
