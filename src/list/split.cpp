#include "list/split.hpp"

#include <nlohmann/json.hpp>

#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// Nothing longer is a word, so this much of it is enough to keep.
constexpr std::size_t longest_token = 1024;

bool is_one_of(std::string_view set, char c) { return set.find(c) != std::string_view::npos; }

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

  void end_token(std::string& words) {
    while (!token_.empty() && is_one_of(".:!?", token_.back())) token_.pop_back();
    if (!token_.empty()) (words += token_) += word_separator;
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
           name_, quote({&c, 1}));
    }
  }

  void finish(std::string& /*words*/) const {
    if (depth_ > 0) {
      fail(ErrorCode::bad_list, "{list} ends before its JSON array does: the file is cut short",
           name_);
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
      fail(ErrorCode::bad_list, "{list} has a bad JSON escape in {text}", name_, quote(token_));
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
    constexpr std::size_t step = 64 << 10;
    const std::size_t before = words.size();
    while (words.size() == before) {
      if (text->pending().empty() && !text->fill()) {
        cutter.finish(words);
        break;
      }
      const std::string_view some = text->pending().substr(0, step);
      for (const char c : some) cutter.take(c, words);
      text->consume(some.size());
    }
    return words.size() > before;
  };
  return std::make_unique<ByteStream>(std::move(refill), text->fd());
}

}  // namespace

bool starts_json_array(std::string_view head) {
  head = trim(head);
  if (!head.starts_with('[')) return false;
  const std::size_t first = head.find_first_not_of("[ \t\r\n");
  return first != std::string_view::npos && is_one_of("\"{", head[first]);
}

std::unique_ptr<ByteStream> split_words(std::unique_ptr<ByteStream> text) {
  return cut(std::move(text), WordCutter());
}

std::unique_ptr<ByteStream> split_json(std::unique_ptr<ByteStream> text, const std::string& name) {
  return cut(std::move(text), JsonCutter(name));
}

}  // namespace sutomgrep
