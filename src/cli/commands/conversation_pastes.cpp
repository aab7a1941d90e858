// The lines of `assist` that belong to a paste: the player's own result, or friends' results.
//
// A paste comes one line at a time, and nothing marks its end. So a move or a command always ends
// it and is then taken as usual, and any other typed line that is no part of a result gets a reply.
#include <utility>

#include "cli/commands/conversation.hpp"
#include "cli/options/clues.hpp"
#include "cli/screen/prompt.hpp"
#include "text/fail.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

/// Whether the last result in a text is won, or has used all its tries.
bool has_ended(std::string_view text, const Game& game) {
  if (separate_tiles(text).tiles.empty()) return false;
  const std::vector<Marks> rows = parse_friends(text, &game).back().rows;
  return Row{"", rows.back()}.wins() || rows.size() >= max_tries;
}

}  // namespace

bool Conversation::is_move_or_command(std::string_view line) const {
  if (is_pasted_ || !separate_tiles(line).tiles.empty()) return false;
  const auto [head, rest] = head_and_rest(line.substr(line.starts_with(':') ? 1 : 0));
  if (action_named(head) || are_marks(line)) return true;
  const std::size_t letters = letter_count(alphabet_.fold(head).value_or(""));
  const std::size_t marks = marks_in(rest);
  return letters > 0 && (action_named(rest) == Action::won || (marks > 0 && marks % letters == 0));
}

bool Conversation::is_own_row(std::string_view line) const {
  const auto [tiles, beside] = separate_tiles(line);
  const std::string_view word = trim(beside);
  return !is_pasted_ && line.starts_with(word) && is_playable(session_, word) && are_marks(tiles);
}

void Conversation::reply_to_remark(std::string_view line) {
  const bool is_link = line.find('/') != line.npos;
  if (is_pasted_ || line.empty() || is_link || looks_shared(line) || opens_a_result(line, false)) {
    return;
  }
  out_.write(paragraph(say("That line has no tiles, so it is taken as a remark on the result.")));
}

void Conversation::take_pasted(std::string_view line) {
  const std::string_view head = head_and_rest(line).first;
  const std::optional<Action> action = action_in(line);
  if (action == Action::cancel || action == Action::undo) return pasted_.reset();
  const bool gives_words = pasted_->are_its_words(line, alphabet_);
  // STRIKE may be the word of a row, as well as a command.
  const bool starts_with_guess =
      gives_words && pasted_->could_be_played(head, alphabet_) && is_listed(session_.setup(), head);
  if (is_move_or_command(line) && !starts_with_guess) {
    const PastedResult left = *std::exchange(pasted_, std::nullopt);
    if (left.has_rows() && action == Action::friends && head_and_rest(line).second.empty()) {
      check_takes_friends();
      return add_friends(left.text());
    }
    if (left.has_rows()) out_.write(paragraph(say("The pasted result is left out.")));
    return take(line);
  }
  if (!gives_words) reply_to_remark(line);
  if (const std::optional<SharedResult> result = pasted_->take(line, request_.game)) {
    start(*result, std::exchange(pasted_, std::nullopt)->text());
  }
}

void Conversation::check_takes_friends() const {
  if (wants_frame_ || is_over()) {
    fail(ErrorCode::no_game, "a friend's result is a clue for a game in progress: start one first");
  }
  request_.require_one_board(phrase("a friend's result"));
}

void Conversation::ask_for_friends(std::string_view rest) {
  check_takes_friends();
  const bool is_heading = rest.find(' ') != rest.npos && opens_a_result(rest, false);
  const bool is_text = rest.empty() || is_amid_paste_ || is_heading || rest.ends_with(':');
  if (!is_text && !looks_shared(rest)) {
    // A file, and never standard input, which is the conversation.
    return add_friends(read_shared_result(rest == "-" ? "./-" : std::string(rest)));
  }
  friends_text_ = std::string(rest) + '\n';
  if (!is_amid_paste_) add_friends_if_whole(false);
}

void Conversation::take_friends_line(std::string_view line) {
  if (is_move_or_command(line) || (is_own_row(line) && has_ended(*friends_text_, request_.game))) {
    const std::string text = *std::exchange(friends_text_, std::nullopt);
    const std::optional<Action> action = action_in(line);
    if (action == Action::cancel || action == Action::undo) return;
    attempt([&] { add_friends(text); });
    return take(line);
  }
  if (friends_text_->size() > max_request_bytes) {
    fail(ErrorCode::bad_shared_result, "this is too long for a shared result: type cancel");
  }
  (*friends_text_ += line) += '\n';
  // In a pipe, nothing tells the end of a paste from a blank line between two results.
  if (has_keyboard_ && !is_amid_paste_ && add_friends_if_whole(line.empty())) return;
  reply_to_remark(line);
}

bool Conversation::add_friends_if_whole(bool is_said_to_be) {
  if (separate_tiles(*friends_text_).tiles.empty()) return false;
  // Results that are refused are dropped, so that the player can paste others.
  std::string text = *std::exchange(friends_text_, std::nullopt);
  const bool is_whole = is_said_to_be || has_ended(text, request_.game);
  if (is_whole) {
    add_friends(text);
  } else {
    friends_text_ = std::move(text);
  }
  return is_whole;
}

void Conversation::add_friends(std::string_view text) {
  const std::size_t count = assistant_.add_friends(text);
  out_.write(paragraph(plural(count, "{count} friend's result is added.",
                              "{count} friends' results are added.", count)
                           .text()));
  show_change();
}

}  // namespace sutomgrep::cli
