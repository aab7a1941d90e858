#include "game/shared_heading.hpp"

#include <algorithm>

#include "list/rows/lines.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

struct Title {
  const Game* game = nullptr;
  std::string_view onwards;  // The heading, from the title on.
};

std::string letters_in(std::string_view text) {
  std::string letters;
  for (const char32_t c : characters(text)) append_folded(c, letters);
  return letters;
}

/// A title counts if its puzzle's number or its score follows, since a sender's name or a remark
/// may hold one too. Failing that, it counts at the start of a line or as in "Free Quordle", and
/// then in a link.
Title title_in(const SharedGrid& grid) {
  Title opens_a_line;
  for (std::string_view lines = grid.heading; !lines.empty();) {
    const std::string_view line = LineEnds(false).take(lines);
    for (std::size_t start = 0; start < line.size(); ++start) {
      if (start > 0 &&
          std::string_view(" \t#>*`:\",").find(line[start - 1]) == std::string_view::npos) {
        continue;
      }
      // Enough for "Le Mot (@WordleFR) #12".
      constexpr std::size_t reach = 24;
      const std::string_view rest = line.substr(start, reach);
      for (const Game& game : games()) {
        if (!letters_in(rest).starts_with(letters_in(game.title))) continue;
        const std::string_view head = rest.substr(0, rest.find_first_of("0123456789(/"));
        if (head.size() < rest.size() && letters_in(head) == letters_in(game.title) &&
            !letters_in(rest.substr(0, 1)).empty()) {
          return {&game, rest};
        }
        if ((start == 0 || game.boards > 1) && opens_a_line.game == nullptr) {
          opens_a_line = {&game, rest};
        }
      }
    }
  }
  if (opens_a_line.game != nullptr) return opens_a_line;
  // Other games of one board have "wordle" in their links.
  const std::string around = grid.heading + grid.footer;
  for (const Game& game : games()) {
    const bool is_linked = around.find(fmt::format("/{}", game.name)) != std::string::npos ||
                           around.find(fmt::format("{}.", game.name)) != std::string::npos;
    if (is_linked && (game.gives_first_letter || game.boards > 1)) return {&game, ""};
  }
  return {};
}

std::string edition_after(const Title& title) {
  if (title.game == nullptr || title.game->language != Language::english) return "";
  const std::string_view after =
      title.onwards.substr(std::min(title.onwards.size(), title.game->title.size()));
  return edition_in(after.substr(0, after.find_first_of(ascii_digits)));
}

}  // namespace

std::string edition_in(std::string_view between) {
  std::string edition(between.substr(0, between.rfind('#')));
  if (const std::size_t handle = edition.find('@'); handle != edition.npos) {
    const std::size_t start = edition.find_last_of(' ', handle) + 1;
    edition.erase(start, edition.find(' ', handle) - start);
  }
  const std::string letters = ' ' + letters_in(edition) + ' ';
  const bool has_flag = edition.find("\xF0\x9F\x87") != edition.npos;  // A country's, in UTF-8.
  const bool says_nothing =
      std::string_view("  X N NO EN US UK NYT ARCHIVE MOTDUJOUR ").find(letters) != edition.npos;
  return says_nothing && !has_flag ? "" : std::string(trim(edition));
}

SharedHeading read_heading(const SharedGrid& grid) {
  const Title title = title_in(grid);
  const auto says = [&](std::string_view text) { return grid.heading.find(text) != text.npos; };
  SharedHeading heading{title.game, says("/6*") || says("/6\\*"), edition_after(title)};
  if (title.game != nullptr && title.game->name == "quordle") {
    // Its two other daily puzzles.
    if (says("Chill")) heading.tries = 12;
    if (says("Extreme")) heading.tries = 8;
  }
  return heading;
}

bool has_only_scores(const SharedGrid& grid, std::string_view text) {
  // A red tile stands for a board that is lost, or in Tusmo's series for a try. In a grid, only the
  // last row can be all red.
  const auto is_red = [](const SharedRow& row) {
    return row.tiles.find_first_not_of(U'🟥') == row.tiles.npos;
  };
  const bool has_keycap = text.find("\u20E3") != text.npos;
  return letters_in(grid.heading).find("SUITEDEMOTS") != std::string::npos ||
         (std::ranges::all_of(grid.rows, is_red) &&
          (has_keycap || grid.rows.size() > 1 ||
           (grid.rows.empty() && text.find_first_of(ascii_digits) != text.npos)));
}

}  // namespace sutomgrep
