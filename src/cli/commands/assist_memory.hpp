#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/home/saved_games.hpp"
#include "cli/home/struck_words.hpp"
#include "cli/options/request.hpp"
#include "sutomgrep/session.hpp"

namespace sutomgrep::cli {

/// What `assist` keeps from one day to the next. Trouble with its files is told once, and never
/// stops the game.
class AssistMemory {
 public:
  explicit AssistMemory(const Request& request);

  /// The words that this game refused on earlier days.
  [[nodiscard]] const std::vector<Word>& struck() const { return struck_; }
  [[nodiscard]] std::string struck_file() const;

  /// The last game that could be resumed, other than this one.
  [[nodiscard]] std::optional<SavedGame> unfinished_game() const;

  /// A sentence on that game, if it is of the last few days.
  [[nodiscard]] std::optional<std::string> notice() const;

  /// After each change. A game that has ended is forgotten.
  void keep(const Session& session);

 private:
  OptionValues setup_options_;
  StruckWords struck_words_;
  std::vector<Word> struck_;
  GameFile game_file_;
  bool has_warned_ = false;
};

}  // namespace sutomgrep::cli
