#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <system_error>

#include "base/files.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/setup.hpp"
#include "cli/commands/thinking.hpp"
#include "cli/screen/advice.hpp"
#include "sutomgrep/across.hpp"
#include "sutomgrep/board.hpp"
#include "sutomgrep/tally.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

/// Before the work, so that a bad path wastes none.
void check_tree_file(const std::string& path) {
  const std::error_code error = path == "-" ? std::error_code() : check_replaceable(path);
  if (!error) return;
  fail(ErrorCode::unwritable, "cannot write --tree {file}: {cause}; choose another path",
       printable(path), message_of(error));
}

/// After the report, so that any failure leaves the old tree.
void write_tree_file(const std::string& path, const std::string& tree, Output& out) {
  const std::optional<FileId> file = regular_file_at(path);
  if (path == "-" || path == "/dev/stdout" || (file && file == regular_file_at(STDOUT_FILENO))) {
    return out.write(tree);
  }
  if (const std::error_code error = replace_file(path, tree)) {
    throw WriteFailure(printable(path), error);
  }
}

std::string tree_lines(const Position& position, const Evaluation& evaluation) {
  std::string lines;
  for (const std::vector<Word>& game : whole_games(position, evaluation)) {
    lines += fmt::format("{}\n", fmt::join(game, " "));
  }
  return lines;
}

Json tally_json(const Tally& tally) {
  Json histogram = Json::object();
  for (const auto& [tries, games] : tally.histogram()) histogram[std::to_string(tries)] = games;
  Json object{{"games", tally.games()},
              {"total", tally.total_tries()},
              {"mean", tally.mean()},
              {"weighted_mean", tally.weighted_mean()},
              {"worst", tally.worst()},
              {"failed", tally.failed()},
              {"histogram", histogram},
              {"proven", tally.proven()},
              {"boards", tally.openers().size()}};
  if (const auto bound = tally.lower_bound()) object["lower_bound"] = *bound;
  if (tally.openers().size() == 1) object["opener"] = tally.openers().front();
  if (tally.stopped()) object["stopped"] = true;
  return object;
}

Json board_json(const Game& game, const Position& position, const Evaluation& evaluation) {
  const Board board = Board::of(game, position.candidates.front().word);
  Json row{{"length", board.length()}};
  if (!board.first().empty()) row["first"] = board.first();
  Tally tally;
  tally.add(position, evaluation);
  row.update(tally_json(tally));
  row.erase("boards");
  return row;
}

void print_report(const Tally& tally, Output& out) {
  const Message games_played = counted(tally.games(), Noun::game);
  out.line("{}", tally.openers().size() == 1
                     ? phrase("{games} opening with {guess}", games_played, tally.openers().front())
                     : phrase("{games} on {boards}", games_played,
                              counted(tally.openers().size(), Noun::board)));
  out.line("{}", say("total {total}, mean {mean}, weighted mean {weighted_mean}, worst {worst}, "
                     "failed {failed}",
                     tally.total_tries(), decimal(tally.mean(), 4),
                     decimal(tally.weighted_mean(), 4), tally.worst(), tally.failed()));
  if (const std::string status = proof_status(tally.proven(), tally.lower_bound(), tally.stopped());
      !status.empty()) {
    out.line("{}", status);
  }
  constexpr std::size_t longest_bar = 50;
  std::size_t tallest = 1;
  for (const auto& [tries, games] : tally.histogram()) tallest = std::max(tallest, games);
  for (const auto& [tries, games] : tally.histogram()) {
    out.line("{:2} {:7} {}", tries, games,
             std::string((games * longest_bar + tallest - 1) / tallest, '#'));
  }
}

[[noreturn]] void refuse_boards(const Game& game) {
  fail(ErrorCode::nothing_fits,
       "no answer is on a board of {game}: name the game with --game, or give --length", game.name);
}

/// How many of the drawn games fall on each board, where the clues leave several open.
std::map<Board, std::size_t> games_by_board(const Setup& setup, const Clues& clues,
                                            std::size_t games, std::uint64_t seed) {
  Position all;
  for (const Clues& board : boards(setup.game, clues)) {
    std::ranges::move(candidates(setup, board), std::back_inserter(all.candidates));
  }
  std::map<Board, std::size_t> counts;
  if (all.candidates.empty()) return counts;
  for (const Deal& deal : draw_deals({&all, 1}, games, seed)) {
    ++counts[Board::of(setup.game, deal[0])];
  }
  return counts;
}

