#include "list/code/lexer.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "list/rows/cells.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

bool is_in_names(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return byte >= 0x80 || is_ascii_letter(c) || is_digit(c) || c == '_' || c == '$';
}

bool opens_string(std::string_view text) {
  return !text.empty() && (text[0] == '"' || text[0] == '\'' || text[0] == '`');
}

std::size_t number_size(std::string_view text) {
  std::size_t size = text.starts_with('-') ? 1 : 0;
  const std::size_t first_digit = size + (text.substr(size).starts_with('.') ? 1 : 0);
  if (first_digit >= text.size() || !is_digit(text[first_digit])) return 0;
  const auto goes_on = [&](char c) {
    return is_in_names(c) || c == '.' || ((c == '-' || c == '+') && (text[size - 1] | 0x20) == 'e');
  };
  while (size < text.size() && goes_on(text[size])) ++size;
  return size;
}

}  // namespace

void CodeLexer::skip(std::size_t bytes) {
  for (bytes = std::min(bytes, rest_.size()); bytes > 0; --bytes, rest_.remove_prefix(1)) {
    if (rest_[0] == '\n' || (rest_[0] == '\r' && !rest_.starts_with("\r\n"))) ++line_;
  }
}

void CodeLexer::skip_blanks() {
  while (!rest_.empty()) {
    // Code that was copied from a chat may still have its Markdown fences.
    if (rest_[0] == '#' || rest_.starts_with("//") || rest_.starts_with("-- ") ||
        rest_.starts_with("```")) {
      skip(rest_.find_first_of("\r\n"));
    } else if (rest_.starts_with("/*")) {
      skip(std::min(rest_.find("*/", 2), rest_.size()) + 2);
    } else if (rest_.starts_with("\u00A0") || rest_.starts_with("\uFEFF")) {
      take_character(rest_);
    } else if (static_cast<unsigned char>(rest_[0]) <= ' ' || rest_[0] == '\\') {
      skip(1);
    } else {
      return;
    }
  }
}

CodeToken CodeLexer::next() {
  using enum CodeToken::Kind;
  skip_blanks();
  token_start_ = source_.size() - rest_.size();
  const char before = token_start_ == 0 ? '\n' : source_[token_start_ - 1];
  CodeToken token{end, "", line_, before == '\n' || before == '\r'};
  if (rest_.empty()) return token;
  // Some strings are marked with a letter, as in u"séance".
  if (std::string_view("rbufL@").find(rest_[0]) != std::string_view::npos &&
      opens_string(rest_.substr(1))) {
    skip(1);
  }
  // In &'static str, the apostrophe opens nothing.
  const bool is_lifetime = rest_.starts_with('\'') && (before == '&' || before == '<');
  if (opens_string(rest_) && !is_lifetime) {
    token.kind = text;
    token.text = take_string();
    return token;
  }

  std::size_t size = number_size(rest_);
  token.kind = size > 0 ? number : is_in_names(rest_[0]) ? name : sign;
  if (token.kind == name) {
    size = static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_in_names) - rest_.begin());
  }
  token.text = rest_.substr(0, std::max<std::size_t>(size, 1));
  // The parser then knows one way to write a key, and one to assign.
  constexpr std::pair<std::string_view, const char*> pairs[] = {
      {"=>", ":"}, {"<-", "="}, {":=", "="}, {"+=", "="}, {"::", "::"}};
  for (const auto& [pair, meaning] : pairs) {
    if (token.kind != sign || !rest_.starts_with(pair)) continue;
    token.text = meaning;
    size = pair.size();
  }
  skip(std::max<std::size_t>(size, 1));
  if (token.kind == number) std::erase(token.text, '_');
  return token;
}

std::string CodeLexer::take_string() {
  const bool is_triple = rest_.starts_with(R"(""")") || rest_.starts_with("'''");
  const std::string_view quote = rest_.substr(0, is_triple ? 3 : 1);
  const bool spans_lines = is_triple || quote == "`";
  skip(quote.size());
  std::string text;
  while (!rest_.empty() && !rest_.starts_with(quote)) {
    if (!spans_lines && (rest_[0] == '\n' || rest_[0] == '\r')) return text;
    if (rest_[0] == '\\' && rest_.size() > 1) {
      take_escape(text);
    } else {
      text += rest_[0];
      skip(1);
    }
  }
  skip(quote.size());
  return text;
}

void CodeLexer::take_escape(std::string& text) {
  const char letter = rest_[1];
  skip(rest_.substr(1).starts_with("\r\n") ? 3 : 2);
  if (letter == 'u' && rest_.starts_with('{')) {
    skip(1);
    append_utf8(take_hex(6), text);
    if (rest_.starts_with('}')) skip(1);
  } else if (letter == 'u' || letter == 'U' || letter == 'x') {
    append_utf8(take_hex(letter == 'x' ? 2 : letter == 'u' ? 4 : 8), text);
  } else if (letter == 'n' || letter == 'r' || letter == 't') {
    text += letter == 't' ? '\t' : '\n';
  } else if (letter != '\n' && letter != '\r') {
    // Any other escape stays, so that it spoils its word rather than changes it.
    if (is_in_names(letter)) text += '\\';
    text += letter;
  }
}

/// What is not a character, such as half of a pair of surrogates, is U+FFFD. No letter needs a
/// pair.
char32_t CodeLexer::take_hex(std::size_t digits) {
  std::uint32_t code = 0;
  const char* const start = rest_.data();
  const auto [end, error] =
      std::from_chars(start, start + std::min(digits, rest_.size()), code, 16);
  skip(static_cast<std::size_t>(end - start));
  const bool is_character =
      error == std::errc() && (code < 0xD800 || (code >= 0xE000 && code <= 0x10FFFF));
  return is_character ? code : U'\uFFFD';
}

}  // namespace sutomgrep
