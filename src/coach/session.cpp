// A game is a stack of turns, and each change pushes one. A turn holds only its clues. The position
// of the top turn is worked out from the finder, which holds the board's words.
#include "sutomgrep/session.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <map>

#include "coach/known_board.hpp"
#include "coach/word_finder.hpp"
#include "compile/compile.hpp"
#include "game/hard_mode.hpp"
#include "text/fail.hpp"

namespace sutomgrep {
namespace {

bool ends_in_a_win(const Clues& clues) {
  const std::vector<Row> rows = rows_of(clues);
  return !rows.empty() && rows.back().wins() && try_compile(clues);
}

Clues less_rows(Clues clues) {
  std::erase_if(clues, [](const Clue& clue) { return clue.kind() == Clue::Kind::row; });
  return clues;
}

Clues with_row(Clues clues, const Board& board, const Row& row) {
  if (ends_in_a_win(clues)) {
    fail(ErrorCode::game_over, "the game is won: undo the last row, or start a new game");
  }
  clues.push_back(Clue::row({board.checked(checked(row).guess), row.marks}));
  return clues;
}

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
    Clues clues;
    std::size_t strikes = 0;  // How many of the session's struck words were struck by then.
    std::map<std::pair<Strategy, std::size_t>, Advice>
        advice;  // By strategy and number of guesses.
  };

  State(Setup given_setup, Clues given_clues)
      : setup(std::move(given_setup)), standing(std::move(given_clues)), finder(setup) {}

  [[nodiscard]] const State& started() const {
    if (turns.empty()) {
      fail(ErrorCode::no_game, "there is no game yet: start one with its length and first letter");
    }
    return *this;
  }

  /// Works out where a turn stands. If that throws, the position is still the old one.
  void enter(const Clues& clues, const Board& on) {
    Position next{.rows = rows_of(clues), .hard = setup.hard, .tries = setup.game.tries};
    if (try_compile(clues)) next = finder.position_after(clues);
    Diagnosis found = next.candidates.empty() ? diagnose(finder, clues) : Diagnosis();
    const std::size_t board_clues = on.clues().size();
    std::erase_if(found.repairs, [&](const Repair& repair) { return repair.clue < board_clues; });
    position = std::move(next);
    diagnosis = std::move(found);
  }

  void push(Clues clues) {
    enter(clues, *board);
    // A bot may play one game for days.
    if (turns.size() > max_undos) turns.pop_front();
    turns.push_back({std::move(clues), finder.struck().size()});
  }

  SolveOptions cancellable(SolveOptions options) {
    cancelled = false;
    if (options.interrupted == nullptr) options.interrupted = &cancelled;
    return options;
  }

  Setup setup;
  Clues standing;
  WordFinder finder;
  std::optional<Board> board;
  std::deque<Turn> turns;
  Position position;
  Diagnosis diagnosis;
  std::atomic<bool> cancelled = false;
};

Session::Session(Setup setup, Clues standing)
    : state_(std::make_unique<State>(std::move(setup), std::move(standing))) {}
Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

void Session::start(const Board& board) { start(board.clues()); }

void Session::start(const Clues& clues) {
  State& state = *state_;
  const std::vector<Row> rows = rows_of(clues);
  Clues known = less_rows(clues);
  known.insert(known.end(), state.standing.begin(), state.standing.end());
  if (!rows.empty()) {
    std::ranges::copy(board_of(state.setup.game, rows.front().guess), std::back_inserter(known));
  }
  const Board board = required_board(state.setup.game, known);

  const std::size_t strikes = struck().size();
  std::deque<State::Turn> turns{{with_board_first(board, known), strikes}};
  // The first turn takes the longest to advise on, and a series of games often repeats it.
  if (has_started() && state.turns[0].clues == turns[0].clues &&
      state.turns[0].strikes == strikes) {
    turns[0].advice = state.turns[0].advice;
  }
  for (const Row& row : rows) turns.push_back({with_row(turns.back().clues, board, row), strikes});
  while (turns.size() > max_undos + 1) turns.pop_front();

  if (state.board != board) state.finder.forget_boards();
  state.enter(turns.back().clues, board);
  state.board = board;
  state.turns = std::move(turns);
}

