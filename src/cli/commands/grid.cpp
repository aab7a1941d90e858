#include "sutomgrep/grid.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/options/files.hpp"
#include "cli/screen/placements.hpp"
#include "sutomgrep/equation.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

/// Whether the operand is the grid itself, and not a file's name. A path has slashes as CGP does,
/// but it seldom has ten, or starts with a number such as "15/".
bool is_grid_text(std::string_view operand) {
  if (operand.find('\n') != std::string_view::npos) return true;
  if (operand.starts_with('/') || operand.starts_with("./")) return false;
  const std::string_view cgp = operand.substr(0, operand.find(' '));
  const auto slashes = std::ranges::count(cgp, '/');
  const std::size_t digits = cgp.find_first_not_of("0123456789");
  const bool opens_with_number = digits <= 2 && cgp[digits] == '/';
  return slashes >= 10 || (slashes >= 2 && opens_with_number && cgp.find('.') == cgp.npos);
}

std::string text_of_grid(const Request& request) {
  if (request.operands.empty()) {
    fail(ErrorCode::usage, "give the grid, as in: sutomgrep grid board.txt --rack AEINRST");
  }
  if (request.operands.size() > 1) {
    fail(ErrorCode::usage,
         "{text} is one argument too many: the tiles go after --rack, a word list after --dict, "
         "and a grid with spaces needs quotes",
         fact<"text">(quote(request.operands[1])));
  }
  const std::string& operand = request.operands.front();
  if (is_grid_text(operand)) return operand;
  if (operand == "-" && std::holds_alternative<int>(request.lists.dictionary.from)) {
    fail(ErrorCode::usage, "only one of {readers} can read standard input: put the rest in a file",
         fact<"readers">(listed(std::vector{phrase("the grid"), phrase("the word list")})));
  }
  constexpr std::size_t most_bytes = 64 << 10;
  const ListSource file = file_named(operand);
  refuse_if_output(file);
  std::optional<std::string> text = read_text(file, most_bytes);
  if (!text) {
    fail(ErrorCode::bad_grid, "{file} is over {kib} KiB, too long for a grid",
         fact<"file">(printable(file.name)), fact<"kib">(most_bytes >> 10));
  }
  return std::move(*text);
}

Grid requested_grid(const Request& request) {
  const std::string text = text_of_grid(request);
  const Language language = request.game.language;
  return request.grid_rules.empty() ? Grid(text, language)
                                    : Grid(text, grid_rules(request.grid_rules, language));
}

/// Takes the rack out of the clues, which leaves those of the main word.
std::string take_rack(Clues& clues) {
  if (std::ranges::count(clues, Clue::Kind::rack, &Clue::kind) != 1) {
    fail(ErrorCode::usage, "give one rack, as in --rack AEINRST, with ? for a blank");
  }
  const auto rack = std::ranges::find(clues, Clue::Kind::rack, &Clue::kind);
  std::string tiles = value_of(*rack);
  clues.erase(rack);
  return tiles;
}

/// The list of --dict or of the settings, or else the built-in one of the rules' language.
ListSource list_for_grid(const Request& request, const GridRules& rules) {
  const ListSource& list = request.lists.dictionary;
  const auto* language = std::get_if<Language>(&list.from);
  if (language != nullptr && !request.lists.names_dictionary) {
    return ListSource::built_in(rules.language);
  }
  refuse_if_output(list);
  return list;
}

/// `--dict en` changes the words and not the tiles, which a player may not expect.
void note_tiles_of_other_language(const Request& request, const GridRules& rules,
                                  const ListSource& list) {
  const auto* language = std::get_if<Language>(&list.from);
  if (language == nullptr || *language == rules.language || !request.grid_rules.empty() ||
      rules.scoring != Scoring::words || !request.lists.options.on_note) {
    return;
  }
  request.lists.options.on_note(
      say("the scores and squares are those of {rules}; for the list's language, add --rules "
          "scrabble-{language}",
          rules.name, name_of(list)));
}

