// A game is a stack of turns, and each change pushes one. A turn holds only its clues and its
// moves. Where the top turn stands on each board is worked out from the finder, which holds the
// words.
#include "sutomgrep/session.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <map>
#include <utility>

#include "coach/entered.hpp"
#include "coach/frames.hpp"
#include "coach/word_finder.hpp"
#include "compile/compile.hpp"
#include "game/clue_rules.hpp"
#include "solve/solver.hpp"
#include "text/fail.hpp"

namespace sutomgrep {
namespace {

/// The frame's own clues come first, so that no repair is offered for them.
Clues with_frame_first(const Frame& frame, const Clues& clues) {
  Clues ordered = frame.clues();
  for (const Clue& clue : clues) {
    if (std::ranges::count(ordered, clue) == 0) ordered.push_back(clue);
  }
  return ordered;
}

[[noreturn]] void refuse_open_frame(const Game& game) {
  throw_error(ErrorCode::no_board, game.gives_first_letter
                                       ? phrase("the board needs one length and a first letter")
                                       : phrase("the board needs one length"));
}

Clues without_rows(Clues clues) {
  std::erase_if(clues, [](const Clue& clue) { return clue.kind() == Clue::Kind::row; });
  return clues;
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

  void check_strategy(const SolveOptions& options) const {
    if (options.strategy == Strategy::optimal) require_one_board(phrase("the optimal strategy"));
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
      fail(ErrorCode::bad_board_count, "there is no board {number}", fact<"number">(index + 1));
    }
    return standings[index];
  }

  /// Works out where a turn stands. If that throws, the standings are still the old ones.
  void enter(const Entered& turn) {
    const Game& game = setup.game;
    std::vector<Standing> next;
    for (std::size_t board = 0; board < game.boards; ++board) {
      const Clues clues = turn.clues_on(board, game);
      next.push_back({clues,
                      try_compile(clues, game.alphabet) ? finder.position_after(clues)
                                                        : wordless_position(setup, clues),
                      turn.has_won(board, game)});
    }
    standings = std::move(next);
    diagnosis.reset();
  }

  /// Of one board among several, a win with a word that the list lacks needs no repair, and a row
  /// cannot be dropped alone.
  Diagnosis diagnose_boards() {
    const bool has_several = setup.game.boards > 1;
    const std::size_t first_row = entered().known.size();
    Diagnosis all;
    for (std::size_t board = 0; board < standings.size(); ++board) {
      const Standing& standing = standings[board];
      if (!standing.position.candidates.empty() || (has_several && standing.is_won)) continue;
      Diagnosis some = diagnose(finder, standing.clues);
      std::ranges::move(some.beyond_answers, std::back_inserter(all.beyond_answers));
      for (Repair& repair : some.repairs) {
        const bool drops_row = repair.clue >= first_row && !repair.replacement;
        if (repair.clue < frame_clues || (has_several && drops_row)) continue;
        if (has_several) repair.board = board;
        all.repairs.push_back(std::move(repair));
      }
    }
    return all;
  }

  void push(Entered turn) {
    enter(turn);
    // A bot may play one game for days.
    if (turns.size() > max_undos) turns.pop_front();
    turns.push_back({std::move(turn), finder.struck().size()});
  }

  [[nodiscard]] Solver solver(const SolveOptions& options) {
    check_strategy(options);
    OpenBoards open;
    for (const Standing& standing : started().standings) {
      if (!standing.is_won) open.emplace_back(standing.position);
    }
    if (open.empty()) fail(ErrorCode::game_over, "every board is won");
    return {open, cancellable(options)};
  }

  SolveOptions cancellable(SolveOptions options) {
    cancelled = false;
    if (options.interrupted == nullptr) options.interrupted = &cancelled;
    return options;
  }

