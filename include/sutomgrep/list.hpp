#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "sutomgrep/language.hpp"

namespace sutomgrep {

/// Where a word list comes from.
struct ListSource {
  /// A large file is mapped, so cutting it short while it is read raises SIGBUS.
  static ListSource file(const std::filesystem::path& path);
  /// An open file, pipe or socket, which stays open.
  static ListSource descriptor(int fd, std::string name);
  /// Bytes that outlive the reading.
  static ListSource text(std::string_view bytes, std::string name = "(text)");
  static ListSource built_in(Language language);

  std::string name;
  std::variant<std::filesystem::path, int, std::string_view, Language> from;
};

/// How to read a list. Its encoding, line endings and columns are detected.
struct ListOptions {
  /// Several words a line, or a JSON array.
  bool split = false;
  /// The column of weights, by name or by number from 1. Empty means the one that looks like it.
  std::string weight_column;
  /// Load every word with the same weight, whatever the columns.
  bool ignore_weights = false;
  /// Hears what the user should know about the list, such as a skipped line.
  std::function<void(const std::string&)> on_note;
};

}  // namespace sutomgrep
