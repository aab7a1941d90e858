#include "sutomgrep/clue.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <tuple>

#include "game/clue_rules.hpp"
#include "game/player_regex.hpp"
#include "game/referee.hpp"
#include "game/tiles.hpp"
#include "game/typed_pattern.hpp"
#include "text/alphabet.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// Reads the letters of a clue that has no places.
std::string read_letters(Clue::Kind kind, std::string_view text) {
  using enum Clue::Kind;
  std::string letters;
  for (const char32_t c : characters(trim(text))) {
    if (kind == rack && open_places_of(c) > 0) {
      letters.append(open_places_of(c), Clue::open);
    } else if (!append_folded(c, letters) && c != ',' && c != ' ') {
      fail(ErrorCode::bad_clue, "{character} in {clue} {text} is not a letter: {advice}",
           quote(to_utf8(c)), name_of(kind), quote(text),
           kind == rack ? phrase("use A to Z, and ? for a blank") : phrase("use A to Z"));
    }
  }
  // A player may type every grey tile of a game; and a script may have none yet.
  constexpr std::size_t most_tiles = 255;
  const std::size_t most = kind == absent ? most_tiles : max_word_length;
  if (letters.size() > most || (letters.empty() && kind == rack)) {
    fail(ErrorCode::bad_clue, "{clue} {text} has {size}: give 1 to {most}", name_of(kind),
         quote(text), counted(letters.size(), Noun::letter), most);
  }
  return letters;
}

Clue read_row(std::string_view text, std::string_view other_rows, const Game* game) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) {
    fail(ErrorCode::bad_marks,
         "{text} has no marks: write a guess, a colon and its marks, as in SIGNAL:200210",
         quote(text));
  }
  return Clue::row(Row{parse_word(trim(text.substr(0, colon))),
                       read_marks(text.substr(colon + 1), other_rows, game)});
}

}  // namespace

std::string_view name_of(Clue::Kind kind) {
  constexpr std::array names{"--guess",  "--pattern", "--present", "--misplaced", "--absent",
                             "--length", "--first",   "--rack",    "--match",     "--exclude"};
  return names.at(static_cast<std::size_t>(kind));
}

void check_clue_count(std::size_t count) {
  if (count > max_clues) {
    fail(ErrorCode::too_many_clues, "too many clues: the limit is {most}", max_clues);
  }
}

Clue::Clue(Kind kind, std::string letters) : kind_(kind), letters_(std::move(letters)) {
  if (kind == Kind::row || kind == Kind::pattern || kind == Kind::misplaced) {
    min_length_ = max_length_ = letters_.size();
  }
}

Clue Clue::row(std::string_view text, const Game* game) { return read_row(text, {}, game); }

Clue Clue::row(const Row& row) {
  Clue clue(Kind::row, parse_word(row.guess));
  if (std::ranges::any_of(row.marks, [](Mark mark) { return mark > Mark::placed; })) {
    fail(ErrorCode::bad_marks, "{guess} has a mark that is not absent, misplaced or placed",
         clue.letters_);
  }
  if (row.marks.size() != clue.letters_.size()) {
    fail(ErrorCode::bad_marks,
         "{guess} has {letters} but {marks} ({text}): give one mark for each letter", clue.letters_,
         counted(clue.letters_.size(), Noun::letter), counted(row.marks.size(), Noun::mark),
         quote(to_string(row.marks)));
  }
  clue.marks_ = row.marks;
  return clue;
}

Clue Clue::pattern(std::string_view text) {
  TypedPattern typed = read_pattern(text, name_of(Kind::pattern));
  Clue clue(Kind::pattern, std::move(typed.letters));
  clue.sets_ = std::move(typed.sets);
  return clue;
}

Clue Clue::present(std::string_view text) {
  return {Kind::present, read_letters(Kind::present, text)};
}

Clue Clue::misplaced(std::string_view text) {
  TypedPattern typed = read_pattern(text, name_of(Kind::misplaced));
  if (typed.has_brackets) {
    fail(ErrorCode::bad_clue,
         "{clue} {text} takes no set: give one such clue for each letter of a place",
         name_of(Kind::misplaced), quote(text));
  }
  return {Kind::misplaced, std::move(typed.letters)};
}

