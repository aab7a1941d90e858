#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/game.hpp"
#include "sutomgrep/marks.hpp"

namespace sutomgrep {

namespace detail {
struct EquationSyntax;
}

/// One thing that the player knows. Each factory reads what a player types, or throws Error.
class Clue {
 public:
  enum class Kind {
    row,
    pattern,
    present,
    misplaced,
    absent,
    length,
    first,
    rack,
    match,
    exclude,
    distinct,
    only,
    used,
    among,
    equation
  };

  /// Stands for an open place in `letters()`, or for a blank in a rack.
  static constexpr char open = '.';
  /// Stands for any run of letters, or none, in `spelled()`.
  static constexpr char star = '*';

  /// "SIGNAL:200210", with typed marks or pasted tiles. `game` gives the alphabet, and settles
  /// what a blue tile means unless it has no name.
  static Clue row(std::string_view text, const Game* game = nullptr);
  static Clue row(const Row& row);
  static Clue row(const Row& row, Alphabet alphabet);
  /// "S..N..": the length and the placed letters. A place may be a set, as in "S[AE].N[^AI].".
  /// `*` is any run of letters or none, `@` a vowel and `#` a consonant. A digit is any letter:
  /// within one pattern, the same digit is the same letter, and different digits differ. It may
  /// have any other form of an equation too, but its capitals are letters. A space or a comma
  /// is a break between the words of a phrase: see phrase.hpp.
  static Clue pattern(std::string_view text);
  /// "AA": at least this many copies.
  static Clue present(std::string_view text);
  /// "....A.": the length, and letters that are in the word but not there.
  static Clue misplaced(std::string_view text);
  /// "IGL": no copies beyond those that the other clues call for.
  static Clue absent(std::string_view text);
  /// "6", "6-9", or "7-" for seven or more. "5,3,3" or "(5,3,3)" is the words of a phrase.
  static Clue length(std::string_view text);
  /// "S"
  static Clue first(std::string_view text);
  /// "AEINRS?": the places that no clue fills take only these tiles, each once.
  static Clue rack(std::string_view text);
  /// An RE2 regex that some part of the folded word matches, with case ignored.
  static Clue match(std::string_view regex);
  /// Words that are neither answers nor guesses. `name` stands for them in messages.
  static Clue exclude(std::span<const std::string> words, std::string name, Alphabet alphabet = {});
  /// Words that cannot be the answer, such as those of earlier days, and may still be guessed.
  static Clue used(std::span<const std::string> words, std::string name, Alphabet alphabet = {});
  /// The answer is one of these words, which are those that could give a friend's grid. Any word
  /// may still be guessed. `name` is the grid, as --friend reads it.
  static Clue among(std::span<const std::string> words, std::string name, Alphabet alphabet = {});
  /// No letter twice.
  static Clue distinct();
  /// "ACLNOTY": these letters and no others, each any number of times.
  static Clue only(std::string_view text);
  /// "A~A": an equation of one word. For several, see equation.hpp.
  static Clue equation(std::string_view text);
  /// As the factory of that kind, in any alphabet. A list cannot be read from a text.
  static Clue read(Kind kind, std::string_view text, Alphabet alphabet);

  /// Whether its form has > or <, and no list yet. It cannot be used until it has.
  [[nodiscard]] bool needs_list() const;
  /// For such a form: the same clue, in which > is one of these words.
  [[nodiscard]] Clue with_list(std::span<const std::string> words) const;

  /// Whether it is a pattern or a length of several words. Only phrases and anagrams take those,
  /// and a search with `ListOptions::phrases`.
  [[nodiscard]] bool has_breaks() const { return word_count_ > 1; }
  /// What such a clue says of all the phrase's letters together. Throws Error past 32 of them.
  [[nodiscard]] Clue without_breaks() const;
  /// Of a length that has breaks. Else empty.
  [[nodiscard]] std::span<const std::size_t> word_lengths() const { return word_lengths_; }

