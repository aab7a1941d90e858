// The lines of `assist` that belong to a pasted chat.
//
// Nothing marks the end of a paste. At a keyboard, its lines come all at once. In a pipe, it runs
// until the next move or command.
#include <algorithm>
#include <utility>

#include "cli/commands/conversation.hpp"
#include "cli/options/shared_results.hpp"
#include "cli/screen/assist_screens.hpp"
#include "text/fail.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

bool has_tiles(std::string_view line) { return !separate_tiles(line).tiles.empty(); }

/// Whether the last tiles in a text are a winning row.
bool ends_with_win(std::string_view text) {
  const std::u32string tiles = characters(separate_tiles(text).tiles);
  constexpr std::size_t shortest_row = 5;
  return tiles.size() >= shortest_row &&
         std::all_of(tiles.end() - shortest_row, tiles.end(), is_placed_tile);
}

}  // namespace

bool Conversation::is_typed_move(std::string_view line) const {
  if (has_tiles(line)) return false;
  const auto [head, rest] = head_and_rest(line);
  const std::size_t letters = letter_count(alphabet_.fold(head).value_or(""));
  const std::size_t marks = marks_in(rest);
  return are_marks(line) || (letters > 0 && (action_named(rest) == Action::won ||
                                             (marks > 0 && marks % letters == 0)));
}

bool Conversation::is_own_row(std::string_view line) const {
  const auto [tiles, beside] = separate_tiles(line);
  const std::string_view word = trim(beside);
  return line.starts_with(word) && is_playable(session_, word) && are_marks(tiles);
}

bool Conversation::is_chat(std::span<const std::string> lines) const {
  if (lines.empty() || action_in(lines.front()) == Action::friends) return false;
  const auto is_heading = [&](const std::string& line) {
    return !is_typed_move(line) && last_heading_in(line, &request_.game);
  };
  const auto is_shared_row = [&](const std::string& line) {
    return has_tiles(line) && !is_own_row(line);
  };
  // One row of tiles gives the marks of the advised word.
  return std::ranges::any_of(lines, is_heading) || std::ranges::count_if(lines, is_shared_row) > 1;
}

bool Conversation::ends_paste(std::string_view line) const {
  if (has_tiles(line)) return is_own_row(line) && ends_with_win(pasted_);
  // As in "6 S" or "10 D".
  const bool gives_board =
      before_paste_ == State::board && line.size() <= 4 && has_only(line.substr(0, 1), "123456789");
  return gives_board || is_typed_move(line) ||
         (action_in(line) && !last_heading_in(line, &request_.game));
}

void Conversation::begin_paste() { before_paste_ = std::exchange(state_, State::paste); }

void Conversation::add_to_paste(std::span<const std::string> lines, bool has_keyboard) {
  for (const std::string& line : lines) {
    if (pasted_.size() <= max_chat_bytes) (pasted_ += line) += '\n';
  }
  if (!has_keyboard || !has_tiles(pasted_)) return;
  if (lines.size() > 1 || (lines.size() == 1 && lines[0].empty()) || ends_with_win(pasted_)) {
    end_paste();
  }
}

void Conversation::end_paste() {
  state_ = before_paste_;
  const std::string text = std::exchange(pasted_, "");
  if (text.size() > max_chat_bytes) {
    fail(ErrorCode::bad_shared_result, "this chat is over {kib} KiB: paste its last days",
         fact<"kib">(max_chat_bytes >> 10));
  }
  if (!trim(text).empty()) add_friends(text);
}

void Conversation::ask_for_friends(std::string_view rest) {
  request_.require_one_board(phrase("a friend's result"));
  if (rest.empty() || rest.ends_with(':') || looks_shared(rest) ||
      (rest.find(' ') != rest.npos && last_heading_in(rest, &request_.game))) {
    pasted_ = std::string(rest) + '\n';
    return begin_paste();
  }
  // A file, and never standard input, which is the conversation.
  add_friends(read_chat_text(rest == "-" ? "./-" : std::string(rest)));
}

void Conversation::add_friends(const std::string& text) {
  if (state_ == State::over) {
    fail(ErrorCode::no_game, "a friend's result is a clue for a game in progress: start one first");
  }
  if (state_ == State::board) {
    const Game* game = assistant_.read_friends(text, false).results.back().game;
    if (game != nullptr && game->name != request_.game.name) {
      switch_to(request_.afresh({{"game", {std::string(game->name)}}}, nullptr));
    }
  }
  if (state_ == State::board) {
    (chat_for_next_board_ += text) += '\n';
    return out_.write(paragraph(say("The results will be added once you give the board.")));
  }
  out_.write(paragraph(friends_added(assistant_.add_friends(text))));
  show_change();
}

}  // namespace sutomgrep::cli
