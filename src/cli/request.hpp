#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/options.hpp"
#include "list/held_list.hpp"
#include "sutomgrep/clue.hpp"
#include "sutomgrep/list.hpp"
#include "sutomgrep/solve.hpp"

namespace sutomgrep::cli {

/// The arguments, resolved once into what every command needs.
struct Request {
  /// Throws Error.
  explicit Request(Arguments arguments);

  Arguments typed;
  std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
  /// The game that --game or a shared result names, if either does.
  const Game* named_game = nullptr;
  Clues clues;
  /// Those that are not clues.
  std::vector<std::string> operands;
  ListOptions list_options;
  bool hard = false;
  bool color = false;
  unsigned threads = 0;
  Strategy strategy = Strategy::best;
  std::vector<Word> opening;
  std::vector<Word> compare;
  std::optional<std::chrono::steady_clock::duration> time;

  /// With the tries of --tries.
  [[nodiscard]] const Game& game() const { return game_; }

  /// The list of --dict, or else the game's own.
  [[nodiscard]] ListSource dictionary() const;

  /// The list of --answers, or else the dictionary.
  [[nodiscard]] ListSource answer_list() const;

  /// Whether the command reads moves or secrets from standard input, which no list can then use.
  [[nodiscard]] bool reads_player() const;

  /// For a command that takes clues alone.
  void refuse_operands() const;

 private:
  [[nodiscard]] ListSource list(const std::string& name) const;

  Game game_ = games()[0];
  mutable std::map<std::string, std::shared_ptr<const HeldList>> held_lists_;
};

/// A path, or "-".
ListSource file_named(const std::string& name);

/// The same, or "fr" or "en".
ListSource list_named(const std::string& name);

/// Throws Error unless the option's value is a whole number from `least` up.
std::uint64_t whole_number(std::string_view option, std::string_view value, std::uint64_t least);

}  // namespace sutomgrep::cli
