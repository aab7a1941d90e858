#include "game/tiles.hpp"

#include <algorithm>
#include <optional>

#include "game/chat_tiles.hpp"
#include "sutomgrep/clue.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

constexpr char32_t blue = U'🟦';

bool is_among(std::u32string_view set, char32_t c) { return set.find(c) != set.npos; }

/// Blue is absent in Sutom and misplaced in high-contrast Wordle: the company it keeps tells which.
std::optional<Mark> blue_among(std::string_view text) {
  const std::u32string tiles = with_plain_tiles(text);
  const bool sutom = tiles.find_first_of(U"🟥🟨") != std::u32string::npos;
  const bool high_contrast = tiles.find_first_of(U"🟧⬛⬜") != std::u32string::npos;
  if (sutom == high_contrast) return std::nullopt;
  return sutom ? Mark::absent : Mark::misplaced;
}

Mark meaning_of_blue(std::string_view text, std::string_view other_rows, const Game* game) {
  if (const auto mark = blue_among(text)) return *mark;
  if (const auto mark = blue_among(other_rows)) return *mark;
  if (game != nullptr && !game->name.empty()) {
    return game->gives_first_letter ? Mark::absent : Mark::misplaced;
  }
  fail(ErrorCode::ambiguous_tiles,
       "🟦 is absent in Sutom and misplaced in high-contrast Wordle, and nothing in {text} says "
       "which",
       fact<"text">(quote(text)));
}

/// A game that a player defined may have any tiles, or give the usual ones another meaning.
std::optional<Mark> own_mark(char32_t tile, const Game* game) {
  if (game == nullptr || std::ranges::count(games(), game->tiles, &Game::tiles) > 0) {
    return std::nullopt;
  }
  for (const Mark mark : {Mark::absent, Mark::misplaced, Mark::placed}) {
    if (with_plain_tiles(game->draw({mark})) == std::u32string{tile}) return mark;
  }
  return std::nullopt;
}

}  // namespace

TileRow separate_tiles(std::string_view line) {
  TileRow row;
  for (const char32_t c : with_plain_tiles(line)) {
    if (c != ':') append_utf8(c, is_tile(c) ? row.tiles : row.beside);
  }
  row.beside = std::string(trim(row.beside));
  return row;
}

bool is_placed_tile(char32_t tile) { return is_among(U"🟥🟩🟧", tile); }

Marks read_marks(std::string_view text, std::string_view other_rows, const Game* game,
                 std::size_t most) {
  Marks marks;
  for (const char32_t c : with_plain_tiles(text)) {
    if (marks.size() > most) {
      fail(ErrorCode::bad_marks, "{text} has too many marks: a word has at most {most} letters",
           fact<"text">(quote(text)), fact<"most">(max_word_length));
    }
    if (const std::optional<Mark> mark = own_mark(c, game)) {
      marks.push_back(*mark);
    } else if (is_among(U"2RrGgVv", c) || is_placed_tile(c)) {
      marks.push_back(Mark::placed);
    } else if (is_among(U"1YyJj🟨", c)) {
      marks.push_back(Mark::misplaced);
    } else if (is_among(U"0BbXx.-_⬛⬜", c)) {
      marks.push_back(Mark::absent);
    } else if (c == U'…') {
      marks.insert(marks.end(), 3, Mark::absent);
    } else if (c == blue) {
      marks.push_back(meaning_of_blue(text, other_rows, game));
    } else if (!is_among(U" \t\r\n\u00A0", c)) {
      fail(ErrorCode::bad_marks,
           "unknown mark {mark} in {text}: use 2, R, G or V for placed, 1, Y or J for misplaced, "
           "and 0, B "
           "or a dot for absent, or paste the tiles",
           fact<"mark">(quote(to_utf8(c))), fact<"text">(quote(text)));
    }
  }
  return marks;
}

Marks parse_marks(std::string_view text, const Game* game) { return read_marks(text, {}, game); }

}  // namespace sutomgrep
