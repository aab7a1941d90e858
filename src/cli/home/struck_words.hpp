#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "sutomgrep/game.hpp"
#include "sutomgrep/word.hpp"

namespace sutomgrep::cli {

/// The words that one game has refused, in a plain list that a person may edit.
class StruckWords {
 public:
  explicit StruckWords(const Game& game);

  /// Nothing for a user who has no home.
  [[nodiscard]] const std::optional<std::filesystem::path>& file() const { return file_; }

  /// None if there is no file yet. Throws Error for one that cannot be read.
  [[nodiscard]] std::vector<Word> read() const;

  /// Changes only these words, so that comments and other terminals' words stay. Throws Error.
  void update(std::span<const Word> added, std::span<const Word> removed) const;

 private:
  std::optional<std::filesystem::path> file_;
  Alphabet alphabet_;
};

}  // namespace sutomgrep::cli
