// Only the brackets are parsed. Between two commas, a literal that stands alone is an item, and
// anything else is code, in which there may be more brackets.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "list/code/lexer.hpp"
#include "list/code/tree.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// A string of several lines, which is a list even if the code splits it somewhere else.
bool is_one_word_a_line(std::string_view text) {
  text = trim(text);
  return text.find_first_of("\r\n") != text.npos && text.find_first_of(" \t,;:.") == text.npos;
}

class CodeParser {
 public:
  CodeParser(std::string_view source, const std::string& name)
      : lexer_(source),
        next_(lexer_.next()),
        // JSON Lines is a list of records with no brackets around it.
        tree_(name, next_.is_sign_among("[{") ? Kind::container : Kind::call) {}

  CodeTree parse() && {
    // A closing bracket too many only ends one pass.
    while (next_.kind != Token::end) read_items("");
    return std::move(tree_);
  }

 private:
  using Token = CodeToken::Kind;
  using Kind = CodeTree::Kind;

  /// What is known of the item or the statement that is being read.
  struct Item {
    std::string key;
    std::string last_name;
    std::string variable;
    bool is_at_start = true;
  };

  void advance() { before_ = std::exchange(token_, std::exchange(next_, lexer_.next())); }

  /// In many languages a statement ends with its line, unless a sign carries it on.
  [[nodiscard]] bool opens_statement() const {
    return token_.line > before_.line && !token_.is_sign_among("{") &&
           (before_.kind != Token::sign || before_.is_sign_among(")]}"));
  }

  /// Returns whether a closing bracket ended them, rather than the end of the file. `after_key` is
  /// the sign that follows a key, and is empty outside all brackets, where nothing is an item.
  bool read_items(std::string_view after_key) {
    Item item;
    for (advance(); token_.kind != Token::end; advance()) {
      if (opens_statement()) item = {};
      if (token_.is_sign_among(")]}")) return true;
      if (token_.is_sign_among(",;")) {
        item = {};
      } else if (token_.is_sign_among("([{")) {
        read_brackets(item);
      } else if (item.is_at_start && item.key.empty() && next_.is_sign_among(after_key)) {
        item.key = token_.text;
        advance();
      } else if (token_.kind == Token::text && next_.is_sign_among(".")) {
        read_string_with_methods(item, !after_key.empty());
      } else if (token_.kind == Token::text && before_.is_sign_among("=") &&
                 is_one_word_a_line(token_.text)) {
        add_words_of(token_, item);
      } else {
        read_plain_token(item, !after_key.empty());
      }
    }
    return false;
  }

  [[nodiscard]] bool ends_item() const {
    return next_.is_sign_among(",)]}") || next_.kind == Token::end;
  }

  void read_plain_token(Item& item, bool is_in_brackets) {
    // A shell puts no comma between two strings. Elsewhere it is a slip, and no reason to lose one.
    const bool lacks_comma = token_.kind == Token::text && next_.kind == Token::text;
    const bool opens_item = is_in_brackets && item.is_at_start;
    if (const std::optional<Kind> kind = literal_kind();
        kind && opens_item && (lacks_comma || ends_item())) {
      const bool is_null =
          token_.text == "null" || token_.text == "None" || token_.text == "undefined";
      tree_.add(*kind, item.key, kind == Kind::constant && is_null ? "" : token_.text, token_.line);
      item = {};
      return;
    }
    // A weight such as 1/3 is not worked out, but its word is kept.
    if (token_.kind == Token::number && opens_item && !item.key.empty()) {
      tree_.add(Kind::constant, item.key, "", token_.line);
    }
    if (token_.kind == Token::name) item.last_name = token_.text;
    if (token_.is_sign_among("=:") && item.variable.empty()) item.variable = item.last_name;
    item.is_at_start = false;
  }

  [[nodiscard]] std::optional<Kind> literal_kind() const {
    constexpr std::array constants{"true", "false", "null",     "True",     "False",
                                   "None", "NaN",   "Infinity", "undefined"};
    if (token_.kind == Token::text) return Kind::text;
    if (token_.kind == Token::number) return Kind::number;
    if (std::ranges::count(constants, token_.text) > 0) return Kind::constant;
    return std::nullopt;
  }

  void open(Kind kind, Item& item, std::uint32_t line) {
    tree_.open(kind, item.key.empty() ? item.variable : item.key, line, item.key.empty());
    item.is_at_start = false;
  }

  void read_brackets(Item& item) {
    // After a name or a value, round brackets are a call's and square ones are an index.
    const bool follows_value =
        before_.is_sign_among(")]") || (before_.is_sign_among(">!") && token_.is_sign_among("(")) ||
        (before_.kind == Token::name && before_.text != "return" && before_.text != "default");
    const bool is_dict = before_.text == "dict" && token_.is_sign_among("(");
    const bool is_call =
        !is_dict && follows_value && before_.line == token_.line && !token_.is_sign_among("{");
    open(is_call ? Kind::call : Kind::container, item, token_.line);
    if (read_items(is_dict ? "=" : ":")) tree_.close();
  }

  /// "crane moist".trim().split() is a list, and "crane".to_string() is one item.
  void read_string_with_methods(Item& item, bool is_in_brackets) {
    const CodeToken string = token_;
    const bool opens_item = is_in_brackets && std::exchange(item.is_at_start, false);
    while (next_.is_sign_among(".")) {
      advance();
      if (next_.kind != Token::name) return;
      if (lower_cased(next_.text).starts_with("split")) return add_words_of(string, item);
      advance();
      // Only a method with no arguments is sure to leave the letters alone.
      if (!next_.is_sign_among("(") || !lexer_.from_last_token().starts_with("()")) return;
      advance();
      advance();
    }
    if (opens_item && ends_item()) tree_.add(Kind::text, item.key, string.text, string.line);
  }

  void add_words_of(const CodeToken& string, Item& item) {
    open(Kind::container, item, string.line);
    std::uint32_t line = string.line;
    for (std::string_view rest = string.text; !rest.empty();) {
      const std::size_t end = std::min(rest.find_first_of(" \t\r\n,;|"), rest.size());
      if (end > 0) tree_.add(Kind::text, "", rest.substr(0, end), line);
      if (rest.substr(end).starts_with('\n')) line = std::min(line + 1, next_.line);
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    tree_.close();
  }

  CodeLexer lexer_;
  CodeToken before_;
  CodeToken token_;
  CodeToken next_;
  CodeTree tree_;
};

}  // namespace

CodeTree parse_code(std::string_view source, const std::string& name) {
  return CodeParser(source, name).parse();
}

}  // namespace sutomgrep
