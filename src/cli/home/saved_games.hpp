// Unfinished games, each in a file of its own, so that two terminals never write over each other.
// docs/reference.md describes the format.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sutomgrep::cli {

inline constexpr int saved_game_format = 1;

/// By the name of an option, the values that bring a game back. A switch that is on has none.
using OptionValues = std::map<std::string, std::vector<std::string>>;

struct SavedGame {
  std::filesystem::path file;
  std::string text;  ///< as it was read
  OptionValues options;
  std::filesystem::file_time_type saved;
};

/// Throws Error.
OptionValues parse_saved_game(std::string_view text);

/// Throws Error for options that bring back no game.
using GameCheck = void (*)(const OptionValues&);

/// The last one saved comes first. A file that is damaged, or is from a later version, is told to
/// `on_note` and left alone.
std::vector<SavedGame> saved_games(GameCheck check,
                                   const std::function<void(const std::string&)>& on_note);

/// The file of the game that one terminal is playing.
class GameFile {
 public:
  GameFile() = default;
  explicit GameFile(const SavedGame& resumed) : file_(resumed.file), text_(resumed.text) {}

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }

  /// If another terminal has changed the file meanwhile, this game moves to a new one. Throws
  /// Error.
  void save(const OptionValues& options, GameCheck check);

  /// For a game that has ended. Throws Error.
  void discard();

 private:
  [[nodiscard]] bool is_still_ours() const;

  std::filesystem::path file_;  // Empty until the first save.
  std::string text_;
};

}  // namespace sutomgrep::cli