Json placement_json(const Placement& placement, bool is_ranked) {
  Json object{{"score", placement.score},
              {"row", placement.row + 1},
              {"column", placement.column + 1},
              {"direction", placement.direction == Direction::across ? "across" : "down"},
              {"word", placement.word},
              {"left", placement.left}};
  if (is_ranked) object["reply"] = placement.reply ? Json(*placement.reply) : Json();
  return object;
}

/// `shown` are the best of `count` placements.
void show_placements(const Request& request, const Grid& grid, std::span<const Placement> shown,
                     std::size_t count, Output& out) {
  const GridRules& rules = grid.rules();
  out.write(draw_placement(grid, shown.front(), request.printing.color));
  out.write(placement_table(shown, rules.language) + '\n');
  std::string summary =
      plural(count, "{count} placement under the rules of {rules}.",
             "{count} placements under the rules of {rules}.", grouped(count), rules.name)
          .text();
  if (count > shown.size()) summary += ' ' + say("-m shows more, and | less shows them all.");
  if (shown.front().reply) {
    summary += ' ' + (rules.shares_rack
                          ? say("The reply is the opponent's best on average, with the tiles left "
                                "and others drawn as often as Scrabble has them.")
                          : say("The reply is the opponent's best on average, with racks drawn "
                                "from the tiles not yet seen."));
  }
  out.write(paragraph(summary, 2));
}

}  // namespace

int run_grid(const Request& request, Output& out) {
  const Switches& wants = request.switches;
  const bool prints_placements = !wants.count && !wants.quiet;
  const bool draws = prints_placements && !wants.json && out.is_terminal();
  const std::uint64_t most = request.printing.max_count;
  PlacementOptions options{.clues = request.clues,
                           // The picture says how many there are in all.
                           .most = draws && most > 0 ? UINT64_MAX : most,
                           .rank = request.printing.order && prints_placements,
                           .seed = request.solving.seed.value_or(0),
                           .threads = request.threads};
  if (request.solving.time) options.deadline = request.solving.started + *request.solving.time;

  const Grid grid = requested_grid(request);
  const std::string rack = take_rack(options.clues);
  ListOptions reading = request.lists.options;
  reading.borrows_weights = false;   // Here --rank does not go by weight.
  reading.tells_of_phrases = false;  // No phrase is legal on a grid.
  ListSource list = list_for_grid(request, grid.rules());
  if (std::ranges::any_of(options.clues, &Clue::needs_list)) {
    list = list.rereadable();
    options.clues = with_list(std::move(options.clues), {&list, 1}, reading);
  }
  const std::vector<Placement> placements = find_placements(grid, rack, list, reading, options);

  if (wants.count && !wants.quiet) {
    wants.json ? out.json({{"count", placements.size()}}) : out.line("{}", placements.size());
  }
  if (placements.empty()) {
    if (prints_placements && most > 0 && user_reads_errors()) {
      tell(options.clues.empty() ? say("no placement of {rack} is legal", rack)
                                 : say("no legal placement of {rack} fits the clues", rack));
    }
    return nothing_fits;
  }
  if (draws) {
    constexpr std::uint64_t usual_rows = 10;
    const auto rows =
        std::min<std::uint64_t>(most == UINT64_MAX ? usual_rows : most, placements.size());
    show_placements(request, grid, std::span(placements).first(rows), placements.size(), out);
  } else if (prints_placements) {
    for (const Placement& one : placements) {
      wants.json
          ? out.json(placement_json(one, options.rank))
          : out.line("{}\t{}\t{}", one.score, square_of(one, grid.rules().language), one.word);
    }
  }
  // It comes last, where the picture cannot push it off the screen.
  out.flush();
  if (prints_placements) note_tiles_of_other_language(request, grid.rules(), list);
  return found;
}

}  // namespace sutomgrep::cli
