#include "cli/options/operands.hpp"

#include <unistd.h>

#include <algorithm>

#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

bool has_only(const std::string& text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == std::string::npos;
}

}  // namespace

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

std::vector<std::string> with_rows_joined(const std::vector<std::string>& operands,
                                          Alphabet alphabet) {
  std::vector<std::string> joined;
  for (const std::string& operand : operands) {
    const bool is_marks = has_only(operand, "012,") && !exists(operand);
    if (is_marks && !joined.empty() && alphabet.fold(joined.back()) && !exists(joined.back())) {
      joined.back() += ':' + operand;
    } else {
      joined.push_back(operand);
    }
  }
  return joined;
}

void take_board(std::vector<std::string>& operands, Clues& clues, Alphabet alphabet) {
  if (operands.empty() || operands.size() > 2 || std::ranges::any_of(operands, exists)) return;
  if (operands[0].size() > 2 || !has_only(operands[0], "0123456789")) return;
  if (operands.size() == 2 && letter_count(alphabet.fold(operands[1]).value_or("")) != 1) return;
  clues.push_back(Clue::read(Clue::Kind::length, operands[0], alphabet));
  if (operands.size() == 2) clues.push_back(Clue::read(Clue::Kind::first, operands[1], alphabet));
  operands.clear();
}

std::optional<Message> hint_for_clue(const std::string& operand, Alphabet alphabet) {
  if (alphabet.fold(operand)) {
    return phrase("if it is a guess, give its marks too, as in SIGNAL:200210");
  }
  // A file's name has one dot, and not at its end.
  std::string letters = operand;
  const std::size_t open =
      std::erase_if(letters, [](char c) { return c == '.' || c == '?' || c == '_'; });
  const bool is_pattern = (letters.empty() || alphabet.fold(letters)) &&
                          (open > 1 || operand.ends_with('.') || operand.ends_with('?'));
  if (!is_pattern) return std::nullopt;
  return phrase("if it is a pattern, write --pattern {pattern}", shell_quote(operand));
}

}  // namespace sutomgrep::cli
