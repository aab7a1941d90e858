#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/options/values.hpp"
#include "cli/screen/grid.hpp"
#include "sutomgrep/moves.hpp"
#include "text/fail.hpp"

namespace sutomgrep::cli {

int run_score(const Request& request, Output& out) {
  if (request.operands.size() < 2) {
    fail(ErrorCode::usage,
         "score needs a secret and at least one guess, as in: sutomgrep score PARIS RARES");
  }
  const Alphabet alphabet = request.game.alphabet;
  const Deal secrets = word_series("score", request.operands.front(), alphabet);
  std::vector<Move> moves;
  for (const std::string& guess : std::span(request.operands).subspan(1)) {
    moves.push_back(score_move(secrets, alphabet.parse_word(guess), alphabet));
  }
  // Sutom's blue tiles would be ambiguous when pasted back, so they come only when asked for.
  const Game& tiles = request.names_game ? request.game : find_game("motus");
  for (const Move& move : moves) {
    if (request.switches.json) {
      out.json({{"guess", move.guess},
                {"marks", to_string(move.marks)},
                {"tiles", draw_tiles(tiles, move)}});
    } else if (request.switches.emoji) {
      out.line("{}  {}", draw_tiles(tiles, move), move.guess);
    } else {
      out.line("{}", to_string(move));
    }
  }
  return found;
}

}  // namespace sutomgrep::cli
