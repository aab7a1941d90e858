#include "sutomgrep/clue.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <tuple>

#include "game/clue_rules.hpp"
#include "game/equation_syntax.hpp"
#include "game/player_regex.hpp"
#include "game/tiles.hpp"
#include "sutomgrep/equation.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// Reads the letters of a clue that is not a form, with the open places of those that have some.
std::string read_letters(Clue::Kind kind, std::string_view text, Alphabet alphabet) {
  using enum Clue::Kind;
  const bool has_open_places = kind == rack || kind == misplaced;
  std::string letters;
  for (const char32_t c : composed_characters(trim(text))) {
    if (has_open_places && open_places_of(c) > 0) {
      letters.append(open_places_of(c), Clue::open);
    } else if (!append_folded(c, letters, alphabet) && c != ',' && c != ' ') {
      const Message allowed = describe_letters(alphabet);
      fail(ErrorCode::bad_clue, "{character} in {clue} {text} is not a letter: {advice}",
           fact<"character">(quote(to_utf8(c))), fact<"clue">(name_of(kind)),
           fact<"text">(quote(text)),
           fact<"advice">(kind == rack ? phrase("use {alphabet}, and ? for a blank", allowed)
                          : kind == misplaced
                              ? phrase("use {alphabet}, and a dot for an open place", allowed)
                              : phrase("use {alphabet}", allowed)));
    }
  }
  // A player may type every grey tile of a game; and a script may have none yet.
  constexpr std::size_t most_tiles = 255;
  const std::size_t most = kind == absent || kind == only ? most_tiles : max_word_length;
  if (letter_count(letters) > most || (letters.empty() && (has_open_places || kind == only))) {
    fail(ErrorCode::bad_clue, "{clue} {text} has {size}: give 1 to {most}",
         fact<"clue">(name_of(kind)), fact<"text">(quote(text)),
         fact<"size">(counted(letter_count(letters), Noun::letter)), fact<"most">(most));
  }
  return letters;
}

/// 0 for what is not a whole number.
std::size_t number_in(std::string_view digits) {
  std::size_t value = 0;
  const char* end = digits.data() + digits.size();
  return std::from_chars(digits.data(), end, value).ptr == end ? value : 0;
}

Clue read_row(std::string_view text, std::string_view other_rows, const Game* game,
              Alphabet alphabet) {
  const auto [guess, marks] = guess_and_marks(text, alphabet);
  return Clue::row(Row{guess, read_marks(marks, other_rows, game)}, alphabet);
}

}  // namespace

std::shared_ptr<const std::vector<Word>> sorted_words(std::span<const std::string> words,
                                                      Alphabet alphabet) {
  std::vector<Word> folded;
  folded.reserve(words.size());
  for (const std::string& word : words) {
    folded.push_back(is_word(word, alphabet) ? word : alphabet.parse_word(word));
  }
  std::ranges::sort(folded);
  folded.erase(std::unique(folded.begin(), folded.end()), folded.end());
  return std::make_shared<const std::vector<Word>>(std::move(folded));
}

std::pair<Word, std::string_view> guess_and_marks(std::string_view row, Alphabet alphabet) {
  const std::size_t colon = row.find(':');
  if (colon == std::string_view::npos) {
    fail(ErrorCode::bad_marks,
         "{text} has no marks: write a guess, a colon and its marks, as in SIGNAL:200210",
         fact<"text">(quote(row)));
  }
  return {alphabet.parse_word(trim(row.substr(0, colon))), row.substr(colon + 1)};
}

std::string_view name_of(Clue::Kind kind) {
  constexpr std::array names{"--guess",    "--pattern", "--present", "--misplaced", "--absent",
                             "--length",   "--first",   "--rack",    "--match",     "--exclude",
                             "--distinct", "--only",    "--used",    "--friend",    "--equation"};
  return names.at(static_cast<std::size_t>(kind));
}

void check_clue_count(std::size_t count) {
  if (count > max_clues) {
    fail(ErrorCode::too_many_clues, "too many clues: the limit is {most}", fact<"most">(max_clues));
  }
}

