// The text that players share after a game, read and written.
#include <algorithm>

#include "game/clue_rules.hpp"
#include "game/tiles.hpp"
#include "list/lines.hpp"
#include "sutomgrep/clue.hpp"
#include "text/alphabet.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

std::string letters_in(std::string_view text) {
  std::string letters;
  for (const char32_t c : characters(text)) append_folded(c, letters);
  return letters;
}

const Game* game_of_heading(std::string_view line) {
  const std::string letters = letters_in(line);
  for (const Game& game : games()) {
    if (letters.starts_with(letters_in(game.title))) return &game;
  }
  return nullptr;
}

}  // namespace

SharedResult parse_shared_result(std::string_view text, std::span<const std::string> guesses,
                                 const Game* game) {
  SharedResult result;
  std::vector<TileRow> grid;
  std::string all_tiles;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = LineEnds(false).take(rest);
    if (TileRow row = separate_tiles(line); !row.tiles.empty()) {
      check_clue_count(grid.size() + 1);
      all_tiles += grid.emplace_back(std::move(row)).tiles;
    } else if (grid.empty() && result.game == nullptr) {
      result.game = game_of_heading(line);
      result.hard = line.find("/6*") != std::string_view::npos;
    }
  }
  if (grid.empty()) {
    fail(ErrorCode::bad_shared_result,
         "the shared result {text} has no row of tiles: paste it whole", quote(text));
  }

  std::size_t used = 0;
  for (const TileRow& row : grid) {
    Row played{{}, read_marks(row.tiles, all_tiles, result.game != nullptr ? result.game : game)};
    if (row.beside.empty() && used == guesses.size()) {
      if (played.wins() && &row == &grid.back() && grid.size() > 1) break;
      fail(ErrorCode::bad_shared_result,
           "the shared result has {rows} but only {guesses}: give the word of each row, in order",
           counted(grid.size(), Noun::row), counted(result.rows.size(), Noun::guess));
    }
    played.guess =
        Clue::row(Row{row.beside.empty() ? guesses[used++] : row.beside, played.marks}).letters();
    result.rows.push_back(std::move(played));
  }
  if (used < guesses.size()) {
    fail(ErrorCode::bad_shared_result,
         "the shared result has {rows}, and none is left for {word}: give one word for each row",
         counted(grid.size(), Noun::row), quote(guesses[used]));
  }
  return result;
}

std::string share_text(const Game& game, std::span<const Row> rows, bool hard) {
  const bool won = !rows.empty() && rows.back().wins() && rows.size() <= game.tries;
  const std::string lost = game.name == "sutom" ? "-" : "X";
  std::string text =
      fmt::format("{} {}/{}{}\n\n", game.title, won ? std::to_string(rows.size()) : lost,
                  game.tries, hard ? "*" : "");
  for (const Row& row : rows) text += game.draw(row.marks) + '\n';
  return text;
}

}  // namespace sutomgrep
