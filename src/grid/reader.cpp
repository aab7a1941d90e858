// From a file to a position: its lines are sorted into a picture, moves and what names the rules,
// and the moves are then played on the picture.
#include <re2/re2.h>

#include <algorithm>

#include "grid/named_rules.hpp"
#include "grid/picture.hpp"
#include "grid/tile.hpp"
#include "grid/typed_move.hpp"
#include "list/rows/lines.hpp"
#include "sutomgrep/grid.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

std::string checked_squares(const std::vector<std::string>& rows, const GridRules& rules) {
  if (rows.size() != rules.size) {
    fail(ErrorCode::bad_grid, "the grid has {rows}, and one of {rules} has {size}",
         fact<"rows">(counted(rows.size(), Noun::row)), fact<"rules">(rules.name),
         fact<"size">(rules.size));
  }
  std::string squares;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() != rules.size) {
      fail(ErrorCode::bad_grid,
           "row {row} of the grid ends at column {column}: each row needs {size} squares",
           fact<"row">(row + 1), fact<"column">(rows[row].size()), fact<"size">(rules.size));
    }
    squares += rows[row];
  }
  return squares;
}

void check_blanks(std::string_view squares, const GridRules& rules) {
  std::size_t blanks = 0;
  for (std::size_t at = 0; at < squares.size(); ++at) {
    if (!is_small_tile(squares[at]) || ++blanks <= rules.tiles.blanks) continue;
    fail(ErrorCode::bad_grid,
         "row {row}, column {column} of the grid is one blank too many: a small letter is a "
         "blank, and the game has {blanks}",
         fact<"row">(at / rules.size + 1), fact<"column">(at % rules.size + 1),
         fact<"blanks">(rules.tiles.blanks));
  }
}

/// "#lexicon CSW21" or "# our game". A row may open with a # too, if that is a premium square.
bool is_remark(std::string_view line) {
  return line.starts_with('#') &&
         (line.size() == 1 || std::ranges::count_if(line, [](char c) {
                                return c != ' ' && !is_ascii_letter(c);
                              }) < 2 * std::ranges::count_if(line, is_small_tile));
}

}  // namespace

class GridReader {
 public:
  explicit GridReader(std::string_view typed) : text_(typed) {
    // A picture that was recorded from a terminal has its colours.
    static const RE2 colour_code(R"(\x1b\[[\d;]*m)");
    RE2::GlobalReplace(&text_, colour_code, "");
    std::string_view text = text_;
    while (!text.empty()) lines_.push_back(LineEnds(false).take(text));
    const auto is_gcg_turn = [](std::string_view line) {
      return trim(line).starts_with('>') && line.find(':') != line.npos;
    };
    last_gcg_line_ =
        std::size_t(lines_.rend() - std::find_if(lines_.rbegin(), lines_.rend(), is_gcg_turn));
    is_gcg_ = last_gcg_line_ > 0 || std::ranges::any_of(lines_, [](std::string_view line) {
                return line.starts_with("#player1");
              });
    // A few stray bars make no frame.
    has_frame_ =
        !is_gcg_ && std::size_t(std::ranges::count_if(lines_, is_framed)) > max_grid_size / 2;
    for (; number_ < lines_.size(); ++number_) add_line(trim(lines_[number_]));
    if (!picture_lines_.empty()) picture_ = read_picture(picture_lines_);
  }

  [[nodiscard]] GridPosition position(const RulesChoice& choice) const {
    // The rack of a line of CGP is that of the next turn, and of no later one.
    return {grid(named_.settle(choice, picture_.rows.size())), moves_.empty() ? rack_ : ""};
  }

  [[nodiscard]] Grid grid(const GridRules& rules) const {
    Grid grid = pictured(rules);
    std::vector<Grid> before_placements;
    for (const TypedMove& move : moves_) {
      if (move.kind == TypedMove::Kind::placement) {
        before_placements.push_back(grid);
        grid = grid.after(placement_of(move, grid));
      } else if (move.kind == TypedMove::Kind::pass) {
        grid = grid.after({});
      } else if (move.kind == TypedMove::Kind::take_back) {
        if (before_placements.empty()) {
          refuse_line(move.line, phrase("has no placement to take back"));
        }
        // The turn is lost with the placement.
        grid = before_placements.back().after({});
        before_placements.pop_back();
      }
    }
    return grid;
  }

 private:
  [[noreturn]] void refuse_line(std::size_t line, const Message& cause) const {
    fail(ErrorCode::bad_grid, "line {line}, {text}, {cause}", fact<"line">(line),
         fact<"text">(quote(trim(lines_[line - 1]))), fact<"cause">(cause));
  }

  [[nodiscard]] bool has_picture() const { return is_cgp_ || !picture_lines_.empty(); }

