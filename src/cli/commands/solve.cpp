#include <map>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/commands/setup.hpp"
#include "cli/commands/thinking.hpp"
#include "cli/options/values.hpp"
#include "cli/screen/grid.hpp"
#include "cli/screen/remedy.hpp"
#include "sutomgrep/board.hpp"
#include "text/fail.hpp"

namespace sutomgrep::cli {
namespace {

using Games = std::map<Word, std::vector<Row>>;

/// Every line with content, word or not, so that none is passed over in silence.
std::vector<std::string> read_secrets(const Request& request) {
  std::vector<std::string> secrets = read_entries(file_named("-"), request.list_options);
  if (secrets.empty()) {
    fail(ErrorCode::usage,
         "there is no secret to solve: give some as arguments, or one a line on standard input");
  }
  return secrets;
}

/// Secrets of one board share their first moves, and so are solved together.
Games solve_by_board(const Request& request, const Setup& setup, const std::vector<Word>& secrets) {
  std::map<Board, std::vector<Word>> boards;
  for (const Word& secret : secrets) boards[Board::of(setup.game, secret)].push_back(secret);
  Thinking thinking(request, boards.size());
  Games games;
  for (const auto& [board, words] : boards) {
    const Position position = solvable_position(setup, board.clues());
    note_unusual_board(request.game, position);
    std::vector<std::vector<Row>> played = solve(position, words, thinking.next_board());
    for (std::size_t index = 0; index < words.size(); ++index) {
      games[words[index]] = std::move(played[index]);
    }
  }
  return games;
}

void print_game(const Request& request, const Word& secret, const std::vector<Row>& rows,
                Output& out) {
  if (request.switches.json) {
    Json object{{"secret", secret}};
    add_to_json(rows, object);
    out.json(object);
    return;
  }
  for (const Row& row : rows) {
    if (request.switches.emoji) {
      out.line("{}  {}", request.game.draw(row.marks), row.guess);
    } else {
      out.line("{}", out.is_terminal() || request.color ? draw_row(request, row) : to_string(row));
    }
  }
}

}  // namespace

int run_solve(const Request& request, Output& out) {
  const Setup setup = load_setup_less_excluded(request);
  int status = found;
  std::vector<Word> secrets;
  for (const std::string& text :
       request.operands.empty() ? read_secrets(request) : request.operands) {
    try {
      secrets.push_back(checked_secret(setup, text));
    } catch (const Error& error) {
      tell(with_remedy(error));
      status = trouble;
    }
  }
  const Games games = solve_by_board(request, setup, secrets);
  for (const Word& secret : secrets) {
    if (&secret != secrets.data() && !request.switches.json) out.write("\n");
    print_game(request, secret, games.at(secret), out);
  }
  return status;
}

}  // namespace sutomgrep::cli