void check_alphabet(const Clues& clues, Alphabet alphabet) {
  for (const Clue& clue : clues) {
    const bool names_no_letter =
        clue.kind() == Clue::Kind::length || clue.kind() == Clue::Kind::distinct;
    if ((names_no_letter && clue.alphabet().is_a_to_z()) || clue.alphabet() == alphabet) continue;
    fail(ErrorCode::other_alphabet, "{clue} was read in {its_alphabet}, and the rest in {alphabet}",
         fact<"clue">(to_string(clue)), fact<"its_alphabet">(describe_letters(clue.alphabet())),
         fact<"alphabet">(describe_letters(alphabet)));
  }
}

/// A caller of the public functions leaves an alphabet as A to Z to mean that of the clues. Each of
/// them settles it here first, so that A to Z means only itself from then on.
Alphabet alphabet_of(const Clues& clues, Alphabet expected) {
  for (const Clue& clue : clues) {
    if (expected.is_a_to_z()) expected = clue.alphabet();
  }
  check_alphabet(clues, expected);
  return expected;
}

Clue::Clue(Kind kind, std::string letters, Alphabet alphabet)
    : kind_(kind),
      alphabet_(alphabet),
      letters_(std::move(letters)),
      code_points_(characters(letters_)) {
  if (kind == Kind::row || kind == Kind::misplaced) min_length_ = max_length_ = code_points_.size();
  if (kind == Kind::first) spelled_ = {code_points_ + char32_t{star}};
}

Clue Clue::row(std::string_view text, const Game* game) {
  return read_row(text, {}, game, alphabet_for(game));
}

Clue Clue::row(const Row& row) { return Clue::row(row, {}); }
Clue Clue::pattern(std::string_view text) { return read(Kind::pattern, text, {}); }
Clue Clue::present(std::string_view text) { return read(Kind::present, text, {}); }
Clue Clue::misplaced(std::string_view text) { return read(Kind::misplaced, text, {}); }
Clue Clue::absent(std::string_view text) { return read(Kind::absent, text, {}); }
Clue Clue::length(std::string_view text) { return read(Kind::length, text, {}); }
Clue Clue::first(std::string_view text) { return read(Kind::first, text, {}); }
Clue Clue::rack(std::string_view text) { return read(Kind::rack, text, {}); }
Clue Clue::distinct() { return read(Kind::distinct, "", {}); }
Clue Clue::only(std::string_view text) { return read(Kind::only, text, {}); }
Clue Clue::match(std::string_view regex) { return read(Kind::match, regex, {}); }
Clue Clue::equation(std::string_view text) { return read(Kind::equation, text, {}); }

Clue Clue::row(const Row& row, Alphabet alphabet) {
  Clue clue(Kind::row, alphabet.parse_word(row.guess), alphabet);
  if (std::ranges::any_of(row.marks, [](Mark mark) { return mark > Mark::placed; })) {
    fail(ErrorCode::bad_marks, "{guess} has a mark that is not absent, misplaced or placed",
         fact<"guess">(clue.letters_));
  }
  if (row.marks.size() != clue.max_length_) {
    fail(ErrorCode::bad_marks,
         "{guess} has {letters} but {marks} ({text}): give one mark for each letter",
         fact<"guess">(clue.letters_), fact<"letters">(counted(clue.max_length_, Noun::letter)),
         fact<"marks">(counted(row.marks.size(), Noun::mark)),
         fact<"text">(quote(to_string(row.marks))));
  }
  clue.marks_ = row.marks;
  std::u32string& placed = clue.spelled_.emplace_back(clue.code_points_);
  for (std::size_t place = 0; place < placed.size(); ++place) {
    if (row.marks[place] != Mark::placed) placed[place] = open;
  }
  return clue;
}

Clue Clue::exclude(std::span<const std::string> words, std::string name, Alphabet alphabet) {
  Clue clue(Kind::exclude, "", alphabet);
  clue.text_ = std::move(name);
  clue.words_ = sorted_words(words, alphabet);
  return clue;
}

Clue Clue::used(std::span<const std::string> words, std::string name, Alphabet alphabet) {
  Clue clue = exclude(words, std::move(name), alphabet);
  clue.kind_ = Kind::used;
  return clue;
}

Clue Clue::among(std::span<const std::string> words, std::string name, Alphabet alphabet) {
  Clue clue = exclude(words, std::move(name), alphabet);
  clue.kind_ = Kind::among;
  if (words.empty()) return clue;
  std::swap(clue.min_length_, clue.max_length_);
  for (const Word& word : *clue.words_) {
    clue.min_length_ = std::min(clue.min_length_, letter_count(word));
    clue.max_length_ = std::max(clue.max_length_, letter_count(word));
  }
  return clue;
}

