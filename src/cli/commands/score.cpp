#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/options/values.hpp"
#include "cli/screen/grid.hpp"
#include "sutomgrep/across.hpp"
#include "text/fail.hpp"

namespace sutomgrep::cli {

int run_score(const Request& request, Output& out) {
  if (request.operands.size() < 2) {
    fail(ErrorCode::usage,
         "score needs a secret and at least one guess, as in: sutomgrep score PARIS RARES");
  }
  const Alphabet alphabet = request.game.alphabet;
  const Deal secrets = word_series("score", request.operands.front(), alphabet);
  std::vector<WideRow> rows;
  for (const std::string& guess : std::span(request.operands).subspan(1)) {
    rows.push_back(score_across(secrets, alphabet.parse_word(guess), alphabet));
  }
  // Sutom's blue tiles would be ambiguous when pasted back, so they come only when asked for.
  const Game& tiles = request.names_game ? request.game : find_game("motus");
  for (const WideRow& row : rows) {
    if (request.switches.json) {
      out.json({{"guess", row.guess},
                {"marks", to_string(row.marks)},
                {"tiles", draw_tiles(tiles, row)}});
    } else if (request.switches.emoji) {
      out.line("{}  {}", draw_tiles(tiles, row), row.guess);
    } else {
      out.line("{}", to_string(row));
    }
  }
  return found;
}

}  // namespace sutomgrep::cli
