#include "list/data_json.hpp"

#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

namespace sutomgrep {
namespace {

/// The parser tells no position, so the iterator that feeds it keeps one where it can be seen.
struct WatchedByte {
  // NOLINTBEGIN(readability-identifier-naming): the standard fixes these names.
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;
  // NOLINTEND(readability-identifier-naming)

  const char& operator*() const { return **at; }
  WatchedByte& operator++() {
    ++*at;
    return *this;
  }
  bool operator==(const WatchedByte& other) const { return *at == *other.at; }

  const char** at;
};

/// Takes the parser's events.
class TreeBuilder {
 public:
  using Kind = DataTree::Kind;

  TreeBuilder(DataTree& tree, const char* const& position)
      : tree_(tree), position_(position), counted_(position) {}

  bool null() { return add(Kind::constant, ""); }
  bool boolean(bool value) { return add(Kind::constant, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return add(Kind::number, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return add(Kind::number, std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& text) { return add(Kind::number, text); }
  bool string(std::string& text) { return add(Kind::text, text); }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(); }
  bool start_array(std::size_t /*size*/) { return open(); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(std::string& name) {
    key_ = std::move(name);
    return true;
  }
  static bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                          const std::exception& /*error*/) {
    return false;
  }

 private:
  /// The parser may have read one byte past a value, and that may be the end of its line.
  std::uint32_t line() {
    for (; counted_ + 1 < position_; ++counted_) {
      if (counted_[0] == '\n' || (counted_[0] == '\r' && counted_[1] != '\n')) ++line_;
    }
    return line_;
  }

  bool add(Kind kind, std::string_view text) {
    tree_.add(kind, std::exchange(key_, ""), text, line());
    return true;
  }
  bool open() {
    tree_.open(Kind::container, std::exchange(key_, ""), line());
    return true;
  }
  bool close() {
    tree_.close();
    return true;
  }

  DataTree& tree_;
  const char* const& position_;
  const char* counted_;
  std::uint32_t line_ = 1;
  std::string key_;
};

}  // namespace

std::optional<DataTree> parse_json(std::string_view text, const std::string& name) {
  DataTree tree(name, DataTree::Kind::container);
  const char* position = text.data();
  const char* end = text.data() + text.find_last_not_of(" \t\r\n") + 1;
  TreeBuilder builder(tree, position);
  while (position != end) {
    if (!nlohmann::json::sax_parse(WatchedByte{&position}, WatchedByte{&end}, &builder,
                                   nlohmann::json::input_format_t::json, false)) {
      return std::nullopt;
    }
  }
  return tree;
}

}  // namespace sutomgrep