Clue Clue::read(Kind kind, std::string_view text, Alphabet alphabet) {
  if (kind == Kind::row) return read_row(text, {}, nullptr, alphabet);
  if (kind == Kind::length) return read_lengths(text, alphabet);
  if (kind == Kind::distinct) return {kind, "", alphabet};
  if (kind == Kind::pattern || kind == Kind::equation) return read_form(kind, text, alphabet);
  if (kind == Kind::exclude || kind == Kind::used || kind == Kind::among) {
    fail(ErrorCode::bad_clue, "an exclusion takes words, not a text");
  }
  if (kind == Kind::match) {
    Clue clue(kind, "", alphabet);
    clue.text_ = read_player_regex(text, alphabet);
    return clue;
  }
  Clue clue(kind, read_letters(kind, text, alphabet), alphabet);
  if (kind == Kind::first && clue.code_points_.size() != 1) {
    fail(ErrorCode::bad_clue, "{clue} takes one letter, not {text}; {other_clue} places several",
         fact<"clue">(name_of(Kind::first)), fact<"text">(quote(text)),
         fact<"other_clue">(name_of(Kind::pattern)));
  }
  return clue;
}

Clue Clue::read_form(Kind kind, std::string_view text, Alphabet alphabet) {
  const std::shared_ptr<const EquationSyntax> syntax = parse_equation(
      text, alphabet, kind == Kind::pattern ? Notation::pattern : Notation::equation);
  if (kind == Kind::equation && syntax->words.size() > 1) {
    fail(ErrorCode::bad_equation, "the equation {text} has several words, and a clue is about one",
         fact<"text">(quote(text)));
  }
  Clue clue(kind, "", alphabet);
  clue.text_ = syntax->text;
  clue.syntax_ = syntax;
  clue.word_count_ = syntax->words.size();
  for (const Term& word : syntax->words) {
    const auto [least, most] = lengths_spelled(word, alphabet);
    if (least > max_word_length) {
      fail(ErrorCode::bad_clue, "{clue} {text} has {size}: give 1 to {most}",
           fact<"clue">(name_of(kind)), fact<"text">(quote(text)),
           fact<"size">(counted(least, Noun::place)), fact<"most">(max_word_length));
    }
    if (clue.has_breaks()) continue;
    clue.min_length_ = least;
    clue.max_length_ = most;
    clue.spelled_ = spelled_by(word, alphabet);
    clue.code_points_ = clue.spelled_.front().substr(0, clue.spelled_.front().find(star));
    clue.letters_ = to_utf8(clue.code_points_);
  }
  return clue;
}

/// A crossword writes (5,3,3) for three words, and (3-4) for two that a hyphen joins.
Clue Clue::read_word_lengths(std::string_view text, Alphabet alphabet) {
  std::string numbers(text.starts_with('(') && text.ends_with(')') ? text.substr(1, text.size() - 2)
                                                                   : text);
  std::ranges::replace_if(
      numbers, [](char c) { return c == ',' || c == '-'; }, ' ');
  Clue clue(Kind::length, "", alphabet);
  for (const std::string_view digits : parts_between(numbers, ' ')) {
    if (!digits.empty()) clue.word_lengths_.push_back(number_in(digits));
  }
  const auto is_length = [](std::size_t one) { return one >= 1 && one <= max_word_length; };
  clue.word_count_ = clue.word_lengths_.size();
  if (clue.word_count_ == 0 || clue.word_count_ > max_equation_words ||
      !std::ranges::all_of(clue.word_lengths_, is_length)) {
    fail(ErrorCode::bad_clue,
         "{clue} {text} is not the lengths of a phrase, such as 5,3,3: give up to {words}, each of "
         "1 to {most} letters",
         fact<"clue">(name_of(Kind::length)), fact<"text">(quote(text)),
         fact<"words">(counted(max_equation_words, Noun::word)), fact<"most">(max_word_length));
  }
  clue.text_ = fmt::format("{}", fmt::join(clue.word_lengths_, ","));
  return clue.has_breaks() ? clue : read_lengths(clue.text_, alphabet);
}

