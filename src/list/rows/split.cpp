#include "list/rows/split.hpp"

#include <nlohmann/json.hpp>

#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// Nothing longer is a word, so this much of it is enough to keep.
constexpr std::size_t longest_token = 1024;

bool is_one_of(std::string_view set, char c) { return set.find(c) != std::string_view::npos; }

/// The no-break and typographic spaces, the line separators, and East Asian commas.
bool is_unicode_separator(char32_t c) {
  return (c >= 0x2000 && c <= 0x200B) ||
         std::u32string_view(U"\u00A0\u2028\u2029\u202F\u205F\u3000\u3001\uFF0C").find(c) !=
             std::u32string_view::npos;
}

void add_word(std::string_view token, std::string& words) {
  while (!token.empty() && is_one_of(".:!?", token.back())) token.remove_suffix(1);
  if (!token.empty()) (words += token) += word_separator;
}

class WordCutter {
 public:
  void take(char c, std::string& words) {
    if (c == '\n' || c == '\r') {
      finish(words);
      words += c;
    } else if (in_comment_ || (!in_quotes_ && opens_comment(c))) {
      in_comment_ = true;
      token_.clear();
    } else if (c == '"' && (in_quotes_ || token_.empty())) {
      end_token(words);
      in_quotes_ = !in_quotes_;
    } else if (!in_quotes_ && is_one_of(" \t,;|[]()\"", c)) {
      end_token(words);
    } else if (token_.size() < longest_token) {
      token_ += c;
      if (token_.size() == longest_token) cut_at_unicode_spaces(words);
    }
  }

  void finish(std::string& words) {
    end_token(words);
    in_quotes_ = in_comment_ = false;
  }

 private:
  [[nodiscard]] bool opens_comment(char c) const {
    return c == '#' ? token_.empty() : c == '/' && token_ == "/";
  }

  /// Such a space takes several bytes, or one that is also part of a letter, so it is found late.
  void cut_at_unicode_spaces(std::string& words) {
    if (in_quotes_ || is_ascii(token_)) return;
    std::size_t start = 0;
    for (std::string_view rest = token_; !rest.empty();) {
      const std::size_t end = token_.size() - rest.size();
      if (!is_unicode_separator(take_character(rest))) continue;
      add_word(std::string_view(token_).substr(start, end - start), words);
      start = token_.size() - rest.size();
    }
    token_.erase(0, start);
  }

  void end_token(std::string& words) {
    cut_at_unicode_spaces(words);
    add_word(token_, words);
    token_.clear();
  }

  std::string token_;
  bool in_quotes_ = false;
  bool in_comment_ = false;
};

/// nlohmann's parser cannot be paused, so this finds the strings and leaves it their escapes.
class JsonCutter {
 public:
  explicit JsonCutter(const std::string& name) : name_(printable(name)) {}

  void take(char c, std::string& words) {
    if (in_string_) return take_in_string(c, words);
    if (c == '\n' || c == '\r') {
      words += c;
    } else if (c == '"' && depth_ > 0) {
      in_string_ = true;
    } else if (c == '[') {
      ++depth_;
    } else if (c == ']' && depth_ > 0) {
      --depth_;
    } else if (!is_one_of(" \t,", c)) {
      fail(ErrorCode::bad_list,
           "{list} is not a JSON array of strings (it holds {text}): pick out the words first, as "
           "with jq",
           fact<"list">(name_), fact<"text">(quote({&c, 1})));
    }
  }

  void finish(std::string& /*words*/) const {
    if (depth_ > 0) {
      fail(ErrorCode::bad_list, "{list} ends before its list does: the file is cut short",
           fact<"list">(name_));
    }
  }

 private:
  void take_in_string(char c, std::string& words) {
    if (c != '"' || escaped_) {
      escaped_ = c == '\\' && !escaped_;
      if (token_.size() < longest_token) token_ += c;
      return;
    }
    if (token_.size() < longest_token && token_.find('\\') != std::string::npos) unescape();
    (words += printable(token_)) += word_separator;
    token_.clear();
    in_string_ = false;
  }

  void unescape() {
    const auto value = nlohmann::json::parse('"' + printable(token_) + '"', nullptr, false);
    if (!value.is_string()) {
      fail(ErrorCode::bad_list, "{list} has a bad JSON escape in {text}", fact<"list">(name_),
           fact<"text">(quote(token_)));
    }
    token_ = value.get<std::string>();
  }

  std::string name_;
  std::string token_;
  std::size_t depth_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
};

template <typename Cutter>
std::unique_ptr<ByteStream> cut(const std::shared_ptr<ByteStream>& text, Cutter cutter) {
  auto refill = [text, cutter = std::move(cutter)](std::string& words) mutable {
    const std::size_t before = words.size();
    while (words.size() == before) {
      if (text->pending().empty() && !text->fill()) {
        cutter.finish(words);
        break;
      }
      const std::string_view some = text->pending().substr(0, step_bytes);
      for (const char c : some) cutter.take(c, words);
      text->consume(some.size());
    }
    return words.size() > before;
  };
  return std::make_unique<ByteStream>(std::move(refill));
}

}  // namespace

bool is_array_of_strings(std::string_view head) {
  if (!trim(head).starts_with('[')) return false;
  bool in_string = false;
  for (std::size_t at = 0; at < head.size(); ++at) {
    if (head[at] == '"') {
      in_string = !in_string;
    } else if (in_string ? head[at] == '\\' : !is_one_of("[], \t\r\n", head[at])) {
      if (!in_string) return false;
      ++at;
    }
  }
  return true;
}

std::unique_ptr<ByteStream> split_words(std::unique_ptr<ByteStream> text) {
  return cut(std::move(text), WordCutter());
}

std::unique_ptr<ByteStream> split_json(std::unique_ptr<ByteStream> text, const std::string& name) {
  return cut(std::move(text), JsonCutter(name));
}

}  // namespace sutomgrep
