// The tokens of Python, JavaScript and TypeScript, as far as their literals go. It takes any bytes:
// what it does not know is a sign, and a string that is not closed ends with its line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sutomgrep {

struct SourceToken {
  enum class Kind { end, text, number, name, sign };

  Kind kind = Kind::end;
  std::string text;  ///< a string's escapes are decoded
  std::uint32_t line = 0;

  [[nodiscard]] bool is_sign_among(std::string_view signs) const {
    return kind == Kind::sign && signs.find(text[0]) != std::string_view::npos;
  }
};

class SourceLexer {
 public:
  explicit SourceLexer(std::string_view source) : rest_(source) {}

  /// Passes over spaces and comments.
  SourceToken next();

 private:
  void skip(std::size_t bytes);
  void skip_blanks();
  std::string take_string();
  void take_escape(std::string& text);
  char32_t take_hex(std::size_t digits);

  std::string_view rest_;
  std::uint32_t line_ = 1;
};

}  // namespace sutomgrep