  Setup setup;
  Clues lasting;
  WordFinder finder;
  std::optional<Frame> frame;
  std::size_t frame_clues = 0;  // How many of the known clues no repair may change.
  std::deque<Turn> turns;
  std::vector<Standing> standings;
  std::optional<Diagnosis> diagnosis;  // Once it has been asked for.
  std::atomic<bool> cancelled = false;
};

Session::Session(Setup setup, Clues standing)
    : state_(std::make_unique<State>(std::move(setup), std::move(standing))) {}

Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

void Session::start(const Frame& frame) { start(frame.clues()); }

void Session::start(const Clues& clues, std::span<const Move> moves) {
  State& state = *state_;
  const Game& game = state.setup.game;
  check_alphabets(state.setup, clues);
  std::vector<Move> played;
  std::ranges::transform(rows_of(clues), std::back_inserter(played), move_of);
  played.insert(played.end(), moves.begin(), moves.end());
  Clues known = without_rows(clues);
  known.insert(known.end(), state.lasting.begin(), state.lasting.end());
  if (!played.empty()) {
    std::ranges::copy(Frame::of(game, played.front().guess).clues(), std::back_inserter(known));
  }
  const std::optional<Frame> frame = settled_frame(game, known);
  if (!frame) refuse_open_frame(game);

  const std::size_t strikes = struck().size();
  std::deque<State::Turn> turns{{{with_frame_first(*frame, known), {}}, strikes}};
  // The first turn takes the longest to advise on, and a series of games often repeats it.
  if (has_started() && state.turns[0].entered == turns[0].entered &&
      state.turns[0].strikes == strikes) {
    turns[0].advice = state.turns[0].advice;
  }
  for (const Move& move : played) {
    turns.push_back({turns.back().entered.with_move(move, game, *frame), strikes});
  }
  while (turns.size() > max_undos + 1) turns.pop_front();

  if (state.frame != frame) state.finder.forget_frames();
  state.enter(turns.back().entered);
  state.frame = frame;
  state.frame_clues = frame->clues().size();
  state.turns = std::move(turns);
}

void Session::pose(const Clues& clues) {
  State& state = *state_;
  const Game& game = state.setup.game;
  check_alphabets(state.setup, clues);
  Entered problem{clues, {}};
  problem.known.insert(problem.known.end(), state.lasting.begin(), state.lasting.end());
  if (try_compile(problem.known, game.alphabet)) check_frame_size(state.setup, problem.known);

  state.finder.forget_frames();
  state.enter(problem);
  const std::vector<Entry>& words = state.standings.front().position.candidates;
  state.frame = words.empty() ? std::nullopt : std::optional(Frame::of(game, words.front().word));
  state.frame_clues = 0;
  state.turns = {{std::move(problem), struck().size()}};
}

const Setup& Session::setup() const { return state_->setup; }

bool Session::has_started() const { return !state_->turns.empty(); }

const std::vector<Word>& Session::struck() const { return state_->finder.struck(); }

void Session::make_move(const Move& move) {
  Entered next = state_->entered().with_move(move, setup().game, frame());
  for (std::size_t board = 0; board < move.marks.size(); ++board) {
    if (!move.marks[board].empty() || !is_open(moves(), board)) continue;
    fail(ErrorCode::bad_marks, "board {board} is not won yet, and needs its marks",
         fact<"board">(board + 1));
  }
  state_->push(std::move(next));
}

void Session::correct_move(std::size_t index, const Move& move) {
  std::vector<Move> all = moves();
  if (index >= all.size()) {
    fail(ErrorCode::no_such_row, "there is no row {number}", fact<"number">(index + 1));
  }
  all[index] = move;
  Entered corrected{known(), {}};
  for (const Move& one : all) corrected = corrected.with_move(one, setup().game, frame());
  state_->push(std::move(corrected));
}

void Session::strike(std::string_view word) {
  Entered same = state_->entered();
  const Word folded = setup().game.alphabet.parse_word(word);
  if (state_->finder.is_struck(folded)) {
    fail(ErrorCode::struck, "{word} is struck already", fact<"word">(folded));
  }
  if (!is_listed(setup(), folded)) {
    fail(ErrorCode::not_in_list, "{word} is not in the list", fact<"word">(folded));
  }
  state_->finder.strike(folded);
  state_->push(std::move(same));
}

void Session::repair(std::size_t index) {
  const std::vector<Repair>& repairs = diagnosis().repairs;
  if (repairs.empty()) fail(ErrorCode::no_such_repair, "there is no repair on offer");
  if (index >= repairs.size()) {
    fail(ErrorCode::no_such_repair, "there is no repair number {number}",
         fact<"number">(index + 1));
  }
  state_->push(state_->entered().with_repair(repairs[index]));
}

void Session::undo() {
  State& state = *state_;
  if (state.turns.size() < 2) fail(ErrorCode::nothing_to_undo, "there is nothing to undo");
  state.turns.pop_back();
  state.finder.keep_strikes(state.turns.back().strikes);
  state.enter(state.entered());
}

const Frame& Session::frame() const {
  const std::optional<Frame>& frame = state_->started().frame;
  if (!frame) refuse_open_frame(setup().game);
  return *frame;
}

const Clues& Session::known() const { return state_->entered().known; }

const std::vector<Move>& Session::moves() const { return state_->entered().moves; }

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

const Diagnosis& Session::diagnosis() const {
  if (!state_->diagnosis) state_->diagnosis = state_->diagnose_boards();
  return *state_->diagnosis;
}

bool Session::has_dead_end() const {
  return std::ranges::any_of(open_boards(),
                             [&](std::size_t index) { return position(index).candidates.empty(); });
}

std::size_t Session::tries_left() const {
  const std::size_t used = rows_of(known()).size() + moves().size();
  return setup().game.tries - std::min(setup().game.tries, used);
}

bool Session::is_won() const { return open_boards().empty(); }

bool Session::is_lost() const { return tries_left() == 0 && !is_won(); }

Word Session::legal_guess(std::string_view guess) const {
  Word word = frame().checked(guess);
  if (!is_listed(setup(), word)) {
    fail(ErrorCode::not_in_list, "{word} is not in the list", fact<"word">(word));
  }
  const auto excludes = [&](const Clue& clue) {
    return std::ranges::binary_search(clue.excluded(), word);
  };
  if (state_->finder.is_struck(word) || std::ranges::any_of(known(), excludes)) {
    fail(ErrorCode::struck, "{word} is struck from the list", fact<"word">(word));
  }
  if (const auto rule = setup().hard ? hard_mode_rule_broken(rows(), word, setup().game.alphabet)
                                     : std::nullopt) {
    fail(ErrorCode::breaks_hard_mode, "in hard mode, {rule}", fact<"rule">(*rule));
  }
  return word;
}

Advice Session::advise(std::size_t top, const SolveOptions& options) {
  state_->check_strategy(options);
  if (has_dead_end() || is_won()) return {};
  const bool is_free_choice =
      !options.opener && options.after_opener.empty() && options.compare.empty();
  auto& kept = state_->turns.back().advice;
  const std::pair key(options.strategy, top);
  if (is_free_choice && kept.contains(key)) return kept.at(key);

  Advice advice = state_->solver(options).suggest(top);
  // A bot may ask for any number of guesses, so only a few of its answers are kept.
  constexpr std::size_t most_kept = 4;
  if (is_free_choice && !advice.stopped && kept.size() < most_kept) kept.emplace(key, advice);
  return advice;
}

Advice Session::advise_worst(std::size_t top, const SolveOptions& options) {
  state_->check_strategy(options);
  return has_dead_end() || is_won() ? Advice() : state_->solver(options).suggest_worst(top);
}

std::vector<std::vector<Move>> Session::solve(std::span<const Deal> deals,
                                              const SolveOptions& options) {
  return state_->solver(options).solve(deals);
}

GameCounts Session::count_tries(std::size_t games,
                                const std::function<std::optional<Deal>()>& next_deal,
                                const SolveOptions& options) {
  return state_->solver(options).count_tries(games, next_deal);
}

Evaluation Session::evaluate(const SolveOptions& options) {
  return state_->solver(options).evaluate();
}

std::vector<Grade> Session::review(const SolveOptions& options) {
  state_->require_one_board(phrase("a review"));
  return review_from(state_->finder, with_frame_first(frame(), without_rows(known())), rows(),
                     state_->cancellable(options));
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
  return share_text_of_moves(setup().game, moves(), setup().hard);
}

}  // namespace sutomgrep
