#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <system_error>
#include <utility>

#include "base/files.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/setup.hpp"
#include "cli/commands/thinking.hpp"
#include "cli/screen/advice.hpp"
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
       fact<"file">(printable(path)), fact<"cause">(message_of(error)));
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

Json frame_json(const Session& session, const Evaluation& evaluation) {
  const Frame& frame = session.frame();
  Json row{{"length", frame.length()}};
  if (!frame.first().empty()) row["first"] = frame.first();
  Tally tally;
  tally.add(session.position(), evaluation);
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

/// `extra` is added to the JSON.
void report_tally(const Request& request, const Tally& tally, const Json& extra, Output& out) {
  if (!request.switches.json) return print_report(tally, out);
  Json object = tally_json(tally);
  object.update(extra);
  out.json(object);
}

/// How many of the drawn games fall in each frame, where the clues leave several open.
std::map<Frame, std::size_t> games_by_frame(const Setup& setup, const Clues& clues,
                                            std::size_t games, std::uint64_t seed) {
  // One word stands for each frame, and has the weight of all its words.
  Position all;
  for (const Clues& frame : frames(setup.game, clues)) {
    const std::vector<Entry> words = candidates(setup, frame);
    if (!words.empty()) all.candidates.push_back({words[0].word, "", total_weight(words)});
  }
  if (all.candidates.empty()) return {};
  std::vector<std::size_t> drawn(all.candidates.size());
  Dealer dealer({&all, 1}, seed);
  for (std::size_t game = 0; game < games; ++game) ++drawn[&dealer.draw(0) - all.candidates.data()];
  std::map<Frame, std::size_t> counts;
  for (std::size_t at = 0; at < drawn.size(); ++at) {
    if (drawn[at] > 0) counts[Frame::of(setup.game, all.candidates[at].word)] = drawn[at];
  }
  return counts;
}

/// Either no word fits, or those that do are in no frame that the game sets.
int report_nothing_to_play(const Request& request, const Setup& setup, const Clues& clues,
                           Output& out) {
  if (candidates(setup, clues).empty()) return report_nothing_fits(request, setup, clues, out);
  fail(ErrorCode::nothing_fits,
       "no answer is on a board of {game}: name the game with --game, or give --length",
       fact<"game">(proper_name(setup.game.name)));
}

int evaluate_drawn(const Request& request, Session& session, Clues clues, Output& out) {
  // Enough for a mean that is good to about 0.02 tries.
  constexpr std::size_t usual_games = 1000;
  const Setup& setup = session.setup();
  if (request.solving.tree) {
    fail(ErrorCode::usage, "--tree needs every answer played: leave out --games");
  }
  if (!request.moves.empty()) {
    clues = with_frame_of(setup.game, clues, request.moves[0].guess);
  }
  std::uint64_t seed = request.solving.seed.value_or(0);
  const std::size_t games = request.solving.game_count.value_or(usual_games);
  const auto counts = games_by_frame(setup, clues, games, seed);
  if (counts.empty()) return report_nothing_to_play(request, setup, clues, out);
  Tally tally;
  {
    Thinking thinking(request, counts.size());
    for (const auto& [frame, count] : counts) {
      if (tally.games() > 0 && thinking.is_overdue()) break;
      Clues in_frame = frame.clues();
      in_frame.insert(in_frame.end(), clues.begin(), clues.end());
      session.start(in_frame, request.moves);
      if (session.has_dead_end()) return report_dead_end(request, session, out);
      if (session.is_won()) fail(ErrorCode::game_over, "every board is won");
      const std::vector<Position> open = session.open_positions();
      Dealer dealer(open, seed++);
      bool is_first = true;
      const auto next_deal = [&] {
        const bool has_time = std::exchange(is_first, false) || !thinking.is_overdue();
        return has_time ? std::optional(dealer.deal()) : std::nullopt;
      };
      tally.add_counted(open[0], session.count_tries(count, next_deal, thinking.next_frame()));
    }
  }
  if (tally.games() < games) {
    tally.cut_short();
    tell(say("stopped with {count} of {boards} not played", grouped(games - tally.games()),
             counted(games, Noun::game)));
  }
  Json extra = Json::object();
  if (setup.game.boards > 1) extra["boards"] = setup.game.boards;
  report_tally(request, tally, extra, out);
  return found;
}

int evaluate_every_answer(const Request& request, Session& session, const Clues& clues,
                          Output& out) {
  if (request.solving.seed) tell(say("--seed is for --games; without it, every answer is played"));
  const std::vector<Clues> to_play = frames(request.game, clues);
  if (request.solving.tree) check_tree_file(*request.solving.tree);
  std::string tree_text;
  Tally tally;
  Json rows = Json::array();
  std::size_t frames_left = to_play.size();
  {
    Thinking thinking(request, to_play.size());
    for (; frames_left > 0 && (rows.empty() || !thinking.is_overdue()); --frames_left) {
      session.pose(to_play[to_play.size() - frames_left]);
      const SolveOptions options = thinking.next_frame();
      if (session.has_dead_end()) continue;
      if (to_play.size() == 1) note_unusual_frame(session);
      const Evaluation evaluation = session.evaluate(options);
      tally.add(session.position(), evaluation);
      if (request.solving.tree) tree_text += tree_lines(session.position(), evaluation);
      rows.push_back(frame_json(session, evaluation));
    }
  }
  if (rows.empty()) return report_nothing_to_play(request, session.setup(), clues, out);
  if (frames_left > 0) {
    tally.cut_short();
    tell(say("stopped with {count} of {boards} not played", frames_left,
             counted(to_play.size(), Noun::board)));
  }
  report_tally(request, tally, {{"by_board", std::move(rows)}}, out);
  out.flush();
  if (request.solving.tree) write_tree_file(*request.solving.tree, tree_text, out);
  return found;
}

}  // namespace

int run_eval(const Request& request, Output& out) {
  request.refuse_operands();
  Session session(load_setup(request));
  const Clues clues = clues_with_opener(request);
  if (contradiction_in(clues)) return report_nothing_fits(request, session.setup(), clues, out);
  // Several boards have too many deals to play them all.
  return request.solving.game_count || request.game.boards > 1
             ? evaluate_drawn(request, session, clues, out)
             : evaluate_every_answer(request, session, clues, out);
}

}  // namespace sutomgrep::cli
