#include "list/misread_watch.hpp"

#include <algorithm>
#include <utility>

#include "list/column_names.hpp"
#include "list/line_parser.hpp"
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

}  // namespace

std::optional<Message> MisreadWatch::see(std::string_view lines) {
  if (const std::size_t last = lines.find_last_not_of("\r\n");
      layout_.rows.has_columns && last != lines.npos) {
    const std::size_t start = LineEnds(false).start(lines, last);
    last_row_ = lines.substr(start, last + 1 - start);
  }
  if (saw_word_) return std::nullopt;
  LineParser parser(layout_);
  while (!lines.empty()) {
    saw_word_ = parser.parse(layout_.line_ends().take(lines));
    if (saw_word_) return doubt_about_sample();
    const std::string_view line = trim(parser.shown());
    if (is_compound(line, layout_.rows.alphabet)) {
      saw_compound_ = true;
    } else if (first_puzzle_.empty() && !line.starts_with('#')) {
      first_puzzle_ = line;
    }
  }
  return std::nullopt;
}

std::optional<Message> MisreadWatch::see_encoding(std::string_view lines) {
  // To look at every byte of a long list would slow the search, so later chunks show only their
  // end.
  constexpr std::size_t seen_whole = std::size_t{1} << 20;
  constexpr std::size_t tail = 256;
  const std::string_view seen =
      bytes_seen_ < seen_whole ? lines : lines.substr(lines.size() - std::min(lines.size(), tail));
  bytes_seen_ += lines.size();
  if (saw_utf16_ || !has_utf16(seen)) return std::nullopt;
  saw_utf16_ = true;
  return phrase(
      "some of its lines are in UTF-16, unlike the first, and are skipped; tr -d '\\0' mends most");
}

std::optional<Message> MisreadWatch::see_long_line(std::string_view start, bool is_last) {
  if (first_puzzle_.empty()) first_puzzle_ = start;
  const bool is_refused_anyway = is_last && !saw_word_;
  if (std::exchange(saw_long_line_, true) || is_refused_anyway) return std::nullopt;
  return phrase("lines of 1 MiB or more are skipped; --split reads several words a line");
}

std::optional<Message> MisreadWatch::finish(const std::string& name) const {
  // Below the sample, no sum can be checked. A capital makes it likely.
  if (LineParser parser(layout_); parser.parse(last_row_) && names_a_sum(parser.spelling()) &&
                                  is_ascii_capital(parser.spelling()[0])) {
    return phrase("its last row, {text}, is read as a word; if it is a sum, remove it",
                  quote(parser.spelling()));
  }
  if (saw_word_) return std::nullopt;
  if (!first_puzzle_.empty()) {
    const auto [code, why] = cause();
    fail(code, "{list}: no line is one word (it has {line}): {cause}", name, quote(first_puzzle_),
         why);
  }
  if (saw_compound_) return phrase("no line is one word: each has a hyphen, a digit or such");
  return std::nullopt;
}

std::optional<Message> MisreadWatch::doubt_about_sample() const {
  LineParser parser(layout_);
  std::vector<std::string_view> wordless;
  for (const std::string& line : layout_.sample) {
    if (!parser.parse(line)) wordless.push_back(line);
  }
  const auto most = [&](auto is_so) {
    const auto count = static_cast<std::size_t>(std::ranges::count_if(wordless, is_so));
    return count > 2 && count * 2 > layout_.sample.size();
  };
  const Alphabet alphabet = layout_.rows.alphabet;
  if (most([&](std::string_view line) { return is_in_other_script(line, alphabet); })) {
    return phrase("most lines are not in {alphabet}, and are skipped; see --alphabet",
                  script_of(alphabet));
  }
  const auto has_space = [](std::string_view line) { return line.find(' ') != line.npos; };
  if (layout_.rows.format == ListFormat::plain && most(has_space)) {
    return phrase("most lines hold several words, and are skipped; --split reads them");
  }
  if (wordless.size() > 2 && wordless.size() == layout_.sample.size() && !first_puzzle_.empty()) {
    return phrase("the first lines, such as {line}, are skipped: {cause}", quote(first_puzzle_),
                  cause().second);
  }
  return std::nullopt;
}

std::pair<ErrorCode, Message> MisreadWatch::cause() const {
  if (is_in_other_script(first_puzzle_, layout_.rows.alphabet)) {
    return {ErrorCode::no_words,
            phrase("its words are not in {alphabet}; name theirs with --alphabet",
                   script_of(layout_.rows.alphabet))};
  }
  if (layout_.rows.has_columns) {
    return {ErrorCode::no_words_in_column,
            phrase("column {column} has none", layout_.rows.word_column + 1)};
  }
  if (layout_.rows.format == ListFormat::split || first_puzzle_.find_first_of("[{") == 0) {
    return {ErrorCode::no_words, phrase("a word has only letters")};
  }
  return {ErrorCode::several_words_a_line, phrase("put one word on each line")};
}

}  // namespace sutomgrep