Clue Clue::without_breaks() const {
  if (!has_breaks()) return *this;
  std::size_t least = std::accumulate(word_lengths_.begin(), word_lengths_.end(), std::size_t{0});
  std::string joined;
  for (const Term& word : syntax_ ? syntax_->words : std::span<const Term>()) {
    least += lengths_spelled(word, alphabet_).first;
    joined += '(' + word.text + ')';
  }
  if (least > max_word_length) {
    fail(ErrorCode::bad_clue,
         "{clue} has {letters}: with other clues, or as one entry of a list, a phrase may have "
         "{most}",
         fact<"clue">(to_string(*this)), fact<"letters">(counted(least, Noun::letter)),
         fact<"most">(max_word_length));
  }
  Clue whole = read(kind_, syntax_ ? joined : std::to_string(least), alphabet_);
  whole.words_ = words_;
  return whole;
}

Clue Clue::read_lengths(std::string_view text, Alphabet alphabet) {
  text = trim(text);
  if (text.find_first_of("(, ") != text.npos) return read_word_lengths(text, alphabet);
  const std::size_t dash = text.find('-');
  Clue clue(Kind::length, "", alphabet);
  clue.min_length_ = number_in(text.substr(0, dash));
  const std::string_view last = dash == std::string_view::npos ? text : text.substr(dash + 1);
  clue.max_length_ = last.empty() ? max_word_length : number_in(last);
  if (clue.min_length_ < 1 || clue.min_length_ > clue.max_length_ ||
      clue.max_length_ > max_word_length) {
    fail(ErrorCode::bad_clue,
         "{clue} {text} is not a length from 1 to {most}, nor a rising range such as 6-9 or 7-",
         fact<"clue">(name_of(Kind::length)), fact<"text">(quote(text)),
         fact<"most">(max_word_length));
  }
  return clue;
}

bool Clue::needs_list() const { return syntax_ && syntax_->needs_list && !words_; }

Clue Clue::with_list(std::span<const std::string> words) const {
  Clue clue = *this;
  if (syntax_) clue.words_ = sorted_words(words, alphabet_);
  return clue;
}

std::span<const Word> Clue::excluded() const {
  return is_list() ? *words_ : std::span<const Word>();
}

bool Clue::rules_out(std::string_view word) const {
  return std::ranges::binary_search(excluded(), word);
}

bool Clue::operator==(const Clue& other) const {
  const auto fields = [](const Clue& clue) {
    return std::tie(clue.kind_, clue.alphabet_, clue.letters_, clue.marks_, clue.text_,
                    clue.min_length_, clue.max_length_);
  };
  return fields(*this) == fields(other) &&
         (words_ && other.words_ ? *words_ == *other.words_ : words_ == other.words_);
}

std::string value_of(const Clue& clue) {
  using enum Clue::Kind;
  if (clue.kind() == match || clue.is_form() || clue.words() || clue.has_breaks()) {
    return clue.text();
  }
  if (clue.kind() == row) return to_string(Row{clue.letters(), clue.marks()});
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
  if (clue.kind() == Clue::Kind::distinct) return std::string(name_of(clue.kind()));
  return fmt::format("{} {}", name_of(clue.kind()), shell_quote(value_of(clue)));
}

Row checked(const Row& row, Alphabet alphabet) {
  return {Clue::row(row, alphabet).letters(), row.marks};
}

Clues without_breaks(Clues clues) {
  for (Clue& clue : clues) clue = clue.without_breaks();
  return clues;
}

std::vector<Row> rows_of(const Clues& clues) {
  std::vector<Row> rows;
  for (const Clue& clue : clues) {
    if (clue.kind() == Clue::Kind::row) rows.push_back({clue.letters(), clue.marks()});
  }
  return rows;
}

std::string placed_letters(const Clues& clues, std::size_t length) {
  std::u32string letters(std::min(length, max_word_length), Clue::open);
  for (const Clue& clue : clues) {
    for (const std::u32string& signs : clue.spelled()) {
      const std::size_t head = std::min({signs.find(Clue::star), signs.size(), letters.size()});
      for (std::size_t place = 0; place < head; ++place) {
        if (letters[place] == Clue::open) letters[place] = signs[place];
      }
    }
  }
  return to_utf8(letters);
}

Clues parse_rows(std::span<const std::string> rows, const Game* game) {
  check_clue_count(rows.size());
  std::string all;
  for (const std::string& row : rows) all += row;
  Clues clues;
  for (const std::string& row : rows) clues.push_back(read_row(row, all, game, alphabet_for(game)));
  return clues;
}

}  // namespace sutomgrep
