#include "cli/commands/pasted_result.hpp"

#include <algorithm>

#include "cli/screen/prompt.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

/// Nothing if a row still lacks its word.
std::optional<SharedResult> result_with(std::string_view text, std::span<const std::string> words,
                                        const Game& game) {
  try {
    return parse_shared_result(text, words, &game);
  } catch (const Error& error) {
    // Until a word is given, the rest of the result may still be on its way.
    if (words.empty() || error.fact("guesses")) return std::nullopt;
    throw;
  }
}

/// Whether the winning row still lacks its word. The parser can do without it, but `assist` asks.
bool takes_one_more(std::string_view text, std::vector<std::string> words, const Game& game) {
  words.push_back(words.back());
  try {
    return result_with(text, words, game).has_value();
  } catch (const Error&) {
    return false;
  }
}

std::vector<std::string> words_on_line(std::string_view line) {
  std::string spaced(line);
  std::ranges::replace(spaced, ',', ' ');
  std::vector<std::string> words;
  for (const std::string_view word : parts_between(spaced, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

}  // namespace

bool opens_a_result(std::string_view line, bool is_amid_paste) {
  const auto [tiles, beside] = separate_tiles(line);
  if (is_amid_paste && !tiles.empty() && trim(beside).empty()) return true;
  const auto is_numbered = [](char sign, char next) {
    return (sign == '/' || sign == '#') && next >= '1' && next <= '9';
  };
  const auto is_titled = [&](const Game& game) {
    return game.boards > 1 && line.find(game.title) != line.npos;
  };
  // The link that ends a result opens none.
  return !line.starts_with("http") &&
         (std::ranges::adjacent_find(line, is_numbered) != line.end() ||
          std::ranges::any_of(games(), is_titled));
}

bool PastedResult::could_be_played(std::string_view word, Alphabet alphabet) const {
  const std::size_t letters = letter_count(alphabet.fold(word).value_or(""));
  // A line may have two boards side by side.
  return letters > 0 && (tiles_a_line_ == letters || tiles_a_line_ == 2 * letters);
}

bool PastedResult::are_its_words(std::string_view line, Alphabet alphabet) const {
  const auto is_word = [&](const std::string& word) { return alphabet.fold(word).has_value(); };
  return has_rows() && std::ranges::all_of(words_on_line(line), is_word);
}

std::optional<SharedResult> PastedResult::take(std::string_view line, const Game& game) {
  if (!are_its_words(line, game.alphabet)) {
    if (text_.size() > max_request_bytes) {
      fail(ErrorCode::bad_shared_result, "this is too long for a shared result: type cancel");
    }
    (text_ += line) += '\n';
    tiles_a_line_ = std::max(tiles_a_line_, characters(separate_tiles(line).tiles).size());
    return std::nullopt;
  }
  if (line.empty()) text_ += '\n';
  std::vector<std::string> words = words_;
  std::ranges::move(words_on_line(line), std::back_inserter(words));
  for (const std::string& word : words) {
    const std::size_t letters = letter_count(game.alphabet.parse_word(word));
    if (tiles_a_line_ % letters == 0 &&
        letters == letter_count(game.alphabet.parse_word(words[0])) && letters > 3) {
      continue;
    }
    fail(ErrorCode::wrong_length,
         "{word} is not as long as the rows: give the word that was played, or type cancel",
         fact<"word">(quote(word)));
  }
  const std::optional<SharedResult> result = result_with(text_, words, game);
  words_ = std::move(words);
  return result && (line.empty() || !takes_one_more(text_, words_, game)) ? result : std::nullopt;
}

std::string PastedResult::question() const {
  if (!has_rows()) return say("Its rows, or cancel> ");
  return words_.empty() ? say("Word of row 1 (not yours? type friend), or cancel> ")
                        : say("Word of row {number}, or cancel> ", words_.size() + 1);
}

}  // namespace sutomgrep::cli
