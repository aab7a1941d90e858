#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "cli/commands/assist_memory.hpp"
#include "cli/commands/assistant.hpp"
#include "cli/commands/pasted_result.hpp"
#include "cli/commands/player_commands.hpp"
#include "cli/screen/console.hpp"

namespace sutomgrep::cli {

/// `assist` for people. A line is a frame, a command, a guess, marks, a guess with its marks, or
/// part of a shared result.
class Conversation {
 public:
  Conversation(Assistant& assistant, AssistMemory& memory, Output& out);

  /// Until the player quits, or the input ends.
  void run();

 private:
  [[nodiscard]] bool is_over() const;
  /// The word that bare marks are for: the player's own, or else the suggested one.
  [[nodiscard]] const Word& awaited() const { return chosen_.empty() ? suggested_ : chosen_; }
  [[nodiscard]] std::string question() const;
  /// How many marks the text has, or 0 if it is anything else.
  [[nodiscard]] std::size_t marks_in(std::string_view text) const;
  /// Whether the text has the right number of marks for a row of this game.
  [[nodiscard]] bool are_marks(std::string_view text) const;

  /// Runs a step, and tells the player of any Error that it throws.
  void attempt(const std::function<void()>& step);
  void take(std::string_view line);
  void refuse_unknown_command(std::string_view head, std::string_view rest) const;
  void take_word(std::string_view word);
  [[nodiscard]] Move read_move(std::string_view text, const Word& usual_guess,
                               std::size_t index) const;
  [[nodiscard]] Move winning_move(const Word& guess, std::size_t index) const;
  void obey(Action action, std::string_view rest);

  /// Whether a line that comes during a paste is the player's own, and so ends that paste.
  [[nodiscard]] bool is_move_or_command(std::string_view line) const;
  /// Whether it is a word and then its tiles, which after a whole result is the player's own row.
  [[nodiscard]] bool is_own_row(std::string_view line) const;
  void reply_to_remark(std::string_view line);
  void take_pasted(std::string_view line);
  /// Throws Error unless a game of one board is in progress.
  void check_takes_friends() const;
  /// `rest` follows the command `friend`: nothing, a file's name, or the first line of a paste.
  void ask_for_friends(std::string_view rest);
  void take_friends_line(std::string_view line);
  /// Adds the results so far if the last one has ended, or if the player says so with an empty
  /// line. Returns whether it did.
  bool add_friends_if_whole(bool is_said_to_be);
  void add_friends(std::string_view text);

  void start(std::string_view frame);
  /// `text` is what the result was read from.
  void start(const SharedResult& result, std::string_view text);
  void resume();
  /// Goes on with other rules and lists.
  void switch_to(const Request& request);
  void play(const Move& move);
  void strike(const Word& word);
  void restore(const Word& word);
  void hint();
  void fix(std::string_view rest);
  void show_on_each_board(Action action, std::string_view rest);
  void explain(const Word& word);
  void show_regex(std::string_view flavor, std::size_t board);
  void show_change();
  void show();

  Assistant& assistant_;
  Session& session_;
  const Request& request_;
  const Alphabet& alphabet_;
  AssistMemory& memory_;
  Output& out_;
  bool wants_frame_;
  bool has_quit_ = false;
  Word suggested_;
  Word chosen_;
  bool has_keyboard_ = false;
  bool is_amid_paste_ = false;  // Whether more lines came after the one that is being taken.
  bool is_pasted_ = false;      // The same, or whether it came with the line before.
  std::optional<PastedResult> pasted_;
  std::optional<std::string> friends_text_;  // What has been pasted so far, after `friend`.
};

}  // namespace sutomgrep::cli
