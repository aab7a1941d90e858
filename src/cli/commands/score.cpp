#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "text/fail.hpp"

namespace sutomgrep::cli {

int run_score(const Request& request, Output& out) {
  if (request.operands.size() < 2) {
    fail(ErrorCode::usage,
         "score needs a secret and at least one guess, as in: sutomgrep score PARIS RARES");
  }
  const Word secret = parse_word(request.operands.front());
  std::vector<Row> rows;
  for (const std::string& operand : std::span(request.operands).subspan(1)) {
    const Word guess = parse_word(operand);
    rows.push_back({guess, score(secret, guess)});
  }
  // Sutom's blue tiles would be ambiguous when pasted back, so they come only when asked for.
  const Game& tiles = request.names_game ? request.game : find_game("motus");
  for (const Row& row : rows) {
    if (request.switches.json) {
      out.json({{"guess", row.guess},
                {"marks", to_string(row.marks)},
                {"tiles", tiles.draw(row.marks)}});
    } else if (request.switches.emoji) {
      out.line("{}  {}", tiles.draw(row.marks), row.guess);
    } else {
      out.line("{}", to_string(row));
    }
  }
  return found;
}

}  // namespace sutomgrep::cli
