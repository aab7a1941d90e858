#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "list/list_reader.hpp"

namespace sutomgrep {

/// The column of a table that says how common each word is.
class WeightColumn {
 public:
  /// The column asked for, else the one named like a frequency, else the only numeric one.
  /// Throws Error when two are plausible.
  static std::optional<WeightColumn> find(const ListReader& list, const std::string& asked);

  /// A missing value weighs 0. Throws Error for any other that is not a weight.
  [[nodiscard]] double read(std::string_view row) const;

 private:
  WeightColumn(const ListReader& list, std::size_t column);

  std::string list_name_;
  RowSyntax syntax_;
  std::size_t column_;
  char decimal_sign_ = '.';
  bool may_hold_text_ = false;  // The column was taken before any of its values was seen.
};

}  // namespace sutomgrep
