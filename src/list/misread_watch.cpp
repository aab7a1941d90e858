#include "list/misread_watch.hpp"

#include <algorithm>
#include <utility>

#include "list/line_parser.hpp"
#include "text/alphabet.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

bool is_in_other_script(std::string_view line) {
  return std::ranges::any_of(characters(line.substr(0, 2 * max_word_length)), is_foreign_letter);
}

/// Such as "sit-in" or "mp3": not a word, but no sign that the list was misread.
bool is_compound(std::string_view line) {
  std::string letters;
  bool joined = false;
  for (const char32_t c : characters(line.substr(0, 4 * max_word_length))) {
    if (std::u32string_view(U"-'’.0123456789").find(c) != std::u32string_view::npos) {
      joined = true;
    } else if (!append_folded(c, letters)) {
      return false;
    }
  }
  return joined && is_word(letters);
}

constexpr std::string_view other_script = "are not in the Latin alphabet, the only one supported";

}  // namespace

std::optional<std::string> MisreadWatch::see(std::string_view lines) {
  if (saw_word_) return std::nullopt;
  LineParser parser(layout_);
  while (!lines.empty()) {
    saw_word_ = parser.parse(LineEnds(split_).take(lines));
    if (saw_word_) return doubt_about_sample();
    const std::string_view line = trim(parser.shown());
    if (is_compound(line)) {
      saw_compound_ = true;
    } else if (first_puzzle_.empty() && !line.starts_with('#')) {
      first_puzzle_ = line;
    }
  }
  return std::nullopt;
}

std::optional<std::string> MisreadWatch::see_long_line(std::string_view start, bool is_last) {
  if (first_puzzle_.empty()) first_puzzle_ = start;
  const bool is_refused_anyway = is_last && !saw_word_;
  if (std::exchange(saw_long_line_, true) || is_refused_anyway) return std::nullopt;
  return "lines of 1 MiB or more are skipped; --split reads several words a line";
}

std::optional<std::string> MisreadWatch::finish(const std::string& name) const {
  if (saw_word_) return std::nullopt;
  if (!first_puzzle_.empty()) {
    fail(ErrorCode::no_words, "{list}: no line is one word (it has {line}): {advice}", name,
         quote(first_puzzle_), way_out());
  }
  if (saw_compound_) return "no line is one word: each has a hyphen, a digit or such";
  return std::nullopt;
}

std::optional<std::string> MisreadWatch::doubt_about_sample() const {
  LineParser parser(layout_);
  std::vector<std::string_view> wordless;
  for (const std::string& line : layout_.sample) {
    if (!parser.parse(line)) wordless.push_back(line);
  }
  const auto most = [&](auto is_so) {
    const auto count = static_cast<std::size_t>(std::ranges::count_if(wordless, is_so));
    return count > 2 && count * 2 > layout_.sample.size();
  };
  if (most(is_in_other_script)) return fmt::format("most lines {}, and are skipped", other_script);
  const auto has_space = [](std::string_view line) { return line.find(' ') != line.npos; };
  if (layout_.delimiter == '\0' && !layout_.hunspell && most(has_space)) {
    return "most lines hold several words, and are skipped; --split reads them";
  }
  if (wordless.size() > 2 && wordless.size() == layout_.sample.size() && !first_puzzle_.empty()) {
    return fmt::format("the first lines, such as {}, are skipped: {}", quote(first_puzzle_),
                       way_out());
  }
  return std::nullopt;
}

std::string MisreadWatch::way_out() const {
  if (is_in_other_script(first_puzzle_)) return fmt::format("its words {}", other_script);
  if (first_puzzle_.starts_with('{')) return "pick the words out of the JSON first, as with jq";
  if (layout_.delimiter != '\0') {
    return "in a table, the word must be the first column; cut or awk can move it there";
  }
  return split_ ? "a word has only letters"
                : "put one word on each line, or add --split for several";
}

}  // namespace sutomgrep
