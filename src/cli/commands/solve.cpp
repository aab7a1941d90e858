#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "cli/commands/commands.hpp"
#include "cli/commands/setup.hpp"
#include "cli/commands/thinking.hpp"
#include "cli/options/values.hpp"
#include "cli/screen/grid.hpp"
#include "cli/screen/remedy.hpp"
#include "sutomgrep/across.hpp"
#include "sutomgrep/board.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

using Games = std::map<Deal, std::vector<WideRow>>;

/// Every line with content, word or not, so that none is passed over in silence.
std::vector<std::string> read_secrets(const Request& request) {
  std::vector<std::string> secrets;
  if (request.game.boards == 1) {
    secrets = read_entries(file_named("-"), request.lists.options);
  } else {
    // To the list reader, a line of secrets would be a row of a table.
    std::string text = read_text(file_named("-"), max_list_bytes).value_or("");
    std::ranges::replace(text, '\r', '\n');
    for (const std::string_view line : parts_between(text, '\n')) {
      if (!trim(line).empty() && !trim(line).starts_with('#')) secrets.emplace_back(trim(line));
    }
  }
  if (secrets.empty()) {
    fail(ErrorCode::usage,
         "there is no secret to solve: give some as arguments, or one a line on standard input");
  }
  return secrets;
}

/// "crane", or "crane,moist" for two boards.
Deal read_deal(const Setup& setup, std::string_view text) {
  Deal deal;
  for (const std::string_view secret : parts_between(text, ',')) {
    deal.push_back(checked_secret(setup, trim(secret)));
    deal.back() = Board::of(setup.game, deal.front()).checked(deal.back());
  }
  if (setup.game.boards > 1 ? deal.size() != setup.game.boards : deal.size() > max_boards) {
    fail(ErrorCode::bad_board_count, "{text} has {words} for {boards}: put a comma between secrets",
         quote(text), counted(deal.size(), Noun::word), counted(setup.game.boards, Noun::board));
  }
  return deal;
}

/// Secrets of one board share their first moves, and so are solved together.
Games solve_by_board(const Request& request, const Setup& setup, const std::vector<Deal>& deals) {
  std::map<std::pair<Board, std::size_t>, std::vector<Deal>> alike;
  for (const Deal& deal : deals) {
    alike[{Board::of(setup.game, deal[0]), deal.size()}].push_back(deal);
  }
  Thinking thinking(request, alike.size());
  Games games;
  for (const auto& [kind, some] : alike) {
    const auto& [board, count] = kind;
    Position position = solvable_position(setup, board.clues());
    note_unusual_board(request.game, position);
    if (!request.names_tries) position.tries += count - setup.game.boards;
    std::vector<std::vector<WideRow>> played =
        solve_across(std::vector(count, position), some, thinking.next_board());
    for (std::size_t index = 0; index < some.size(); ++index) {
      games[some[index]] = std::move(played[index]);
    }
  }
  return games;
}

void print_game(const Request& request, const Deal& deal, const std::vector<WideRow>& rows,
                Output& out) {
  if (request.switches.json) {
    Json object = secrets_json(deal);
    add_to_json(rows, object);
    return out.json(object);
  }
  const bool is_drawn = !request.switches.emoji && (out.is_terminal() || request.printing.color);
  if (is_drawn && deal.size() > 1) return out.write(draw_grid(request, rows));
  for (const WideRow& row : rows) {
    if (request.switches.emoji) {
      out.line("{}  {}", draw_tiles(request.game, row), row.guess);
    } else {
      out.line("{}", is_drawn ? draw_row(request, {row.guess, row.marks[0]}) : to_string(row));
    }
  }
}

}  // namespace

int run_solve(const Request& request, Output& out) {
  const Setup setup = load_setup_less_excluded(request);
  int status = found;
  std::vector<Deal> deals;
  for (const std::string& text :
       request.operands.empty() ? read_secrets(request) : request.operands) {
    try {
      deals.push_back(read_deal(setup, text));
    } catch (const Error& error) {
      tell(with_remedy(error));
      status = trouble;
    }
  }
  const Games games = solve_by_board(request, setup, deals);
  for (const Deal& deal : deals) {
    if (&deal != deals.data() && !request.switches.json) out.write("\n");
    print_game(request, deal, games.at(deal), out);
  }
  return status;
}

}  // namespace sutomgrep::cli
