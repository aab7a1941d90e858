#include "cli/screen/grid.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "text/alphabet.hpp"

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

std::string draw_cell(const Request& request, char letter, Mark mark) {
  constexpr std::array<std::string_view, 3> brackets{"  ", "()", "[]"};
  const auto index = static_cast<std::size_t>(mark);
  const std::string cell{brackets[index][0], letter, brackets[index][1]};
  return request.color ? fmt::format("\x1b[{}m{}\x1b[m", color_of(request.game.tiles[index]), cell)
                       : cell;
}

}  // namespace

std::string draw_row(const Request& request, const Row& row) {
  if (!has_room_for(row.guess.size())) return to_string(row);
  std::string cells;
  for (std::size_t place = 0; place < row.guess.size(); ++place) {
    cells += draw_cell(request, row.guess[place], row.marks[place]);
  }
  return cells;
}

std::string draw_grid(const Request& request, std::span<const Row> rows) {
  std::string grid;
  for (const Row& row : rows) grid += "  " + draw_row(request, row) + '\n';
  return grid;
}

std::string draw_open_row(const Clues& clues, std::size_t length) {
  std::string cells = "  ";
  for (const char letter : placed_letters(clues, length)) {
    cells += !has_room_for(length) ? std::string{letter} : std::string{' ', letter, ' '};
  }
  return cells.substr(0, cells.find_last_not_of(' ') + 1) + '\n';
}

std::string draw_keyboard(const Request& request, std::span<const Row> rows) {
  std::array<std::optional<Mark>, alphabet_size> best;
  for (const Row& row : rows) {
    for (std::size_t place = 0; place < row.guess.size(); ++place) {
      std::optional<Mark>& mark = best[index_of(row.guess[place])];
      mark = std::max(mark.value_or(Mark::absent), row.marks[place]);
    }
  }
  const bool azerty = request.game.language == Language::french;
  std::string keys = "  ";
  for (const char key :
       std::string_view(azerty ? "AZERTYUIOP/QSDFGHJKLM/WXCVBN" : "QWERTYUIOP/ASDFGHJKL/ZXCVBNM")) {
    if (key == '/') {
      keys += "\n  ";
    } else if (const std::optional<Mark> mark = best[index_of(key)]; mark > Mark::absent) {
      keys += draw_cell(request, key, *mark);
    } else {
      keys += {' ', mark ? '.' : key, ' '};
    }
  }
  return keys + '\n';
}

void add_to_json(std::span<const Row> rows, Json& object) {
  object["guesses"] = Json::array();
  object["marks"] = Json::array();
  for (const Row& row : rows) {
    object["guesses"].push_back(row.guess);
    object["marks"].push_back(to_string(row.marks));
  }
}

}  // namespace sutomgrep::cli