/// Either no word fits, or those that do are on no board that the game sets.
int report_nothing_to_play(const Request& request, const Setup& setup, const Clues& clues,
                           Output& out) {
  if (!candidates(setup, clues).empty()) refuse_boards(setup.game);
  return report_nothing_fits(request, setup, clues, out);
}

int evaluate_drawn(const Request& request, const Setup& setup, Clues clues, Output& out) {
  constexpr std::size_t usual_games = 1000;
  if (request.solving.tree)
    fail(ErrorCode::usage, "--tree needs every answer played: leave out --games");
  if (!request.wide_rows.empty()) {
    clues = with_board_of(setup.game, clues, request.wide_rows[0].guess);
  }
  std::uint64_t seed = request.solving.seed.value_or(0);
  const auto counts =
      games_by_board(setup, clues, request.solving.game_count.value_or(usual_games), seed);
  if (counts.empty()) return report_nothing_to_play(request, setup, clues, out);
  Session session(setup);
  Tally tally;
  {
    Thinking thinking(request, counts.size());
    for (const auto& [board, count] : counts) {
      Clues on_board = board.clues();
      on_board.insert(on_board.end(), clues.begin(), clues.end());
      session.start(on_board, request.wide_rows);
      if (session.has_dead_end()) return report_dead_end(request, session, out);
      if (session.is_won()) fail(ErrorCode::game_over, "every board is won");
      const std::vector<Position> open = session.open_positions();
      tally.add_drawn(open[0],
                      solve_across(open, draw_deals(open, count, seed++), thinking.next_board()));
    }
    if (thinking.is_overdue()) tally.cut_short();
  }
  if (request.switches.json) {
    Json object = tally_json(tally);
    if (setup.game.boards > 1) object["boards"] = setup.game.boards;
    out.json(object);
  } else {
    print_report(tally, out);
  }
  return found;
}

}  // namespace

int run_eval(const Request& request, Output& out) {
  request.refuse_operands();
  const Setup setup = load_setup(request);
  const Clues clues = clues_with_opener(request);
  if (contradiction_in(clues)) return report_nothing_fits(request, setup, clues, out);
  if (request.solving.game_count || request.game.boards > 1) {
    return evaluate_drawn(request, setup, clues, out);
  }
  if (request.solving.seed) tell(say("--seed is for --games; without it, every answer is played"));
  const std::vector<Clues> to_play = boards(setup.game, clues);
  if (request.solving.tree) check_tree_file(*request.solving.tree);
  std::string tree_text;
  Tally tally;
  Json rows = Json::array();
  std::size_t boards_left = to_play.size();
  {
    Thinking thinking(request, to_play.size());
    for (; boards_left > 0 && (rows.empty() || !thinking.is_overdue()); --boards_left) {
      const Position position = solvable_position(setup, to_play[to_play.size() - boards_left]);
      const SolveOptions options = thinking.next_board();
      if (position.candidates.empty()) continue;
      if (to_play.size() == 1) note_unusual_board(request.game, position);
      const Evaluation evaluation = evaluate(position, options);
      tally.add(position, evaluation);
      if (request.solving.tree) tree_text += tree_lines(position, evaluation);
      rows.push_back(board_json(setup.game, position, evaluation));
    }
  }
  if (rows.empty()) return report_nothing_to_play(request, setup, clues, out);
  if (boards_left > 0) {
    tally.cut_short();
    tell(say("stopped with {count} of {boards} not played", boards_left,
             counted(to_play.size(), Noun::board)));
  }
  if (request.switches.json) {
    Json object = tally_json(tally);
    object["by_board"] = std::move(rows);
    out.json(object);
  } else {
    print_report(tally, out);
  }
  out.flush();
  if (request.solving.tree) write_tree_file(*request.solving.tree, tree_text, out);
  return found;
}

}  // namespace sutomgrep::cli
