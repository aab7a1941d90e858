// Source code in any usual language, as far as its literals go. Only the brackets are parsed.
// Between two commas, a literal that stands alone is an item, and anything else is code, in which
// there may be more brackets.
#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "list/documents/document.hpp"
#include "list/rows/cells.hpp"
#include "list/rows/lines.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

struct CodeToken {
  enum class Kind { end, string, number, name, sign };

  Kind kind = Kind::end;
  std::string text;  ///< a string's is without its quotes, and with its escapes decoded
  std::uint32_t line = 0;

  /// Whether it is one of some signs, given with a space after each: is("= : ").
  [[nodiscard]] bool is(std::string_view signs) const {
    const std::size_t at = kind == Kind::sign ? signs.find(text + ' ') : nowhere;
    return at != nowhere && (at == 0 || signs[at - 1] == ' ');
  }
};

/// An escape that is not understood stays, so that it spoils its word rather than changes it.
std::string unescaped(std::string_view literal) {
  if (literal.find('\\') == nowhere) return std::string(literal);
  static const RE2 escape(R"((?s)([^\\]*)\\(?:x([[:xdigit:]]{2})|u([[:xdigit:]]{4}))"
                          R"(|U([[:xdigit:]]{8})|u\{([[:xdigit:]]{1,6})\}|(.)))",
                          RE2::Latin1);
  re2::StringPiece rest(literal.data(), literal.size());
  std::string text;
  for (std::string plain, x, u, wide, braced, other;
       RE2::Consume(&rest, escape, &plain, &x, &u, &wide, &braced, &other);) {
    text += plain;
    if (const std::string digits = (x += u) += (wide += braced); !digits.empty()) {
      const unsigned long code = std::stoul(digits, nullptr, 16);
      const bool is_character = code < 0xD800 || (code >= 0xE000 && code <= 0x10FFFF);
      append_utf8(is_character ? static_cast<char32_t>(code) : U'\uFFFD', text);
    } else if (other == "n" || other == "r" || other == "t") {
      text += other == "t" ? '\t' : '\n';
    } else if (other != "\n" && other != "\r") {
      text += is_ascii_letter(other[0]) || is_ascii_digit(other[0]) ? '\\' + other : other;
    }
  }
  return text.append(rest.data(), rest.size());
}

/// It takes any bytes. What it does not know is a sign, and an unclosed string ends with its line.
class CodeLexer {
 public:
  explicit CodeLexer(std::string_view source) : rest_(source) {}

