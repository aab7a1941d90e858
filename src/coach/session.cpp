// A game is a stack of turns, and each change pushes one. A turn holds only its clues and its rows.
// Where the top turn stands on each board is worked out from the finder, which holds the words.
#include "sutomgrep/session.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <map>
#include <utility>

#include "coach/entered.hpp"
#include "coach/known_board.hpp"
#include "coach/word_finder.hpp"
#include "compile/compile.hpp"
#include "game/clue_rules.hpp"
#include "game/hard_mode.hpp"
#include "sutomgrep/across.hpp"
#include "text/fail.hpp"

namespace sutomgrep {
namespace {

WideRow widened(const Row& row) { return {row.guess, {row.marks}}; }

/// The board's own clues come first, so that no repair is offered for them.
Clues with_board_first(const Board& board, const Clues& clues) {
  Clues ordered = board.clues();
  for (const Clue& clue : clues) {
    if (std::ranges::count(ordered, clue) == 0) ordered.push_back(clue);
  }
  return ordered;
}

Board required_board(const Game& game, const Clues& clues) {
  if (const std::optional<Board> board = settled_board(game, clues)) return *board;
  throw_error(ErrorCode::no_board, game.gives_first_letter
                                       ? phrase("the board needs one length and a first letter")
                                       : phrase("the board needs one length"));
}

}  // namespace

struct Session::State {
  struct Turn {
    Entered entered;
    std::size_t strikes = 0;  // How many of the session's struck words were struck by then.
    std::map<std::pair<Strategy, std::size_t>, Advice>
        advice;  // By strategy and number of guesses.
  };

  /// Where a turn stands on one board.
  struct Standing {
    Clues clues;
    Position position;
    bool is_won;
  };

  State(Setup given_setup, Clues given_clues)
      : setup(std::move(given_setup)), lasting(std::move(given_clues)), finder(setup) {
    check_board_count(setup.game.boards);
    if (setup.hard) require_one_board(phrase("hard mode"));
  }

  void require_one_board(const Message& what) const {
    if (setup.game.boards > 1) refuse_several_boards(what);
  }

  [[nodiscard]] const State& started() const {
    if (turns.empty()) {
      fail(ErrorCode::no_game, "there is no game yet: start one with its length and first letter");
    }
    return *this;
  }

  [[nodiscard]] const Entered& entered() const { return started().turns.back().entered; }

  [[nodiscard]] const Standing& on(std::size_t index) const {
    if (index >= started().standings.size()) {
      fail(ErrorCode::bad_board_count, "there is no board {number}", index + 1);
    }
    return standings[index];
  }

  /// Works out where a turn stands. If that throws, the standings are still the old ones.
  void enter(const Entered& turn, const Board& shape) {
    const Game& game = setup.game;
    std::vector<Standing> next;
    Diagnosis found;
    for (std::size_t index = 0; index < game.boards; ++index) {
      const Clues clues = turn.clues_on(index, game.alphabet);
      Position position{.rows = rows_of(clues),
                        .hard = setup.hard,
                        .tries = game.tries,
                        .alphabet = game.alphabet};
      if (try_compile(clues)) position = finder.position_after(clues);
      const bool is_won = turn.has_won(index, game.alphabet);
      if (position.candidates.empty() && (!is_won || game.boards == 1)) {
        add_repairs(diagnose(finder, clues), index, shape.clues().size(), turn.known.size(), found);
      }
      next.push_back({clues, std::move(position), is_won});
    }
    standings = std::move(next);
    diagnosis = std::move(found);
  }

  /// A row cannot be dropped from one board alone.
  void add_repairs(Diagnosis some, std::size_t index, std::size_t board_clues,
                   std::size_t first_row, Diagnosis& all) const {
    const bool has_several = setup.game.boards > 1;
    std::ranges::move(some.beyond_answers, std::back_inserter(all.beyond_answers));
    for (Repair& repair : some.repairs) {
      const bool drops_row = repair.clue >= first_row && !repair.replacement;
      if (repair.clue < board_clues || (has_several && drops_row)) continue;
      if (has_several) repair.board = index;
      all.repairs.push_back(std::move(repair));
    }
  }

