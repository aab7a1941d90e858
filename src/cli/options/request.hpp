#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/home/saved_games.hpp"
#include "cli/options/table.hpp"
#include "sutomgrep/clue.hpp"
#include "sutomgrep/list.hpp"
#include "sutomgrep/regex.hpp"
#include "sutomgrep/solve.hpp"

namespace sutomgrep::cli {

/// What a command is asked to do. Unlike Arguments, every value in it has been read and checked.
struct Request {
  Verb verb = Verb::search;
  Switches switches;
  std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();

  /// With what --tries, --alphabet and --boards say.
  Game game = games()[0];
  /// Holds the texts of a game from the settings.
  std::shared_ptr<const DefinedGame> defined_game;
  /// Whether --game, the settings or a shared result named it.
  bool names_game = false;
  bool names_tries = false;
  /// Whether no game was named, and the tiles are Wordle's.
  bool may_be_wordle = false;
  /// On several boards, those that hold for all.
  Clues clues;
  std::vector<WideRow> wide_rows;
  /// In a request for one board of several, the one that its output names.
  std::optional<std::size_t> board;
  /// Those that are not clues.
  std::vector<std::string> operands;
  /// For when nothing fits, if the shell may have changed a pattern.
  std::optional<Message> shell_warning;

  /// The list of --dict, or else the game's own.
  ListSource dictionary;
  bool names_dictionary = false;
  /// The list of --answers, if that is another.
  std::optional<ListSource> answers;
  std::optional<ListSource> weights;
  ListOptions list_options;
  /// Whether nothing else reads standard input.
  bool input_is_free = true;

  /// For `assist` to save, and the game that it goes on with.
  OptionValues setup_options;
  std::shared_ptr<const SavedGame> resumed;

  /// Whether --lang was typed, which alone changes what a program reads.
  bool names_language = false;
  bool color = false;
  unsigned threads = 0;
  std::uint64_t max_count = UINT64_MAX;
  std::optional<Flavor> flavor;
  Strategy strategy = Strategy::best;
  std::vector<Word> opening;
  std::vector<Word> compare;
  std::optional<std::size_t> top;
  std::optional<std::chrono::steady_clock::duration> time;
  std::optional<std::string> tree;
  std::optional<std::uint64_t> seed;
  std::optional<std::size_t> game_count;

  [[nodiscard]] const ListSource& answer_list() const { return answers ? *answers : dictionary; }

  /// Whether the alphabet has no built-in list, and none is named.
  bool lacks_list = false;

  /// This request for each board that is not won yet; or itself, in a game of one board.
  [[nodiscard]] std::vector<Request> each_open_board() const;

  /// For a command that takes clues alone.
  void refuse_operands() const;
};

/// `on_note` hears about the lists, now and whenever they are read. Throws Error.
Request resolve(const Arguments& typed, NoteSink on_note = nullptr);

}  // namespace sutomgrep::cli
