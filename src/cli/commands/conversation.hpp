#pragma once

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
  /// None if the text is not marks.
  [[nodiscard]] std::size_t marks_in(std::string_view text) const;
  /// One for each letter of the board, or of several.
  [[nodiscard]] bool are_marks(std::string_view text) const;

  void take(std::string_view line);
  void take_pasted(std::string_view line);
  void refuse_unknown_command(std::string_view head, std::string_view rest) const;
  void take_word(std::string_view word);
  [[nodiscard]] Move read_move(std::string_view text, const Word& usual_guess,
                               std::size_t index) const;
  [[nodiscard]] Move winning_move(const Word& guess, std::size_t index) const;
  void obey(Action action, std::string_view rest);

  void start(std::string_view frame);
  void start(const SharedResult& result);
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
  std::optional<PastedResult> pasted_;
};

}  // namespace sutomgrep::cli
