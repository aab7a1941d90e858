#include "cli/screen/grid.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "sutomgrep/moves.hpp"
#include "text/unicode.hpp"
#include "text/wrap.hpp"

namespace sutomgrep::cli {
namespace {

/// After its indent, a grid takes three columns a letter.
bool has_room_for(std::size_t letters) { return 2 + 3 * letters < screen_width(); }

std::string_view color_of(std::string_view tile) {
  if (tile == "🟥") return "1;97;41";
  if (tile == "🟩") return "1;97;42";
  if (tile == "🟦") return "1;97;44";
  if (tile == "⬛") return "1;97;100";
  return tile == "⬜" ? "30;47" : "30;103";
}

/// The lines of one board. Each is as long as a row, or empty.
using Panel = std::vector<std::string>;

std::size_t row_width(std::size_t letters) {
  return has_room_for(letters) ? 3 * letters : 2 * letters + 1;
}

std::string padded(std::string text, std::size_t width) {
  return text.append(width - std::min(width, display_width(text)), ' ');
}

std::vector<Panel> panels_of(const Request& request, std::span<const Move> moves,
                             std::size_t boards) {
  std::vector<Panel> panels(boards);
  for (std::size_t board = 0; board < boards; ++board) {
    for (const Row& row : rows_on(moves, board)) panels[board].push_back(draw_row(request, row));
  }
  return panels;
}

std::string side_by_side(std::vector<Panel> panels, std::size_t letters) {
  constexpr std::size_t gap = 3;
  const std::size_t width = row_width(letters);
  for (std::size_t board = 0; board < panels.size() && panels.size() > 1; ++board) {
    panels[board].insert(panels[board].begin(), padded(fmt::format(" {}", board + 1), width));
  }
  // Bands of even size look better than a full one and a remainder.
  const std::size_t most = std::max<std::size_t>(1, screen_width() / (width + gap));
  const std::size_t bands = (panels.size() + most - 1) / most;
  const std::size_t in_band = (panels.size() + bands - 1) / bands;
  std::string text;
  for (std::size_t first = 0; first < panels.size(); first += in_band) {
    const auto band = std::span(panels).subspan(first, std::min(in_band, panels.size() - first));
    if (first > 0) text += '\n';
    for (std::size_t line = 0; line < std::ranges::max(band, {}, &Panel::size).size(); ++line) {
      text += "  ";
      for (const Panel& panel : band) {
        if (&panel != band.data()) text.append(gap, ' ');
        text += line < panel.size() ? panel[line] : std::string(width, ' ');
      }
      text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
  }
  return text;
}

std::string open_row(const Clues& clues, std::size_t length) {
  std::string cells;
  for (const char32_t letter : characters(placed_letters(clues, length))) {
    cells += has_room_for(length) ? ' ' + to_utf8(letter) + ' ' : to_utf8(letter);
  }
  return padded(cells, row_width(length));
}

/// With a slash between rows.
std::u32string keys_of(const Game& game) {
  constexpr std::pair<std::string_view, std::u32string_view> layouts[] = {
      {"es", U"QWERTYUIOP/ASDFGHJKLÑ/ZXCVBNM"},
      {"de", U"QWERTZUIOPÜ/ASDFGHJKLÖÄ/YXCVBNMẞ"},
      {"sv", U"QWERTYUIOPÅ/ASDFGHJKLÖÄ/ZXCVBNM"},
      {"pl", U"QWERTYUIOP/ASDFGHJKL/ZXCVBNM/ĄĆĘŁŃÓŚŹŻ"},
      {"tr", U"QWERTYUIOPĞÜ/ASDFGHJKLŞİ/ZXCVBNMÖÇ"},
      {"ru", U"ЙЦУКЕНГШЩЗХЪ/ФЫВАПРОЛДЖЭ/ЯЧСМИТЬБЮ"},
      {"uk", U"ЙЦУКЕНГШЩЗХЇ/ФІВАПРОЛДЖЄ/ҐЯЧСМИТЬБЮ"},
      {"el", U"ΕΡΤΥΘΙΟΠ/ΑΣΔΦΓΗΞΚΛ/ΖΧΨΩΒΝΜ"}};
  if (game.alphabet.is_a_to_z()) {
    return game.language == Language::french ? U"AZERTYUIOP/QSDFGHJKLM/WXCVBN"
                                             : U"QWERTYUIOP/ASDFGHJKL/ZXCVBNM";
  }
  for (const auto& [name, keys] : layouts) {
    if (name == game.alphabet.name()) return std::u32string(keys);
  }
  constexpr std::size_t keys_a_row = 11;
  std::u32string keys(game.alphabet.capitals());
  for (std::size_t end = keys_a_row; end < keys.size(); end += keys_a_row + 1) {
    keys.insert(end, U"/");
  }
  return keys;
}

std::string draw_cell(const Request& request, char32_t letter, Mark mark) {
  constexpr std::array<std::string_view, 3> brackets{"  ", "()", "[]"};
  const auto index = static_cast<std::size_t>(mark);
  const std::string cell = brackets[index][0] + to_utf8(letter) + brackets[index][1];
  return request.printing.color
             ? fmt::format("\x1b[{}m{}\x1b[m", color_of(request.game.tiles[index]), cell)
             : cell;
}

}  // namespace

std::string draw_row(const Request& request, const Row& row) {
  const std::u32string letters = characters(row.guess);
  if (!has_room_for(letters.size())) return to_string(row);
  std::string cells;
  for (std::size_t place = 0; place < letters.size(); ++place) {
    cells += draw_cell(request, letters[place], row.marks[place]);
  }
  return cells;
}

std::string draw_grid(const Request& request, std::span<const Move> moves) {
  if (moves.empty()) return "";
  return side_by_side(panels_of(request, moves, moves[0].marks.size()),
                      letter_count(moves[0].guess));
}

std::string draw_grid(const Request& request, const Session& session) {
  std::vector<Panel> panels = panels_of(request, session.moves(), session.setup().game.boards);
  const std::size_t length = session.frame().length();
  for (const std::size_t board : session.open_boards()) {
    if (!session.is_lost()) panels[board].push_back(open_row(session.clues(board), length));
  }
  return side_by_side(std::move(panels), length);
}

std::string draw_tiles(const Game& game, const Move& move) {
  std::vector<std::string> boards;
  boards.reserve(move.marks.size());
  for (const Marks& marks : move.marks) {
    boards.push_back(game.draw(marks.empty() ? Marks(letter_count(move.guess)) : marks));
  }
  return fmt::format("{}", fmt::join(boards, " "));
}

Json secrets_json(std::span<const Word> secrets) {
  if (secrets.size() == 1) return {{"secret", secrets[0]}};
  return {{"secrets", std::vector(secrets.begin(), secrets.end())}};
}

void add_to_json(std::span<const Move> moves, Json& object) {
  object["guesses"] = Json::array();
  object["marks"] = Json::array();
  for (const Move& move : moves) {
    object["guesses"].push_back(move.guess);
    object["marks"].push_back(to_string(move.marks));
  }
}

std::string draw_keyboard(const Request& request, std::span<const Move> moves) {
  std::map<char32_t, Mark> best;
  for (std::size_t board = 0; board < request.game.boards; ++board) {
    if (!is_open(moves, board)) continue;
    for (const Row& row : rows_on(moves, board)) {
      const std::u32string letters = characters(row.guess);
      for (std::size_t place = 0; place < letters.size(); ++place) {
        best[letters[place]] = std::max(best[letters[place]], row.marks[place]);
      }
    }
  }
  std::string keys = "  ";
  for (const char32_t key : keys_of(request.game)) {
    const auto known = best.find(key);
    if (key == '/') {
      keys += "\n  ";
    } else if (known == best.end()) {
      keys += ' ' + to_utf8(key) + ' ';
    } else {
      keys += known->second == Mark::absent ? " . " : draw_cell(request, key, known->second);
    }
  }
  return keys + '\n';
}

}  // namespace sutomgrep::cli
