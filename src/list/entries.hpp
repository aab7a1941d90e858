#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "list/columns/weight_column.hpp"
#include "list/line_parser.hpp"
#include "list/list_reader.hpp"

namespace sutomgrep {

/// Reads a whole list an entry at a time, for a caller that will hold them. It throws Error past
/// `max_list_words` or `max_list_bytes`, and never maps a file.
class EntryReader {
 public:
  /// Not for a built-in list.
  EntryReader(const ListSource& source, const ListOptions& options);

  /// Printable.
  [[nodiscard]] const std::string& name() const { return list_.name(); }
  [[nodiscard]] bool has_weights() const { return weights_.has_value(); }

  /// Moves to the next line that is not blank, a comment or a header. Returns false at the end.
  bool next();

  /// Empty if the entry is not a word.
  [[nodiscard]] const Word& word() const { return parser_.word(); }
  /// The word as it is spelled, or else the whole line.
  [[nodiscard]] std::string_view text() const;
  /// 1 in a list that has no weights.
  [[nodiscard]] double weight() const { return weights_ ? weights_->read(parser_.row()) : 1; }

 private:
  ListReader list_;
  std::optional<WeightColumn> weights_;
  LineParser parser_;
  bool no_names_;
  std::optional<Chunk> chunk_;
  std::string_view lines_;  // What is left of it.
  std::size_t words_ = 0;
};

}  // namespace sutomgrep
