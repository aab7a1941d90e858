#include "list/misread_watch.hpp"

#include <algorithm>
#include <utility>

#include "list/columns/names.hpp"
#include "list/line_parser.hpp"
#include "list/rows/head.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// The few Latin letters that do not fold to A to Z, such as ð, are no sign of another script.
bool is_in_other_script(std::string_view line, Alphabet alphabet) {
  return std::ranges::any_of(characters(first_characters(line, max_word_length)), [&](char32_t c) {
    return is_foreign_letter(c, alphabet) && (c >= 0x370 || !alphabet.is_a_to_z());
  });
}

Message script_of(Alphabet alphabet) {
  return alphabet.is_a_to_z() ? phrase("the Latin alphabet")
                              : phrase("the alphabet {name}", quote(alphabet.name()));
}

/// Such as "sit-in" or "mp3": not a word, but no sign that the list was misread.
bool is_compound(std::string_view line, Alphabet alphabet) {
  std::string letters;
  bool joined = false;
  for (const char32_t c : characters(line.substr(0, 4 * max_word_length))) {
    if (std::u32string_view(U"-'’.0123456789").find(c) != std::u32string_view::npos) {
      joined = true;
    } else if (!append_folded(c, letters, alphabet)) {
      return false;
    }
  }
  return joined && is_word(letters, alphabet);
}

/// In either byte order, two letters of UTF-16 have a zero between them, and one beside.
bool has_utf16(std::string_view text) {
  const auto is_letter_at = [&](std::size_t at) {
    return is_ascii_letter(static_cast<char>(text[at] & 0x7F));
  };
  for (std::size_t zero = text.find('\0'); zero != text.npos; zero = text.find('\0', zero + 1)) {
    if (zero + 3 < text.size() && text[zero + 2] == '\0' && is_letter_at(zero + 1) &&
        is_letter_at(zero + 3)) {
      return true;
    }
  }
  return false;
}

/// A sign that stands in a word where a letter should, as ½ does in "c½ur". Else 0.
char32_t sign_within_word(std::string_view text) {
  const auto is_letter_at = [&](std::size_t at) {
    return at < text.size() && (is_ascii_letter(text[at]) || (text[at] & 0x80) != 0);
  };
  for (std::size_t at = 0; (at += ascii_bytes_opening(text.substr(at))) < text.size();) {
    std::string_view rest = text.substr(at);
    const char32_t character = take_character(rest);
    const std::size_t start = std::exchange(at, text.size() - rest.size());
    // From À to the end of Latin, all but two are letters, and a look-up costs time.
    if ((character >= U'À' && character <= U'ž') || is_unicode_letter(character)) continue;
    const bool is_of_prose =
        std::u32string_view(U"\u00A0‘’“”«»–—…´·¿¡°").find(character) != text.npos;
    const bool follows_digit = start > 0 && is_digit(text[start - 1]);
    if (!is_of_prose && !follows_digit && is_letter_at(at)) return character;
  }
  return 0;
}

}  // namespace

MisreadWatch::MisreadWatch(const Layout& layout, const ListNotes& notes,
                           std::shared_ptr<const std::string> guessed_encoding,
                           const ListOptions& options)
    : layout_(layout),
      notes_(notes),
      guessed_encoding_(std::move(guessed_encoding)),
      is_format_open_(!options.format && layout.rows.kind == RowSyntax::Kind::cells),
      is_header_open_(is_format_open_ && !options.has_header && layout.preamble_bytes == 0) {}

void MisreadWatch::see_rows(std::string_view lines) {
  if (const std::size_t last = lines.find_last_not_of("\r\n");
      layout_.rows.has_columns && last != lines.npos) {
    const std::size_t start = LineEnds(false).start(lines, last);
    last_row_ = lines.substr(start, last + 1 - start);
  }
  if (has_judged_) return;
  LineParser parser(layout_);
  while (!lines.empty() && !has_judged_) {
    const bool is_word = parser.parse(layout_.line_ends().take(lines));
    const std::string_view row = trim(parser.row());
    if (!is_word && !has_content(row)) continue;
    if (first_rows_.size() < head_rows) first_rows_.emplace_back(parser.row());
    if (is_word) {
      saw_word_ = true;
    } else if (!saw_word_ && is_compound(row, layout_.rows.alphabet)) {
      saw_compound_ = true;
    } else if (!saw_word_ && first_puzzle_.empty()) {
      first_puzzle_ = row;
    }
    if (saw_word_ && first_rows_.size() == head_rows) judge_first_rows();
  }
}

void MisreadWatch::see_encoding(std::string_view lines) {
  // To look at every byte of a long list would slow the search, so later chunks show only their
  // end. A list whose encoding was guessed is slower anyway.
  const std::size_t seen_whole = std::size_t{guessed_encoding_->empty() ? 1U : 8U} << 20;
  constexpr std::size_t tail = 256;
  const bool is_seen_whole = bytes_seen_ < seen_whole;
  const std::string_view seen =
      is_seen_whole ? lines : lines.substr(lines.size() - std::min(lines.size(), tail));
  bytes_seen_ += lines.size();
  if (doubted_encoding_) return;
  if (has_utf16(seen)) {
    doubted_encoding_ = true;
    notes_.tell(NoteCode::other,
                "some of its lines are in UTF-16, unlike the first, and are "
                "skipped; tr -d '\\0' mends most");
  } else if (const char32_t sign =
                 guessed_encoding_->empty() || !is_seen_whole ? 0 : sign_within_word(seen)) {
    doubted_encoding_ = true;
    notes_.tell(NoteCode::doubtful_encoding,
                "it is read as {encoding}, and the words that then have {character} are skipped",
                fact<"encoding">(*guessed_encoding_), fact<"character">(quote(to_utf8(sign))));
  }
}