Clue Clue::absent(std::string_view text) {
  return {Kind::absent, read_letters(Kind::absent, text)};
}

Clue Clue::rack(std::string_view text) { return {Kind::rack, read_letters(Kind::rack, text)}; }

Clue Clue::match(std::string_view regex) {
  Clue clue(Kind::match, "");
  clue.text_ = read_player_regex(regex);
  return clue;
}

Clue Clue::exclude(std::span<const std::string> words, std::string name) {
  std::vector<Word> folded;
  folded.reserve(words.size());
  for (const std::string& word : words) folded.push_back(is_word(word) ? word : parse_word(word));
  std::ranges::sort(folded);
  folded.erase(std::unique(folded.begin(), folded.end()), folded.end());
  Clue clue(Kind::exclude, "");
  clue.text_ = std::move(name);
  clue.excluded_ = std::make_shared<const std::vector<Word>>(std::move(folded));
  return clue;
}

Clue Clue::first(std::string_view text) {
  Clue clue(Kind::first, read_letters(Kind::first, text));
  if (clue.letters_.size() != 1) {
    fail(ErrorCode::bad_clue, "{clue} takes one letter, not {text}; {other_clue} places several",
         name_of(Kind::first), quote(text), name_of(Kind::pattern));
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
  const std::string_view last = dash == std::string_view::npos ? text : text.substr(dash + 1);
  clue.max_length_ = last.empty() ? max_word_length : number(last);
  if (clue.min_length_ < 1 || clue.min_length_ > clue.max_length_ ||
      clue.max_length_ > max_word_length) {
    fail(ErrorCode::bad_clue,
         "{clue} {text} is not a length from 1 to {most}, nor a rising range such as 6-9 or 7-",
         name_of(Kind::length), quote(text), max_word_length);
  }
  return clue;
}

std::string_view Clue::set_at(std::size_t place) const {
  return place < sets_.size() ? sets_[place] : std::string_view();
}

std::span<const Word> Clue::excluded() const {
  return excluded_ ? *excluded_ : std::span<const Word>();
}

bool Clue::operator==(const Clue& other) const {
  const auto fields = [](const Clue& clue) {
    return std::tie(clue.kind_, clue.letters_, clue.marks_, clue.sets_, clue.text_,
                    clue.min_length_, clue.max_length_);
  };
  return fields(*this) == fields(other) && std::ranges::equal(excluded(), other.excluded());
}

std::string value_of(const Clue& clue) {
  using enum Clue::Kind;
  if (clue.kind() == match || clue.kind() == exclude) return clue.text();
  if (clue.kind() == row) return to_string(Row{clue.letters(), clue.marks()});
  if (clue.kind() == pattern) return write_pattern(clue);
  std::string value = clue.letters();
  if (clue.kind() == rack) std::ranges::replace(value, Clue::open, '?');
  if (clue.kind() == length) {
    value = std::to_string(clue.min_length());
    if (clue.max_length() > clue.min_length()) value += fmt::format("-{}", clue.max_length());
  }
  return value;
}

std::string to_string(const Clue& clue) {
  if (clue.kind() == Clue::Kind::row) return value_of(clue);
  return fmt::format("{} {}", name_of(clue.kind()), shell_quote(value_of(clue)));
}

Row checked(const Row& row) { return {Clue::row(row).letters(), row.marks}; }

std::vector<Row> rows_of(const Clues& clues) {
  std::vector<Row> rows;
  for (const Clue& clue : clues) {
    if (clue.kind() == Clue::Kind::row) rows.push_back({clue.letters(), clue.marks()});
  }
  return rows;
}

std::string placed_letters(const Clues& clues, std::size_t length) {
  std::string letters(std::min(length, max_word_length), Clue::open);
  for (std::size_t place = 0; place < letters.size(); ++place) {
    letters[place] = placed_letter(clues, place);
  }
  return letters;
}

Clues parse_rows(std::span<const std::string> rows, const Game* game) {
  check_clue_count(rows.size());
  std::string all;
  for (const std::string& row : rows) all += row;
  Clues clues;
  for (const std::string& row : rows) clues.push_back(read_row(row, all, game));
  return clues;
}

}  // namespace sutomgrep
