#include "grid/typed_move.hpp"

#include <algorithm>
#include <charconv>

#include "grid/tile.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

bool is_score(std::string_view field) {
  if (field.starts_with('+')) field.remove_prefix(1);
  return has_only(field, ascii_digits);
}

/// "8H" or "H8"
bool is_square(std::string_view field) {
  if (field.size() < 2 || field.size() > 3) return false;
  const std::string_view number =
      is_ascii_letter(field.front()) ? field.substr(1) : field.substr(0, field.size() - 1);
  return is_ascii_letter(field.front()) != is_ascii_letter(field.back()) &&
         has_only(number, ascii_digits);
}

/// "-", "-LLMQ", or "-4" for so many tiles.
bool is_pass(std::string_view field) {
  const auto is_tile = [](char c) { return is_ascii_letter(c) || c == '?'; };
  if (field == "–" || field == "—") return true;
  return field.starts_with('-') && field.size() <= 1 + max_rack_tiles &&
         (std::ranges::all_of(field.substr(1), is_tile) || is_score(field.substr(1)));
}

/// ">ann: ACEINRT 8H CAT +10 10", in which the rack may be left out.
std::optional<TypedMove> read_gcg_move(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == line.npos) return std::nullopt;
  const std::vector<std::string_view> fields = fields_of(line.substr(colon + 1));
  using enum TypedMove::Kind;
  for (std::size_t at = 0; at < std::min<std::size_t>(fields.size(), 2); ++at) {
    if (is_square(fields[at]) && at + 1 < fields.size()) {
      return TypedMove{placement, std::string(fields[at]), std::string(fields[at + 1]), true};
    }
    if (fields[at] == "--") return TypedMove{take_back};
    if (fields[at].starts_with('-')) return TypedMove{pass};
    if (fields[at].starts_with('(')) return TypedMove{no_turn};
  }
  return std::nullopt;
}

/// Checks one placement against a grid.
class Laying {
 public:
  Laying(const TypedMove& move, const Grid& grid)
      : move_(move), grid_(grid), size_(grid.rules().size) {}

  Placement lay() {
    read_square();
    bool is_in_brackets = false;
    for (const char32_t sign : composed_characters(move_.word)) {
      std::string letters;
      if (sign == '(' || sign == '[' || sign == ')' || sign == ']') {
        is_in_brackets = sign == '(' || sign == '[';
      } else if (sign == '.' || sign == U'…') {
        for (int dot = 0; dot < (sign == '.' ? 1 : 3); ++dot) add(Grid::empty, true);
      } else if (append_folded(sign, letters)) {
        for (const char letter : letters) {
          add(lower_case(sign) == sign ? to_lower(letter) : letter, is_in_brackets);
        }
      } else {
        refuse(phrase("has {character}, which is not a letter from A to Z", quote(to_utf8(sign))));
      }
    }
    if (placed_ == 0) refuse(phrase("places no tile"));
    if (placed_ > max_rack_tiles) refuse(phrase("places over {most} tiles", max_rack_tiles));
    if (!is_anchored_) {
      refuse(is_grid_empty() ? phrase("does not cover the centre") : phrase("touches no tile"));
    }
    return placement_;
  }

  [[noreturn]] void refuse(const Message& cause) const {
    fail(ErrorCode::bad_grid, "line {line}: the move {move} {cause}", fact<"line">(move_.line),
         fact<"move">(quote(move_.square + ' ' + move_.word)), fact<"cause">(cause));
  }

 private:
  void read_square() {
    const std::string& square = move_.square;
    const bool opens_with_letter = is_ascii_letter(square.front());
    std::size_t number = 0;
    std::from_chars(square.data() + (opens_with_letter ? 1 : 0), square.data() + square.size(),
                    number);
    const std::size_t by_letter = tile_number(opens_with_letter ? square.front() : square.back());
    if (number < 1 || number > size_ || by_letter >= size_) refuse(phrase("starts off the grid"));
    // In English, a row is a number. The row comes first for a word across.
    const bool is_english = move_.is_gcg || grid_.rules().language == Language::english;
    placement_.row = is_english ? number - 1 : by_letter;
    placement_.column = is_english ? by_letter : number - 1;
    placement_.direction = opens_with_letter != is_english ? Direction::across : Direction::down;
  }

