// Only the brackets are parsed. Between two commas, a literal that stands alone is an item, and
// anything else is code, in which there may be more brackets.
#include "list/data_source.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "list/sample.hpp"
#include "list/source_lexer.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// A string of several lines, which is a list even if the code splits it somewhere else.
bool is_one_word_a_line(std::string_view text) {
  return trim(text).find_first_of("\r\n") != text.npos && is_one_entry_a_line(text);
}

class SourceParser {
 public:
  SourceParser(std::string_view source, const std::string& name)
      : tree_(name, DataTree::Kind::code), lexer_(source), next_(lexer_.next()) {}

  DataTree parse() && {
    // A closing bracket too many only ends one pass.
    while (next_.kind != Token::end) read_items(false);
    return std::move(tree_);
  }

 private:
  using Token = SourceToken::Kind;
  using Kind = DataTree::Kind;

  /// What is known of the item or the statement that is being read.
  struct Item {
    std::string key;
    std::string variable;
    bool is_at_start = true;
  };

  void advance() { before_ = std::exchange(token_, std::exchange(next_, lexer_.next())); }

  /// Returns whether a closing bracket ended them, rather than the end of the file.
  bool read_items(bool are_data, std::string_view after_key = ":") {
    Item item;
    for (advance(); token_.kind != Token::end; advance()) {
      // In Python, and in much JavaScript, a statement ends with its line.
      if (!are_data && token_.line > before_.line && !before_.is_sign_among("=:")) item = {};
      if (token_.is_sign_among(")]}")) return true;
      if (token_.is_sign_among(",;")) {
        item = {};
      } else if (token_.is_sign_among("([{")) {
        read_container(item);
      } else if (are_data && item.is_at_start && item.key.empty() &&
                 next_.is_sign_among(after_key)) {
        item.key = token_.text;
        advance();
      } else if (token_.kind == Token::text && next_.is_sign_among(".")) {
        read_split_string(item);
      } else if (token_.kind == Token::text && before_.is_sign_among("=") &&
                 is_one_word_a_line(token_.text)) {
        add_words_of(token_, item);
      } else {
        read_plain_token(item, are_data);
      }
    }
    return false;
  }

  void read_plain_token(Item& item, bool are_data) {
    // Two strings with no comma between them are a slip, and no reason to lose either.
    const bool lacks_comma = token_.kind == Token::text && next_.kind == Token::text;
    const bool stands_alone =
        lacks_comma || next_.is_sign_among(",)]}") || next_.kind == Token::end;
    if (const std::optional<Kind> kind = literal_kind();
        kind && are_data && item.is_at_start && stands_alone) {
      const bool is_null =
          token_.text == "null" || token_.text == "None" || token_.text == "undefined";
      tree_.add(*kind, item.key, kind == Kind::constant && is_null ? "" : token_.text, token_.line);
      item = {};
      return;
    }
    // A weight such as 1/3 is not worked out, but its word is kept.
    if (token_.kind == Token::number && are_data && item.is_at_start && !item.key.empty()) {
      tree_.add(Kind::constant, item.key, "", token_.line);
    }
    if (token_.kind == Token::name && item.variable.empty() && next_.is_sign_among("=:+")) {
      item.variable = token_.text;
    }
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

  void read_container(Item& item) {
    // After a name or a value, round brackets are a call's and square ones are an index.
    const bool follows_value =
        before_.is_sign_among(")]") || (before_.is_sign_among(">") && token_.is_sign_among("(")) ||
        (before_.kind == Token::name && before_.text != "return" && before_.text != "default");
    const bool is_dict = before_.text == "dict" && token_.is_sign_among("(");
    const bool is_code =
        !is_dict && follows_value && before_.line == token_.line && !token_.is_sign_among("{");
    open(is_code ? Kind::code : Kind::container, item, token_.line);
    if (read_items(!is_code, is_dict ? "=" : ":")) tree_.close();
  }

  /// "crane moist".split(), perhaps with a trim() or a strip() first.
  void read_split_string(Item& item) {
    const SourceToken string = token_;
    item.is_at_start = false;
    while (next_.is_sign_among(".()") || next_.text == "trim" || next_.text == "strip") {
      if (next_.is_sign_among(")") && !token_.is_sign_among("(")) return;
      if (next_.is_sign_among("(") && token_.kind != Token::name) return;
      advance();
    }
    if (next_.kind != Token::name || !next_.text.starts_with("split")) return;
    add_words_of(string, item);
  }

  void add_words_of(const SourceToken& string, Item& item) {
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

  DataTree tree_;
  SourceLexer lexer_;
  SourceToken before_;
  SourceToken token_;
  SourceToken next_;
};

}  // namespace

DataTree parse_source(std::string_view source, const std::string& name) {
  return SourceParser(source, name).parse();
}

}  // namespace sutomgrep
