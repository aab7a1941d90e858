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
#include "cli/options/arguments.hpp"
#include "sutomgrep/anagram.hpp"
#include "sutomgrep/clue.hpp"
#include "sutomgrep/cryptogram.hpp"
#include "sutomgrep/equation.hpp"
#include "sutomgrep/friends.hpp"
#include "sutomgrep/list.hpp"
#include "sutomgrep/ranking.hpp"
#include "sutomgrep/regex.hpp"
#include "sutomgrep/solve.hpp"

namespace sutomgrep::cli {

/// The options that take no value.
struct Switches {
  bool hard = false, uniform = false, normalize = false, details = false, verify = false,
       count = false, invert = false, quiet = false, line_number = false, with_filename = false,
       no_filename = false, files_with_matches = false, no_messages = false, line_buffered = false,
       parts = false, explain = false, ascii = false, url = false, emoji = false, worst = false,
       json = false, resume = false, hints = false;
};

/// Where the words come from.
struct Lists {
  /// The list of --dict, or else the game's own.
  ListSource dictionary;
  bool names_dictionary = false;
  /// Whether neither the command line nor the settings name a list or a game.
  bool is_left_open = false;
  /// Whether any list is the user's own, and so may be that of a game that is not built in.
  bool are_users_own = false;
  /// The list of --answers, if that is another.
  std::optional<ListSource> answers;
  std::optional<ListSource> weights;
  /// The files that a search names. With --friend, a list that is piped in is held here too.
  std::vector<ListSource> searched;
  ListOptions options;
  /// Whether nothing else reads standard input.
  bool input_is_free = true;
  /// Whether the alphabet has no built-in list, and none is named.
  bool lacks_list = false;

  [[nodiscard]] const ListSource& answer_list() const { return answers ? *answers : dictionary; }

  /// Keeps `dictionary` and `answers` in memory if they are pipes, so that they can be read again.
  void make_rereadable();

  /// Whether standard input brings what may be a list, and nothing else says which list to use.
  [[nodiscard]] bool has_piped_list() const;
};

/// What the solver is asked for.
struct Solving {
  Strategy strategy = Strategy::best;
  std::vector<Word> opening;
  std::vector<Word> compare;
  std::optional<std::size_t> top;
  std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
  std::optional<std::chrono::steady_clock::duration> time;
  std::optional<std::string> tree;
  std::optional<std::uint64_t> seed;
  std::optional<std::size_t> game_count;
};

/// How the results are shown.
struct Printing {
  /// Whether --lang was typed. Without it, piped output is English in every locale.
  bool names_language = false;
  bool color = false;
  std::uint64_t max_count = UINT64_MAX;
  bool names_max_count = false;
  /// Empty for the order in which results are found.
  std::optional<Order> order;
  std::optional<Flavor> flavor;
};

/// What `assist` needs to save its game, and the saved game that it goes on with.
struct Saving {
  OptionValues setup_options;
  std::shared_ptr<const SavedGame> resumed;
  std::vector<Word> missed;  ///< the words of --missed
};

/// What a command is asked to do: the game and its clues, and then a part for each other concern.
/// Unlike Arguments, every value in it has been read and checked.
struct Request {
  const Command* command = nullptr;

  /// With what --tries, --alphabet and --boards say.
  Game game = games()[0];
  /// The games that the settings define. `game` may hold views of their texts.
  std::vector<std::shared_ptr<const DefinedGame>> defined_games;
  /// Whether --game, the settings or a shared result named it.
  bool names_game = false;
  bool names_tries = false;
  /// Whether the command line itself tells of a daily game: by its name, a row, a board, a shared
  /// result or friends. The likeliest word is then that game's likeliest answer.
  bool is_about_game = false;
  /// Whether the first letter is given only because the board was typed with it, as in `motus 8 M`.
  bool adds_first_letter = false;
  /// Whether no game was named, and the rows look like Wordle's.
  bool may_be_wordle = false;
  /// In a game of several boards, only the clues that hold on every board.
  Clues clues;
  /// One of several words. One of a single word is among the clues.
  std::optional<Equation> equation;
  /// For a person: how each equation was read.
  std::vector<std::string> equation_readings;
  /// On several boards, the guesses so far. The rows of one board are among the clues.
  std::vector<Move> moves;
  /// The results of --friend. They become clues only once the lists can be read.
  std::vector<FriendResult> friends;
  /// The player's own shared result, whose day is that of any friends.
  std::string own_result;
  /// In a request for one board of several, the one that its output names.
  std::optional<std::size_t> board;
  /// How many such requests share the screen.
  std::size_t boards_shown = 1;
  /// The operands that are not clues, such as files and secrets.
  std::vector<std::string> operands;
  /// Shown when nothing fits, if the shell may have expanded a pattern such as S?????.
  std::optional<Message> shell_warning;

  Switches switches;
  Lists lists;
  Solving solving;
  AnagramOptions anagrams;
  std::vector<KeyLetter> key;
  /// The name that --rules gives. Empty if the size of the grid is to decide.
  std::string grid_rules;
  Printing printing;
  Saving saving;
  unsigned threads = 0;
  /// Resolves the command line again for another game. Its clues are dropped, and these options and
  /// any saved game are added. Throws Error.
  std::function<Request(const OptionValues&, const SavedGame*)> afresh;

  /// Takes the rules of a defined game, or else of a built-in one. Throws Error.
  void choose_game(const std::string& typed_name);

  /// Makes the game one that gives the first letter, so that every guess starts with it.
  void give_first_letter();

  /// Makes a game of one board out of this one of its boards.
  void keep_board(std::size_t index);

  /// Throws Error in a game of several boards. `what` is the feature that needs just one.
  void require_one_board(const Message& what) const;

  /// This request for each board that is not won yet; or itself, in a game of one board.
  [[nodiscard]] std::vector<Request> each_open_board() const;

  /// Whether the clues have breaks, and the phrase is to be made of the list's words.
  [[nodiscard]] bool builds_phrases() const;

  /// Whether each result is several words, and not a line of a list.
  [[nodiscard]] bool has_results_of_words() const;

  /// The clues of --exclude and --used, which hold in every game of a run.
  [[nodiscard]] Clues listed_clues() const;

  /// Throws Error if any operand is not a clue.
  void refuse_operands() const;
};

/// `on_note` hears about the lists, now and whenever they are read. Throws Error.
Request resolve(const Arguments& typed, NoteSink on_note = nullptr);

}  // namespace sutomgrep::cli
