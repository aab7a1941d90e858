#include <fcntl.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <nlohmann/json.hpp>
#include <system_error>

#include "base/fail.hpp"
#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/diagnosis.hpp"
#include "cli/solving.hpp"
#include "coach/word_finder.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

/// Opened before the work, so that a bad path wastes none; emptied after it, so that a failure
/// leaves the old tree.
class TreeFile {
 public:
  explicit TreeFile(const std::string& path)
      : name_(printable(path)),
        fd_(path == "-" ? dup(STDOUT_FILENO)
                        : open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666)) {
    if (fd_ < 0) {
      fail("cannot write --tree {}: {}; choose another path", name_,
           std::generic_category().message(errno));
    }
  }
  TreeFile(const TreeFile&) = delete;
  TreeFile& operator=(const TreeFile&) = delete;
  ~TreeFile() { close(fd_); }

  void replace_with(const std::string& text) {
    // A pipe or a device has nothing to empty, and says so with EINVAL.
    if (name_ != "-" && ftruncate(fd_, 0) != 0 && errno != EINVAL) throw WriteFailure(name_, errno);
    Output file(fd_, name_);
    file.write(text);
    file.flush();
  }

 private:
  std::string name_;
  int fd_;
};

/// The games of one board or several. Rows that were played already count as tries.
struct Tally {
  void add(const Position& position, const Evaluation& evaluation, bool with_tree) {
    const bool is_weightless = total_weight(position.candidates) == 0;
    double board_weight = 0;
    for (std::size_t index = 0; index < evaluation.games.size(); ++index) {
      std::vector<Word> guesses;
      for (const Row& row : position.rows) guesses.push_back(row.guess);
      if (position.rows.empty() || !position.rows.back().wins()) {
        guesses.insert(guesses.end(), evaluation.games[index].begin(),
                       evaluation.games[index].end());
      }
      const double weight = is_weightless ? 1 : position.candidates[index].weight;
      ++histogram[guesses.size()];
      ++games;
      total += guesses.size();
      failed += guesses.size() > position.tries ? 1 : 0;
      weighted_total += weight * static_cast<double>(guesses.size());
      board_weight += weight;
      if (with_tree) tree += fmt::format("{}\n", fmt::join(guesses, " "));
    }
    weights += board_weight;
    if (evaluation.lower_bound) {
      bound_total = bound_total.value_or(0) +
                    board_weight * (*evaluation.lower_bound + double(position.rows.size()));
    }
    proven = proven && evaluation.proven;
    stopped = stopped || evaluation.stopped;
    openers.push_back(evaluation.games.front().front());
  }

  [[nodiscard]] double mean() const { return double(total) / double(games); }
  [[nodiscard]] double weighted_mean() const { return weighted_total / weights; }
  [[nodiscard]] std::size_t worst() const { return histogram.rbegin()->first; }
  [[nodiscard]] std::optional<double> lower_bound() const {
    if (!bound_total) return std::nullopt;
    return proven ? weighted_mean() : std::min(weighted_mean(), *bound_total / weights);
  }

  std::size_t games = 0;
  std::size_t total = 0;
  std::size_t failed = 0;
  std::map<std::size_t, std::size_t> histogram;
  double weights = 0;
  double weighted_total = 0;
  std::optional<double> bound_total;
  bool proven = true;
  bool stopped = false;
  std::vector<Word> openers;
  std::string tree;
};

Json tally_json(const Tally& tally) {
  Json histogram = Json::object();
  for (const auto& [tries, games] : tally.histogram) histogram[std::to_string(tries)] = games;
  Json object{{"games", tally.games},          {"total", tally.total},
              {"mean", tally.mean()},          {"weighted_mean", tally.weighted_mean()},
              {"worst", tally.worst()},        {"failed", tally.failed},
              {"histogram", histogram},        {"proven", tally.proven},
              {"boards", tally.openers.size()}};
  if (const auto bound = tally.lower_bound()) object["lower_bound"] = *bound;
  if (tally.openers.size() == 1) object["opener"] = tally.openers.front();
  if (tally.stopped) object["stopped"] = true;
  return object;
}

Json board_json(const Game& game, const Position& position, const Evaluation& evaluation) {
  const Word& word = position.candidates.front().word;
  Json row{{"length", word.size()}};
  if (game.gives_first_letter) row["first"] = word.substr(0, 1);
  Tally tally;
  tally.add(position, evaluation, false);
  row.update(tally_json(tally));
  row.erase("boards");
  return row;
}

void print_report(const Tally& tally, Output& out) {
  out.line("{} {}", counted(tally.games, "game"),
           tally.openers.size() == 1 ? "opening with " + tally.openers.front()
                                     : "on " + counted(tally.openers.size(), "board"));
  out.line("total {}, mean {:.4f}, weighted mean {:.4f}, worst {}, failed {}", tally.total,
           tally.mean(), tally.weighted_mean(), tally.worst(), tally.failed);
  if (const std::string status = proof_status(tally.proven, tally.lower_bound(), tally.stopped);
      !status.empty()) {
    out.line("{}", status);
  }
  constexpr std::size_t longest_bar = 50;
  std::size_t tallest = 1;
  for (const auto& [tries, games] : tally.histogram) tallest = std::max(tallest, games);
  for (const auto& [tries, games] : tally.histogram) {
    out.line("{:2} {:7} {}", tries, games,
             std::string((games * longest_bar + tallest - 1) / tallest, '#'));
  }
}

}  // namespace

int run_eval(const Request& request, Output& out) {
  request.refuse_operands();
  const Setup setup = load_setup(request);
  const Clues clues = clues_with_opener(request);
  if (contradiction_in(clues)) return report_nothing_fits(request, setup, clues, out);
  const std::vector<Clues> to_play = boards(setup.game, clues);
  std::optional<TreeFile> tree;
  Tally tally;
  Json rows = Json::array();
  std::size_t boards_left = to_play.size();
  {
    Thinking thinking(request, to_play.size());
    for (; boards_left > 0 && (rows.empty() || !thinking.is_overdue()); --boards_left) {
      const Position position = position_after(setup, to_play[to_play.size() - boards_left]);
      const SolveOptions options = thinking.next_board();
      if (position.candidates.empty()) continue;
      if (request.typed.tree && !tree) tree.emplace(*request.typed.tree);
      if (to_play.size() == 1) note_unusual_board(request, position);
      const Evaluation evaluation = evaluate(position, options);
      tally.add(position, evaluation, tree.has_value());
      rows.push_back(board_json(setup.game, position, evaluation));
    }
  }
  if (rows.empty()) {
    if (candidates(setup, clues).empty()) return report_nothing_fits(request, setup, clues, out);
    fail("no answer is on a board of {}: name the game with --game, or give --length",
         setup.game.name);
  }
  if (boards_left > 0) {
    tally.proven = false;
    tally.stopped = true;
    tell(fmt::format("stopped with {} of {} not played", boards_left,
                     counted(to_play.size(), "board")));
  }
  if (request.typed.json) {
    Json object = tally_json(tally);
    object["by_board"] = std::move(rows);
    out.json(object);
  } else {
    print_report(tally, out);
  }
  out.flush();
  if (tree) tree->replace_with(tally.tree);
  return found;
}

}  // namespace sutomgrep::cli