  void push(Entered turn) {
    enter(turn, *board);
    // A bot may play one game for days.
    if (turns.size() > max_undos) turns.pop_front();
    turns.push_back({std::move(turn), finder.struck().size()});
  }

  SolveOptions cancellable(SolveOptions options) {
    cancelled = false;
    if (options.interrupted == nullptr) options.interrupted = &cancelled;
    return options;
  }

  Setup setup;
  Clues lasting;
  WordFinder finder;
  std::optional<Board> board;
  std::deque<Turn> turns;
  std::vector<Standing> standings;
  Diagnosis diagnosis;
  std::atomic<bool> cancelled = false;
};

Session::Session(Setup setup, Clues standing)
    : state_(std::make_unique<State>(std::move(setup), std::move(standing))) {}

Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

void Session::start(const Board& board) { start(board.clues()); }

void Session::start(const Clues& clues, std::span<const WideRow> rows_across) {
  State& state = *state_;
  const Game& game = state.setup.game;
  check_alphabets(state.setup, clues);
  std::vector<WideRow> rows;
  std::ranges::transform(rows_of(clues), std::back_inserter(rows), widened);
  rows.insert(rows.end(), rows_across.begin(), rows_across.end());
  Clues known = clues;
  std::erase_if(known, [](const Clue& clue) { return clue.kind() == Clue::Kind::row; });
  known.insert(known.end(), state.lasting.begin(), state.lasting.end());
  if (!rows.empty()) {
    std::ranges::copy(board_of(game, rows.front().guess), std::back_inserter(known));
  }
  const Board board = required_board(game, known);

  const std::size_t strikes = struck().size();
  std::deque<State::Turn> turns{{{with_board_first(board, known), {}}, strikes}};
  // The first turn takes the longest to advise on, and a series of games often repeats it.
  if (has_started() && state.turns[0].entered == turns[0].entered &&
      state.turns[0].strikes == strikes) {
    turns[0].advice = state.turns[0].advice;
  }
  for (const WideRow& row : rows) {
    turns.push_back({turns.back().entered.with_row(row, game, board), strikes});
  }
  while (turns.size() > max_undos + 1) turns.pop_front();

  if (state.board != board) state.finder.forget_boards();
  state.enter(turns.back().entered, board);
  state.board = board;
  state.turns = std::move(turns);
}

const Setup& Session::setup() const { return state_->setup; }

bool Session::has_started() const { return !state_->turns.empty(); }

const std::vector<Word>& Session::struck() const { return state_->finder.struck(); }

void Session::play(const Row& row) { play_across(widened(row)); }

void Session::play_across(const WideRow& row) {
  Entered next = state_->entered().with_row(row, setup().game, board());
  for (std::size_t index = 0; index < row.marks.size(); ++index) {
    if (!row.marks[index].empty() || !is_open(wide_rows(), index)) continue;
    fail(ErrorCode::bad_marks, "board {board} is not won yet, and needs its marks", index + 1);
  }
  state_->push(std::move(next));
}

void Session::correct(std::size_t index, const Row& row) { correct_across(index, widened(row)); }

void Session::correct_across(std::size_t index, const WideRow& row) {
  std::vector<WideRow> all = wide_rows();
  if (index >= all.size()) fail(ErrorCode::no_such_row, "there is no row {number}", index + 1);
  all[index] = row;
  Entered corrected{known(), {}};
  for (const WideRow& one : all) corrected = corrected.with_row(one, setup().game, board());
  state_->push(std::move(corrected));
}

void Session::strike(std::string_view word) {
  Entered same = state_->entered();
  const Word folded = setup().game.alphabet.parse_word(word);
  if (state_->finder.is_struck(folded)) fail(ErrorCode::struck, "{word} is struck already", folded);
  if (!is_listed(setup(), folded)) {
    fail(ErrorCode::not_in_list, "{word} is not in the list", folded);
  }
  state_->finder.strike(folded);
  state_->push(std::move(same));
}

void Session::repair(std::size_t index) {
  const std::vector<Repair>& repairs = diagnosis().repairs;
  if (repairs.empty()) fail(ErrorCode::no_such_repair, "there is no repair on offer");
  if (index >= repairs.size()) {
    fail(ErrorCode::no_such_repair, "there is no repair number {number}", index + 1);
  }
  state_->push(state_->entered().with_repair(repairs[index]));
}

void Session::undo() {
  State& state = *state_;
  if (state.turns.size() < 2) fail(ErrorCode::nothing_to_undo, "there is nothing to undo");
  state.turns.pop_back();
  state.finder.keep_strikes(state.turns.back().strikes);
  state.enter(state.entered(), board());
}

const Board& Session::board() const { return *state_->started().board; }

const Clues& Session::known() const { return state_->entered().known; }

const std::vector<WideRow>& Session::wide_rows() const { return state_->entered().rows; }

const Clues& Session::clues(std::size_t board) const { return state_->on(board).clues; }

const std::vector<Row>& Session::rows(std::size_t board) const { return position(board).rows; }

const Position& Session::position(std::size_t board) const { return state_->on(board).position; }

std::vector<std::size_t> Session::open_boards() const {
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < setup().game.boards; ++index) {
    if (!state_->on(index).is_won) open.push_back(index);
  }
  return open;
}