  void add_line(std::string_view line) {
    if (line.empty()) return;
    if (line.starts_with("[A]") && has_picture()) return pass_own_legend();
    if (is_gcg_ ? line.starts_with('#') : is_remark(line)) return add_remark(line.substr(1));
    if (std::optional<TypedMove> move = read_typed_move(line)) {
      // A note of GCG may run over several lines, and say anything.
      if (is_in_note_ && !line.starts_with('>') && number_ < last_gcg_line_) return;
      is_in_note_ = false;
      move->line = number_ + 1;
      return moves_.push_back(std::move(*move));
    }
    if (is_in_note_ && !line.starts_with('>')) return;
    std::vector<std::string_view> fields = fields_of(line);
    if (fields.size() > 1 && fields.front() == "cgp") fields.erase(fields.begin());
    // A single slash is more likely a slip in a row.
    if (std::ranges::count(fields.front(), '/') > 1 &&
        line.find_first_of(ascii_digits) != line.npos) {
      return add_cgp(fields);
    }
    if (is_around_picture(line)) return;
    const bool is_row = !has_frame_ || is_framed(line);
    constexpr std::size_t smallest_row = 13;
    // One short line is more likely a slip in the first move than the start of a picture.
    const bool may_start_picture = has_frame_ || line.size() >= smallest_row;
    if (!is_gcg_ && !is_cgp_ && moves_.empty() &&
        (picture_lines_.empty() ? may_start_picture : is_row)) {
      // Above a frame, other programs write a title.
      if (is_row) picture_lines_.push_back(line);
      return;
    }
    refuse_line(number_ + 1,
                phrase("is not a move: write a square and a word, as in 8H CAT, or - for a pass"));
  }

  void add_remark(std::string_view text) {
    const std::vector<std::string_view> fields = fields_of(text);
    if (fields.size() > 1 && text.starts_with(fields[0])) named_.add(fields[0], fields[1]);
    is_in_note_ = text.starts_with("note") || text.starts_with("description");
  }

  /// "ROWS RACK/RACK SCORE/SCORE PASSES lex CSW21; ld english;". MAGPIE writes an option as "-lex".
  void add_cgp(std::span<const std::string_view> fields) {
    if (has_picture() || !moves_.empty()) {
      refuse_line(number_ + 1, phrase("is a second position: give one at a time"));
    }
    is_cgp_ = true;
    picture_ = read_cgp_rows(fields.front());
    if (fields.size() > 1 && fields[1].find('/') != std::string_view::npos) {
      rack_ = fields[1].substr(0, fields[1].find('/'));
    }
    std::vector<std::string_view> words;
    for (const std::string_view field : fields.subspan(1)) {
      std::ranges::copy_if(parts_between(field, ';'), std::back_inserter(words),
                           std::not_fn(&std::string_view::empty));
    }
    for (std::size_t at = 0; at + 1 < words.size(); ++at) {
      named_.add(words[at].substr(words[at].starts_with('-') ? 1 : 0), words[at + 1]);
    }
  }

  /// Under our own picture come a key, a table and a summary. They are all indented.
  void pass_own_legend() {
    for (std::size_t gaps = 0; number_ + 1 < lines_.size(); ++number_) {
      const std::string_view next = lines_[number_ + 1];
      if (trim(next).empty() ? ++gaps == 3 : !next.starts_with("  ")) return;
      for (const std::string_view word : fields_of(next)) named_.add_own_word(word);
    }
  }

  [[nodiscard]] Grid pictured(const GridRules& rules) const {
    Grid grid(rules);
    if (!has_picture()) return grid;
    std::string& squares = grid.squares_ = checked_squares(picture_.rows, rules);
    if (rules.scoring == Scoring::captures) {
      if (picture_.marked.empty()) return grid;
      // Our picture shows a placement with its captures, after which it is the other side's turn.
      for (const auto& [row, column] : picture_.marked) {
        squares[row * rules.size + column] = to_lower(squares[row * rules.size + column]);
      }
      return grid.after({});
    }
    // A picture with no capital was only typed that way.
    if (!is_cgp_ && std::ranges::none_of(squares, is_ascii_capital)) {
      for (char& tile : squares) {
        tile = tile == Grid::empty ? tile : capital_tile(tile_number(tile));
      }
    }
    check_blanks(squares, rules);
    return grid;
  }

  std::string text_;
  std::vector<std::string_view> lines_;
  std::size_t number_ = 0;         // Of the line in hand, from 0.
  std::size_t last_gcg_line_ = 0;  // From 1.
  bool is_gcg_ = false;
  bool has_frame_ = false;
  bool is_cgp_ = false;
  bool is_in_note_ = false;

  std::vector<std::string_view> picture_lines_;
  Picture picture_;
  std::string rack_;
  std::vector<TypedMove> moves_;
  NamedRules named_;
};

Grid::Grid(std::string_view text, const GridRules& rules) : Grid(GridReader(text).grid(rules)) {}

Grid::Grid(std::string_view text, Language language)
    : Grid(read_grid(text, {.language = [language] { return language; }}).grid) {}

GridPosition read_grid(std::string_view text, const RulesChoice& choice) {
  return GridReader(text).position(choice);
}

}  // namespace sutomgrep