const Setup& Session::setup() const { return state_->setup; }
bool Session::has_started() const { return !state_->turns.empty(); }
const std::vector<Word>& Session::struck() const { return state_->finder.struck(); }

void Session::play(const Row& row) { state_->push(with_row(clues(), board(), row)); }

void Session::correct(std::size_t index, const Row& row) {
  std::vector<Row> all = rows();
  if (index >= all.size()) fail(ErrorCode::no_such_row, "there is no row {number}", index + 1);
  all[index] = row;
  Clues corrected = less_rows(clues());
  for (const Row& one : all) corrected = with_row(std::move(corrected), board(), one);
  state_->push(std::move(corrected));
}

void Session::strike(std::string_view word) {
  Clues same = clues();
  const Word folded = parse_word(word);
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
  state_->push(repairs[index].applied_to(clues()));
}

void Session::undo() {
  State& state = *state_;
  if (state.turns.size() < 2) fail(ErrorCode::nothing_to_undo, "there is nothing to undo");
  state.turns.pop_back();
  state.finder.keep_strikes(state.turns.back().strikes);
  state.enter(clues(), board());
}

const Board& Session::board() const { return *state_->started().board; }
const Clues& Session::clues() const { return state_->started().turns.back().clues; }
const std::vector<Row>& Session::rows() const { return position().rows; }
const Position& Session::position() const { return state_->started().position; }
const Diagnosis& Session::diagnosis() const { return state_->started().diagnosis; }
bool Session::is_won() const { return ends_in_a_win(clues()); }
bool Session::is_lost() const { return position().tries_left() == 0 && !is_won(); }

Word Session::legal_guess(std::string_view guess) const {
  Word word = board().checked(guess);
  if (!is_listed(setup(), word)) fail(ErrorCode::not_in_list, "{word} is not in the list", word);
  const auto excludes = [&](const Clue& clue) {
    return std::ranges::binary_search(clue.excluded(), word);
  };
  if (state_->finder.is_struck(word) || std::ranges::any_of(clues(), excludes)) {
    fail(ErrorCode::struck, "{word} is struck from the list", word);
  }
  if (const auto rule = setup().hard ? hard_mode_rule_broken(rows(), word) : std::nullopt) {
    fail(ErrorCode::breaks_hard_mode, "in hard mode, {rule}", *rule);
  }
  return word;
}

Advice Session::advise(std::size_t top, const SolveOptions& options) {
  if (position().candidates.empty() || is_won()) return {};
  const bool is_free_choice =
      !options.opener && options.after_opener.empty() && options.compare.empty();
  auto& kept = state_->turns.back().advice;
  const std::pair key(options.strategy, top);
  if (is_free_choice && kept.contains(key)) return kept.at(key);

  Advice advice = suggest(position(), top, state_->cancellable(options));
  // A bot may ask for any number of guesses, so only a few of its answers are kept.
  constexpr std::size_t most_kept = 4;
  if (is_free_choice && !advice.stopped && kept.size() < most_kept) kept.emplace(key, advice);
  return advice;
}

std::vector<Grade> Session::review(const SolveOptions& options) {
  return review_from(state_->finder, less_rows(clues()), rows(), state_->cancellable(options));
}

void Session::cancel() { state_->cancelled = true; }

Regex Session::regex(const RegexOptions& options) const {
  Clues all = clues();
  const bool is_for_one_list =
      options.flavor == Flavor::short_form || options.flavor == Flavor::pipe;
  if (is_for_one_list && !struck().empty()) all.push_back(Clue::exclude(struck(), "struck"));
  return write_regex(all, options);
}

std::string Session::share_text() const {
  return sutomgrep::share_text(setup().game, rows(), setup().hard);
}

}  // namespace sutomgrep