  CodeToken next() {
    // Spaces, comments, the fences of Markdown, and the 'static of Rust.
    static const RE2 ignored(
        R"((?s)(?:[\0- \\]|\xC2\xA0|(?:#|//|-- |```)[^\r\n]*|/\*.*?(?:\*/|$)|&'\w+ )+)",
        RE2::Latin1);
    static const RE2 string(R"((?s)[rbufL@]?(?:""".*?(?:"""|$)|'''.*?(?:'''|$)|`[^`]*`?)"
                            R"(|"(?:\\.|[^"\\\r\n])*"?|'(?:\\.|[^'\\\r\n])*'?))",
                            RE2::Latin1);
    static const RE2 number(R"(-?\.?\d(?:[eE][-+]|[\w.])*)", RE2::Latin1);
    static const RE2 name(R"([\w$\x80-\xFF]+)", RE2::Latin1);
    static const RE2 sign(R"((?s)=>|<-|:=|\+=|::|.)", RE2::Latin1);

    take(ignored);
    CodeToken token{.line = line_};
    const std::pair<CodeToken::Kind, const RE2*> patterns[] = {{CodeToken::Kind::string, &string},
                                                               {CodeToken::Kind::number, &number},
                                                               {CodeToken::Kind::name, &name},
                                                               {CodeToken::Kind::sign, &sign}};
    for (const auto& [kind, pattern] : patterns) {
      const std::string_view text = take(*pattern);
      if (text.empty()) continue;
      token.kind = kind;
      token.text = pattern == &string ? unescaped(between_quotes(text)) : text;
      break;
    }
    if (token.kind == CodeToken::Kind::number) std::erase(token.text, '_');
    return token;
  }

 private:
  std::string_view take(const RE2& pattern) {
    re2::StringPiece match;
    pattern.Match({rest_.data(), rest_.size()}, 0, rest_.size(), RE2::ANCHOR_START, &match, 1);
    const std::string_view text = rest_.substr(0, match.size());
    rest_.remove_prefix(text.size());
    line_ += static_cast<std::uint32_t>(count_line_ends(text));
    return text;
  }

  static std::string_view between_quotes(std::string_view literal) {
    literal.remove_prefix(literal.find_first_of("\"'`"));
    const bool is_triple = literal.starts_with(R"(""")") || literal.starts_with("'''");
    const std::string_view quote = literal.substr(0, is_triple ? 3 : 1);
    literal.remove_prefix(quote.size());
    if (literal.ends_with(quote)) literal.remove_suffix(quote.size());
    return literal;
  }

  std::string_view rest_;
  std::uint32_t line_ = 1;
};

class CodeParser {
 public:
  CodeParser(std::string_view source, const std::string& name)
      : lexer_(source), next_(lexer_.next()), document_(name, Kind::call) {}

  Document parse() && {
    // A closing bracket too many only ends one pass.
    while (next_.kind != Token::end) read_items("");
    return std::move(document_);
  }

 private:
  using Token = CodeToken::Kind;
  using Kind = Document::Kind;
  static constexpr std::string_view assignments = "= <- := += ";

  /// What is known of the item or the statement that is being read.
  struct Item {
    std::string key;
    std::string last_name;
    std::string variable;
    bool is_at_start = true;
    bool has_type = false;
  };

  void advance() { before_ = std::exchange(token_, std::exchange(next_, lexer_.next())); }

  /// In many languages a statement ends with its line, unless a sign carries it on.
  [[nodiscard]] bool opens_statement() const {
    return token_.line > before_.line && !token_.is("{ ") &&
           (before_.kind != Token::sign || before_.is(") ] } "));
  }

  [[nodiscard]] bool ends_item() const { return next_.is(", ) ] } ") || next_.kind == Token::end; }

  /// Returns whether a closing bracket ended them, rather than the end of the file. `after_key` has
  /// the signs that may follow a key, and is empty outside all brackets, where nothing is an item.
  bool read_items(std::string_view after_key) {
    Item item;
    for (advance(); token_.kind != Token::end; advance()) {
      if (opens_statement()) item = {};
      if (token_.is(") ] } ")) return true;
      if (token_.is(", ; ")) {
        item = {};
      } else if (token_.is("( [ { ")) {
        read_brackets(item);
      } else if (item.is_at_start && item.key.empty() && next_.is(after_key)) {
        item.key = token_.text;
        advance();
      } else if (token_.kind == Token::string) {
        read_string(item, !after_key.empty());
      } else {
        read_other(item, !after_key.empty());
      }
    }
    return false;
  }

  void read_other(Item& item, bool is_in_brackets) {
    const bool is_name = token_.kind == Token::name;
    const bool is_first = std::exchange(item.is_at_start, false);
    if (is_first && is_in_brackets && (token_.kind == Token::number || !item.key.empty())) {
      // A value such as true or 1/3 is not worked out, but its key is kept.
      const bool is_number = token_.kind == Token::number && ends_item();
      if (is_number || ends_item() || !is_name) {
        document_.add(Kind::other, item.key, is_number ? token_.text : "", token_.line);
      }
    }
    const bool is_alone = is_first && (next_.line > token_.line || next_.kind == Token::end);
    if (is_name && is_alone && !is_in_brackets && token_.text != "end" &&
        document_.stray_word.empty()) {
      document_.stray_word = token_.text;
    }
    // In `WORDS: list[str] =`, the variable is the name before the type.
    if (is_name && !item.has_type) item.last_name = token_.text;
    item.has_type = item.has_type || token_.is(": ");
    if (token_.is(assignments) && item.variable.empty()) item.variable = item.last_name;
  }

  /// "crane".to_string() is one item. "crane moist".split() is a list, and so is an assigned string
  /// that has one word on each of several lines.
  void read_string(Item& item, bool is_in_brackets) {
    const CodeToken string = token_;
    const bool opens_item = std::exchange(item.is_at_start, false) && is_in_brackets;
    const std::string_view text = trim(string.text);
    if (before_.is(assignments) && text.find_first_of("\r\n") != nowhere &&
        text.find_first_of(" \t,;:.") == nowhere) {
      return add_words_of(string, item);
    }
    while (next_.is(". ")) {
      advance();
      if (lower_cased(next_.text).starts_with("split")) return add_words_of(string, item);
      // Only a method with no arguments is sure to leave the letters alone.
      for (const std::string_view sign : {"( ", ") "}) {
        advance();
        if (next_.is(sign)) continue;
        if (token_.is("( ")) read_brackets(item);
        return;
      }
      advance();
    }
    // A shell puts no comma between two strings. Elsewhere it is a slip, and no reason to lose one.
    if (opens_item && (ends_item() || next_.kind == Token::string)) {
      document_.add(Kind::text, item.key, string.text, string.line);
      item = {};
    }
  }

  void open(Kind kind, Item& item, std::uint32_t line) {
    document_.open(kind, item.key.empty() ? item.variable : item.key, line, item.key.empty());
    item.is_at_start = false;
  }

  void read_brackets(Item& item) {
    // After a name or a value, round brackets are a call's and square ones are an index.
    const bool follows_value =
        before_.is(") ] ") || (before_.is("> ! ") && token_.is("( ")) ||
        (before_.kind == Token::name && before_.text != "return" && before_.text != "default");
    const bool is_dict = before_.text == "dict" && token_.is("( ");
    const bool is_call =
        !is_dict && follows_value && before_.line == token_.line && !token_.is("{ ");
    open(is_call ? Kind::call : Kind::container, item, token_.line);
    if (read_items(is_dict ? "= " : ": => ")) document_.close();
  }

  void add_words_of(const CodeToken& string, Item& item) {
    open(Kind::container, item, string.line);
    std::uint32_t line = string.line;
    for (std::string_view rest = string.text; !rest.empty();) {
      const std::size_t end = std::min(rest.find_first_of(" \t\r\n,;|"), rest.size());
      if (end > 0) document_.add(Kind::text, "", rest.substr(0, end), line);
      if (rest.substr(end).starts_with('\n')) line = std::min(line + 1, next_.line);
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    document_.close();
  }

  CodeLexer lexer_;
  CodeToken before_;
  CodeToken token_;
  CodeToken next_;
  Document document_;
};

}  // namespace

Document parse_code(std::string_view source, const std::string& name) {
  return CodeParser(source, name).parse();
}

}  // namespace sutomgrep