  /// `Grid::empty` off the grid too, where a row or a column before the first wraps around to.
  [[nodiscard]] char tile_at(std::size_t row, std::size_t column) const {
    return row < size_ && column < size_ ? grid_.at(row, column) : Grid::empty;
  }

  [[nodiscard]] bool is_grid_empty() const {
    return std::ranges::none_of(grid_.to_string(), is_ascii_letter);
  }

  /// The letter is `Grid::empty` for a dot.
  void add(char letter, bool must_be_there) {
    const std::size_t step = placement_.word.size();
    const bool is_across = placement_.direction == Direction::across;
    const std::size_t row = placement_.row + (is_across ? 0 : step);
    const std::size_t column = placement_.column + (is_across ? step : 0);
    if (row >= size_ || column >= size_) refuse(phrase("runs off the grid"));
    const char lying = grid_.at(row, column);
    if (lying != Grid::empty) {
      if (letter != Grid::empty && to_lower(letter) != to_lower(lying)) {
        refuse(phrase("puts {letter} on {other}", std::string{letter}, std::string{lying}));
      }
      placement_.word += lying;
      return;
    }
    if (must_be_there) refuse(phrase("needs a tile on a square that is empty"));
    placement_.word += letter;
    ++placed_;
    const bool touches =
        tile_at(row - 1, column) != Grid::empty || tile_at(row + 1, column) != Grid::empty ||
        tile_at(row, column - 1) != Grid::empty || tile_at(row, column + 1) != Grid::empty;
    is_anchored_ =
        is_anchored_ || touches || (row == size_ / 2 && column == size_ / 2 && is_grid_empty());
  }

  const TypedMove& move_;
  const Grid& grid_;
  std::size_t size_;
  Placement placement_;
  std::size_t placed_ = 0;
  bool is_anchored_ = false;
};

}  // namespace

std::vector<std::string_view> fields_of(std::string_view line) {
  std::vector<std::string_view> fields;
  const char* start = line.data();
  while (true) {
    const char* const end = line.data();
    const bool is_at_end = line.empty();
    if (!is_at_end && !trim(to_utf8(take_character(line))).empty()) continue;
    if (end > start) fields.emplace_back(start, end);
    if (is_at_end) return fields;
    start = line.data();
  }
}

std::optional<TypedMove> read_typed_move(std::string_view line) {
  if (line.starts_with('>')) return read_gcg_move(line);
  std::vector<std::string_view> fields = fields_of(line);
  if (fields.size() > 1 && is_score(fields.front())) fields.erase(fields.begin());
  if (fields.size() == 3 && is_score(fields.back())) fields.pop_back();
  if (fields.size() == 2 && is_square(fields[0])) {
    return TypedMove{TypedMove::Kind::placement, std::string(fields[0]), std::string(fields[1])};
  }
  if (fields.size() == 1 && fields[0] == "--") return TypedMove{TypedMove::Kind::take_back};
  const bool is_exchange = fields.size() == 2 && is_pass(std::string(fields[0]).append(fields[1]));
  if (is_exchange || (fields.size() == 1 && is_pass(fields[0]))) {
    return TypedMove{TypedMove::Kind::pass};
  }
  return std::nullopt;
}

Placement placement_of(const TypedMove& move, const Grid& grid) {
  Laying laying(move, grid);
  Placement placement = laying.lay();
  const GridRules& rules = grid.rules();
  if (rules.scoring == Scoring::words &&
      std::size_t(std::ranges::count_if(grid.after(placement).to_string(), is_small_tile)) >
          rules.tiles.blanks) {
    laying.refuse(
        phrase("has one blank too many: a small letter is a blank, and the game has {blanks}",
               rules.tiles.blanks));
  }
  return placement;
}

}  // namespace sutomgrep
