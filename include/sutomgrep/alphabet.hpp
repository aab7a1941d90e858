#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sutomgrep/word.hpp"

namespace sutomgrep {

inline constexpr std::size_t max_alphabet_size = 64;

namespace detail {
struct AlphabetTable;
extern const AlphabetTable a_to_z;
}  // namespace detail

/// The letters of a game. Each is one tile, and any other accented letter or ligature folds to
/// them. A copy costs nothing: each different alphabet is built once, and lasts as long as the
/// program.
class Alphabet {
 public:
  /// A to Z.
  constexpr Alphabet() = default;
  /// One of `names`, or the letters themselves in their order: "abcdefghijklmnñopqrstuvwxyz".
  /// Throws Error for a repeated letter, a non-letter, or more than `max_alphabet_size`.
  explicit Alphabet(std::string_view name_or_letters);

  /// "es", "de" and the like.
  static std::vector<std::string> names();

  /// The text that gives this alphabet back.
  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] std::size_t size() const;
  /// As words spell them.
  [[nodiscard]] std::u32string_view capitals() const;
  [[nodiscard]] bool is_a_to_z() const { return table_ == &detail::a_to_z; }

  // As the functions of word.hpp do for A to Z. In Spanish, "cañón" is "CAÑON".
  [[nodiscard]] std::optional<Word> fold(std::string_view spelling) const;
  [[nodiscard]] Word parse_word(std::string_view spelling) const;

  /// For the library's own use.
  [[nodiscard]] const detail::AlphabetTable& table() const { return *table_; }

  auto operator<=>(const Alphabet&) const = default;

 private:
  const detail::AlphabetTable* table_ = &detail::a_to_z;
};

}  // namespace sutomgrep
