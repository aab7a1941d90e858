// The values of a JSON document or of a source file, before anyone asks which of them are words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace sutomgrep {

inline constexpr std::size_t max_code_bytes = std::size_t{64} << 20;
inline constexpr std::size_t max_code_values = 8'000'000;
inline constexpr std::size_t max_code_depth = 100;

/// The values stand in the order of the file, each container before its items. The first is the
/// file itself.
class CodeTree {
 public:
  using Id = std::uint32_t;

  enum class Kind : std::uint8_t {
    text,
    number,
    constant,   ///< true, false or null
    container,  ///< a list, a set or an object; the items of an object have keys
    call,       ///< brackets after a name, which may be a list too: c("crane", "moist")
  };

  /// `name` is for messages.
  CodeTree(std::string name, Kind root);

  // These throw Error past the limits. A container's key may also be the variable that holds it.
  void add(Kind kind, std::string_view key, std::string_view text, std::uint32_t line);
  void open(Kind kind, std::string_view key, std::uint32_t line, bool is_variable = false);
  void close();

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Kind kind(Id id) const { return values_[id].kind; }
  [[nodiscard]] bool is_scalar(Id id) const { return kind(id) < Kind::container; }
  [[nodiscard]] bool has_key(Id id) const { return values_[id].has_key; }
  [[nodiscard]] std::uint32_t line(Id id) const { return values_[id].line; }
  [[nodiscard]] std::string_view key(Id id) const;
  [[nodiscard]] std::string_view text(Id id) const;
  [[nodiscard]] std::vector<Id> items(Id container) const;
  /// Whether the file ends before the container does.
  [[nodiscard]] bool is_cut_short(Id container) const;

 private:
  struct Value {
    std::uint32_t start;  // Of its key and then its text, in `texts_`.
    std::uint32_t line;
    Id end;  // The first value that is not inside it; 0 while it is open.
    std::uint8_t key_size;
    std::uint8_t text_size;
    Kind kind;
    bool has_key;
  };

  std::string name_;
  std::deque<Value> values_;
  std::string texts_;
  std::vector<Id> open_;
};

/// The brackets and literals of JSON or of source code. Nothing is run. Throws Error past the
/// limits.
CodeTree parse_code(std::string_view source, const std::string& name);

}  // namespace sutomgrep
