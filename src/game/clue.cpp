#include "sutomgrep/clue.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/fail.hpp"
#include "game/tiles.hpp"
#include "text/alphabet.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

std::string_view flag_of(Clue::Kind kind) {
  constexpr std::array flags{"--guess",  "--pattern", "--present", "--misplaced",
                             "--absent", "--length",  "--first",   "--rack"};
  return flags.at(static_cast<std::size_t>(kind));
}

std::string read_letters(Clue::Kind kind, std::string_view text) {
  using enum Clue::Kind;
  const bool has_places = kind == pattern || kind == misplaced;
  const bool takes_open = has_places || kind == rack;
  std::string letters;
  for (const char32_t c : characters(trim(text))) {
    if (takes_open && (c == '.' || c == '_' || c == '?' || c == U'…')) {
      letters.append(c == U'…' ? 3 : 1, Clue::open);
    } else if (!append_folded(c, letters) && (has_places || (c != ',' && c != ' '))) {
      fail("{} in {} {} is not a letter: use A to Z{}", quote(to_utf8(c)), flag_of(kind),
           quote(text),
           has_places     ? ", and a dot for an open place"
           : kind == rack ? ", and ? for a blank"
                          : "");
    }
  }
  // A player may type every grey tile of a game; and a script may have none yet.
  constexpr std::size_t most_tiles = 255;
  const std::size_t most = kind == absent ? most_tiles : max_word_length;
  if (letters.size() > most || (letters.empty() && takes_open)) {
    fail("{} {} has {}: give 1 to {}", flag_of(kind), quote(text),
         counted(letters.size(), has_places ? "place" : "letter"), most);
  }
  return letters;
}

Clue read_row(std::string_view text, std::string_view other_rows, const Game* game) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) {
    fail("{} has no marks: write a guess, a colon and its marks, as in SIGNAL:200210", quote(text));
  }
  return Clue::row(Row{parse_word(trim(text.substr(0, colon))),
                       read_marks(text.substr(colon + 1), other_rows, game)});
}

}  // namespace

Clue::Clue(Kind kind, std::string letters) : kind_(kind), letters_(std::move(letters)) {
  if (kind == Kind::row || kind == Kind::pattern || kind == Kind::misplaced) {
    min_length_ = max_length_ = letters_.size();
  }
}

Clue Clue::row(std::string_view text, const Game* game) { return read_row(text, {}, game); }

Clue Clue::row(const Row& row) {
  Clue clue(Kind::row, parse_word(row.guess));
  if (row.marks.size() != clue.letters_.size()) {
    fail("{} has {} but {} ({}): give one mark for each letter", clue.letters_,
         counted(clue.letters_.size(), "letter"), counted(row.marks.size(), "mark"),
         quote(to_string(row.marks)));
  }
  clue.marks_ = row.marks;
  return clue;
}

Clue Clue::pattern(std::string_view text) {
  return {Kind::pattern, read_letters(Kind::pattern, text)};
}

Clue Clue::present(std::string_view text) {
  return {Kind::present, read_letters(Kind::present, text)};
}

Clue Clue::misplaced(std::string_view text) {
  return {Kind::misplaced, read_letters(Kind::misplaced, text)};
}

Clue Clue::absent(std::string_view text) {
  return {Kind::absent, read_letters(Kind::absent, text)};
}

Clue Clue::rack(std::string_view text) { return {Kind::rack, read_letters(Kind::rack, text)}; }

Clue Clue::first(std::string_view text) {
  Clue clue(Kind::first, read_letters(Kind::first, text));
  if (clue.letters_.size() != 1) {
    fail("--first takes one letter, not {}; --pattern places several", quote(text));
  }
  return clue;
}

Clue Clue::length(std::string_view text) {
  const auto number = [](std::string_view digits) {
    std::size_t value = 0;
    const char* end = digits.data() + digits.size();
    return std::from_chars(digits.data(), end, value).ptr == end ? value : 0;
  };
  const std::size_t dash = text.find('-');
  Clue clue(Kind::length, "");
  clue.min_length_ = number(text.substr(0, dash));
  clue.max_length_ = number(dash == std::string_view::npos ? text : text.substr(dash + 1));
  if (clue.min_length_ < 1 || clue.min_length_ > clue.max_length_ ||
      clue.max_length_ > max_word_length) {
    fail("--length {} is not a length from 1 to {}, nor a rising range such as 6-9", quote(text),
         max_word_length);
  }
  return clue;
}

std::string to_string(const Clue& clue) {
  if (clue.kind() == Clue::Kind::row) return to_string(Row{clue.letters(), clue.marks()});
  std::string value = clue.letters();
  if (clue.kind() == Clue::Kind::rack) std::ranges::replace(value, Clue::open, '?');
  if (clue.kind() == Clue::Kind::length) {
    value = std::to_string(clue.min_length());
    if (clue.max_length() > clue.min_length()) value += fmt::format("-{}", clue.max_length());
  }
  return fmt::format("{} {}", flag_of(clue.kind()), shell_quote(value));
}

std::vector<Row> rows_of(const Clues& clues) {
  std::vector<Row> rows;
  for (const Clue& clue : clues) {
    if (clue.kind() == Clue::Kind::row) rows.push_back({clue.letters(), clue.marks()});
  }
  return rows;
}

Clues parse_rows(std::span<const std::string> rows, const Game* game) {
  if (rows.size() > max_clues) fail("too many clues: the limit is {}", max_clues);
  std::string all;
  for (const std::string& row : rows) all += row;
  Clues clues;
  for (const std::string& row : rows) clues.push_back(read_row(row, all, game));
  return clues;
}

}  // namespace sutomgrep