std::vector<Position> Session::open_positions() const {
  std::vector<Position> positions;
  for (const std::size_t index : open_boards()) positions.push_back(position(index));
  return positions;
}

const Diagnosis& Session::diagnosis() const { return state_->started().diagnosis; }

bool Session::has_dead_end() const {
  return std::ranges::any_of(open_boards(),
                             [&](std::size_t index) { return position(index).candidates.empty(); });
}

std::size_t Session::tries_left() const {
  return setup().game.tries - std::min(setup().game.tries, wide_rows().size());
}

bool Session::is_won() const { return open_boards().empty(); }

bool Session::is_lost() const { return tries_left() == 0 && !is_won(); }

Word Session::legal_guess(std::string_view guess) const {
  Word word = board().checked(guess);
  if (!is_listed(setup(), word)) fail(ErrorCode::not_in_list, "{word} is not in the list", word);
  const auto excludes = [&](const Clue& clue) {
    return std::ranges::binary_search(clue.excluded(), word);
  };
  if (state_->finder.is_struck(word) || std::ranges::any_of(known(), excludes)) {
    fail(ErrorCode::struck, "{word} is struck from the list", word);
  }
  if (const auto rule = setup().hard ? hard_mode_rule_broken(rows(), word, setup().game.alphabet)
                                     : std::nullopt) {
    fail(ErrorCode::breaks_hard_mode, "in hard mode, {rule}", *rule);
  }
  return word;
}

Advice Session::advise(std::size_t top, const SolveOptions& options) {
  if (options.strategy == Strategy::optimal) {
    state_->require_one_board(phrase("the optimal strategy"));
  }
  if (has_dead_end() || is_won()) return {};
  const bool is_free_choice =
      !options.opener && options.after_opener.empty() && options.compare.empty();
  auto& kept = state_->turns.back().advice;
  const std::pair key(options.strategy, top);
  if (is_free_choice && kept.contains(key)) return kept.at(key);

  Advice advice = suggest_across(open_positions(), top, state_->cancellable(options));
  // A bot may ask for any number of guesses, so only a few of its answers are kept.
  constexpr std::size_t most_kept = 4;
  if (is_free_choice && !advice.stopped && kept.size() < most_kept) kept.emplace(key, advice);
  return advice;
}

std::vector<Grade> Session::review(const SolveOptions& options) {
  state_->require_one_board(phrase("a review"));
  return review_from(state_->finder, known(), rows(), state_->cancellable(options));
}

void Session::cancel() { state_->cancelled = true; }

Regex Session::regex(const RegexOptions& options, std::size_t board) const {
  Clues all = clues(board);
  const bool is_for_one_list =
      options.flavor == Flavor::short_form || options.flavor == Flavor::pipe;
  if (is_for_one_list && !struck().empty()) {
    all.push_back(Clue::exclude(struck(), "struck", setup().game.alphabet));
  }
  return write_regex(all, options);
}

std::string Session::share_text() const {
  return share_text_across(setup().game, wide_rows(), setup().hard);
}

}  // namespace sutomgrep
