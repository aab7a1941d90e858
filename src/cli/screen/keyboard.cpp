#include "cli/screen/keyboard.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "cli/screen/grid.hpp"
#include "sutomgrep/wide_rows.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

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

}  // namespace

std::string draw_keyboard(const Request& request, std::span<const WideRow> rows) {
  std::map<char32_t, Mark> best;
  for (std::size_t board = 0; board < request.game.boards; ++board) {
    if (!is_open(rows, board)) continue;
    for (const Row& row : rows_on(rows, board)) {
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
