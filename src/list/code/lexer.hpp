// The tokens of source code in any usual language, as far as its literals go. It takes any bytes:
// what it does not know is a sign, and a string that is not closed ends with its line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sutomgrep {

struct CodeToken {
  enum class Kind { end, text, number, name, sign };

  Kind kind = Kind::end;
  std::string text;  ///< a string's escapes are decoded
  std::uint32_t line = 0;
  bool opens_line = false;  ///< with no indent

  [[nodiscard]] bool is_sign_among(std::string_view signs) const {
    return kind == Kind::sign && text.size() == 1 && signs.find(text[0]) != std::string_view::npos;
  }
};

class CodeLexer {
 public:
  explicit CodeLexer(std::string_view source) : source_(source), rest_(source) {}

  /// Passes over spaces and comments.
  CodeToken next();

  /// The source, from the start of the last token on.
  [[nodiscard]] std::string_view from_last_token() const { return source_.substr(token_start_); }

 private:
  void skip(std::size_t bytes);
  void skip_blanks();
  std::string take_string();
  void take_escape(std::string& text);
  char32_t take_hex(std::size_t digits);

  std::string_view source_;
  std::string_view rest_;
  std::size_t token_start_ = 0;
  std::uint32_t line_ = 1;
};

}  // namespace sutomgrep