  [[nodiscard]] Kind kind() const { return kind_; }
  /// Whether it is a list of words that are not the answer: `exclude` or `used`.
  [[nodiscard]] bool is_list() const { return kind_ == Kind::exclude || kind_ == Kind::used; }
  /// Whether its words may not be guessed either.
  [[nodiscard]] bool bans_guesses() const { return kind_ == Kind::exclude; }
  /// Whether it is a pattern or an equation, which are two ways to spell the same forms.
  [[nodiscard]] bool is_form() const { return kind_ == Kind::pattern || kind_ == Kind::equation; }
  [[nodiscard]] Alphabet alphabet() const { return alphabet_; }
  /// Of a form, those of its places up to its first star.
  [[nodiscard]] const std::string& letters() const { return letters_; }
  /// `letters()`, with one character for each letter or place.
  [[nodiscard]] std::u32string_view code_points() const { return code_points_; }
  /// Empty but for a row.
  [[nodiscard]] const Marks& marks() const { return marks_; }
  /// The letters that it puts in the word, and where: "S..N.." for a pattern or a row, and "S*" for
  /// a first letter. A set is `open` here, even a set of one, and a part of no fixed length is a
  /// `star`. A form with & has one text for each side.
  [[nodiscard]] std::span<const std::u32string> spelled() const { return spelled_; }
  /// The regex of a match, the text of a form, or the name of a list.
  [[nodiscard]] const std::string& text() const { return text_; }
  /// The Words of `exclude`, `used`, `among` or `with_list`, sorted. Else null.
  [[nodiscard]] const std::shared_ptr<const std::vector<Word>>& words() const { return words_; }
  /// The Words of a clue that `is_list`, sorted.
  [[nodiscard]] std::span<const Word> excluded() const;
  /// Whether it is a list that has this Word.
  [[nodiscard]] bool rules_out(std::string_view word) const;
  [[nodiscard]] std::size_t min_length() const { return min_length_; }
  [[nodiscard]] std::size_t max_length() const { return max_length_; }
  /// For the library's own use. Null but for a form.
  [[nodiscard]] const detail::EquationSyntax* syntax() const { return syntax_.get(); }

  bool operator==(const Clue& other) const;

 private:
  Clue(Kind kind, std::string letters, Alphabet alphabet);
  static Clue read_lengths(std::string_view text, Alphabet alphabet);
  static Clue read_word_lengths(std::string_view text, Alphabet alphabet);
  static Clue read_form(Kind kind, std::string_view text, Alphabet alphabet);

  Kind kind_;
  Alphabet alphabet_;
  std::string letters_;
  std::u32string code_points_;
  Marks marks_;
  std::vector<std::u32string> spelled_;
  std::string text_;
  std::shared_ptr<const std::vector<Word>> words_;  // Shared, since clues are copied freely.
  std::shared_ptr<const detail::EquationSyntax> syntax_;
  std::size_t word_count_ = 1;
  std::vector<std::size_t> word_lengths_;
  std::size_t min_length_ = 1;
  std::size_t max_length_ = max_word_length;
};

using Clues = std::vector<Clue>;

inline constexpr std::size_t max_clues = 100;

/// How many steps a word may take to be tried against a form. Each digit or variable that can stand
/// in several places multiplies them. Past this, a search throws `ErrorCode::too_much_work`.
inline constexpr std::size_t max_steps_for_a_word = 50'000;

/// How a clue of this kind is written, by `to_string` and on the command line: "--absent".
std::string_view name_of(Clue::Kind kind);

/// The alphabet that the clues were read in, which is `expected` unless that is A to Z. A length
/// or `distinct` in A to Z goes with any alphabet. Throws Error if any other clue differs.
Alphabet alphabet_of(const Clues& clues, Alphabet expected = {});

/// The text that its factory would read: "IGL". For a list, it is only the name.
std::string value_of(const Clue& clue);

/// The clue as shell words that give it back: "--absent IGL".
std::string to_string(const Clue& clue);

/// The row with its guess folded. Throws Error unless it has one mark for each letter.
Row checked(const Row& row, Alphabet alphabet = {});

/// Each clue `without_breaks`.
Clues without_breaks(Clues clues);

/// The rows among the clues, in order.
std::vector<Row> rows_of(const Clues& clues);

/// The letter that some clue puts in each of so many places, or `Clue::open`: "S..N..".
std::string placed_letters(const Clues& clues, std::size_t length);

/// A line's pasted tiles, and what else stands on it.
struct TileRow {
  std::string tiles;
  std::string beside;
};

TileRow separate_tiles(std::string_view line);

/// Whether one of those tiles says that its letter is placed, as 🟩 does.
bool is_placed_tile(char32_t tile);

/// Reads typed marks or pasted tiles. Throws Error.
Marks parse_marks(std::string_view text, const Game* game = nullptr);

/// Reads rows such as "SIGNAL:200210" together, so that one row's tiles can settle another's.
Clues parse_rows(std::span<const std::string> rows, const Game* game = nullptr);

}  // namespace sutomgrep