void MisreadWatch::see_long_line(std::string_view start, bool is_last) {
  if (first_puzzle_.empty()) first_puzzle_ = start;
  const bool is_refused_anyway = is_last && !saw_word_;
  if (std::exchange(saw_long_line_, true) || is_refused_anyway) return;
  notes_.tell(NoteCode::skipped_long_lines, "lines of 1 MiB or more are skipped");
}

void MisreadWatch::finish() {
  if (saw_word_ && !has_judged_) judge_first_rows();
  // Below the head, no sum can be checked. A capital makes it likely.
  if (LineParser parser(layout_); parser.parse(last_row_) && names_a_sum(parser.spelling()) &&
                                  is_ascii_capital(parser.spelling()[0])) {
    notes_.tell(NoteCode::other,
                "its last row, {text}, is read as a word; if it is a sum, remove it",
                fact<"text">(quote(parser.spelling())));
  }
  if (saw_word_) return;
  if (!first_puzzle_.empty()) {
    const auto [code, why] = why_no_word();
    fail(code, "{list}: no line is one word (it has {line}): {cause}", fact<"list">(notes_.name()),
         fact<"line">(quote(first_puzzle_)), fact<"cause">(why));
  }
  if (saw_compound_) {
    notes_.tell(NoteCode::other, "no line is one word: each has a hyphen, a digit or such");
  }
}

void MisreadWatch::judge_first_rows() {
  has_judged_ = true;
  if (is_header_open_) doubt_the_first_row();
  LineParser parser(layout_);
  std::vector<std::string_view> wordless;
  for (const std::string& row : first_rows_) {
    if (!parser.parse(row)) wordless.push_back(trim(row));
  }
  const auto most = [&](auto is_so) {
    const auto count = static_cast<std::size_t>(std::ranges::count_if(wordless, is_so));
    return count > 1 && count * 2 > first_rows_.size();
  };
  const Alphabet alphabet = layout_.rows.alphabet;
  const bool is_plain = is_format_open_ && !layout_.rows.has_columns;
  if (most([&](std::string_view row) { return is_in_other_script(row, alphabet); })) {
    notes_.tell(NoteCode::skipped_other_alphabet,
                "most lines are not in {alphabet}, and are skipped",
                fact<"alphabet">(script_of(alphabet)));
  } else if (is_plain && most(weak_sign)) {
    notes_.tell(NoteCode::skipped_rows_of_table,
                "most lines have more after their first word, and are skipped");
  } else if (is_plain && most([](std::string_view row) { return row.find(' ') != row.npos; })) {
    notes_.tell(NoteCode::skipped_several_words, "most lines hold several words, and are skipped");
  } else if (is_plain && most([](std::string_view row) { return stem_of(row) != row; })) {
    notes_.tell(NoteCode::skipped_stems, "most lines have a slash, and are skipped");
  } else if (wordless.size() == head_rows && !first_puzzle_.empty() &&
             layout_.rows.kind != RowSyntax::Kind::hunspell) {
    notes_.tell(NoteCode::other, "the first lines, such as {line}, are skipped: {cause}",
                fact<"line">(quote(first_puzzle_)), fact<"cause">(why_no_word().second));
  }
}

/// "word" is a word, so a first row is kept unless it is plainly a header. But it may be unlike all
/// the others: in having no cells, in naming the words above text, or in its length.
void MisreadWatch::doubt_the_first_row() const {
  if (first_rows_.size() < 3) return;
  LineParser parser(layout_);
  const auto length_of = [&](const std::string& row) {
    return parser.parse(row) ? letter_count(parser.word()) : 0;
  };
  const auto others_are = [&](auto is_so) {
    return std::all_of(first_rows_.begin() + 1, first_rows_.end(), is_so);
  };
  const auto is_alone = [&](const std::string& row) {
    return entry_in(row, layout_.rows) == unquote(row);
  };
  const std::size_t first = length_of(first_rows_[0]);
  const std::string word(parser.spelling());
  const std::size_t second = length_of(first_rows_[1]);
  const Cells cells = cells_of(first_rows_[0], layout_.rows);
  const auto is_text = [](auto cell) {
    return !is_missing(cell) && !is_number_or_date(cell) && !is_label(cell);
  };
  const bool is_unlike =
      (is_alone(first_rows_[0]) && others_are([&](auto& row) { return !is_alone(row); })) ||
      (names_the_words(word) && cells.size() > 1 && std::ranges::all_of(cells, is_text)) ||
      (names_the_words(word) && first_rows_.size() > 3 && first != second &&
       others_are([&](auto& row) { return length_of(row) == second; }));
  if (first > 0 && is_unlike) {
    notes_.tell(NoteCode::read_as_word, "{text} is read as a word", fact<"text">(quote(word)));
  }
}

std::pair<ErrorCode, Message> MisreadWatch::why_no_word() const {
  if (is_in_other_script(first_puzzle_, layout_.rows.alphabet)) {
    return {ErrorCode::no_words,
            phrase("its words are not in {alphabet}", script_of(layout_.rows.alphabet))};
  }
  if (layout_.rows.has_columns) {
    return {ErrorCode::no_words_in_column,
            phrase("column {column} has none", layout_.rows.word_column.value_or(0) + 1)};
  }
  if (layout_.line_ends().is_end(word_separator) || first_puzzle_.find_first_of("[{") == 0) {
    return {ErrorCode::no_words, phrase("a word has only letters")};
  }
  return {ErrorCode::several_words_a_line, phrase("put one word on each line")};
}

}  // namespace sutomgrep
