// Something to tell a person, kept as a wording and its values until someone reads it.
//
// A wording names its values between braces, as in "{guess} is not in the list". The values follow
// it in the order of those names, and the compiler checks that there is one for each. Where a
// program may read them too, they are facts: see facts.hpp.
//
// The English wording is also the key of its translations: see translation.hpp.
#pragma once

#include <fmt/format.h>

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sutomgrep/error.hpp"

namespace sutomgrep {

/// The first placeholder of a wording, with its braces. It is empty, and at the end, if there is
/// none. Braces around anything but a name are only text.
constexpr std::string_view first_placeholder(std::string_view wording) {
  for (std::size_t open = 0; open < wording.size(); ++open) {
    if (wording[open] != '{') continue;
    std::size_t end = open + 1;
    while (end < wording.size() &&
           (wording[end] == '_' || (wording[end] >= 'a' && wording[end] <= 'z'))) {
      ++end;
    }
    if (end > open + 1 && end < wording.size() && wording[end] == '}') {
      return wording.substr(open, end + 1 - open);
    }
  }
  return wording.substr(wording.size());
}

template <typename Take>
constexpr void for_each_placeholder(std::string_view wording, const Take& take_name) {
  for (std::string_view found; !(found = first_placeholder(wording)).empty();) {
    take_name(found.substr(1, found.size() - 2));
    wording.remove_prefix(static_cast<std::size_t>(found.data() - wording.data()) + found.size());
  }
}

/// The names between braces, in order.
std::vector<std::string_view> placeholders_in(std::string_view wording);

/// A literal that has this many placeholders.
template <std::size_t count>
struct Wording {
  consteval Wording(const char* literal) : text(literal) {
    std::size_t found = 0;
    for_each_placeholder(text, [&](std::string_view /*name*/) { ++found; });
    if (found != count) throw "a wording takes one value for each placeholder";
  }

  std::string_view text;
};

// These mark a literal in a table, so that it is found and translated.
consteval Wording<0> wording(const char* literal) { return literal; }
consteval Wording<1> wording_with_fact(const char* literal) { return literal; }

struct Translation;

// The public Error holds one, and a program may well have a Message of its own.
namespace detail {

class Message {
 public:
  // A value that is the same in every language.
  Message() = default;
  Message(std::string value) : value_(std::move(value)) {}
  Message(std::string_view value) : value_(value) {}
  Message(const char* value) : value_(value) {}
  Message(char letter) : value_(1, letter) {}
  Message(std::integral auto number) : value_(std::to_string(number)) {}

  /// A wording with its values. It is the first form for a count of one, and else the second.
  static Message worded(std::string_view singular, std::string_view plural, std::size_t count,
                        std::vector<Message> values);

  /// A sentence on facts, which are these values under these names.
  static Message stated(std::string_view sentence, std::vector<std::string_view> names,
                        std::vector<Message> values);

  /// The parts one after the other, with the separator between them.
  static Message joined(std::vector<Message> parts, std::string_view separator = "");

  /// The same words, but as a fact it is this value: "6" for "6 letters".
  [[nodiscard]] Message standing_for(std::string value) &&;

  /// In the language in force.
  [[nodiscard]] std::string text() const;
  /// In English, for null.
  [[nodiscard]] std::string text_in(const Translation* translation) const;
  [[nodiscard]] std::vector<Fact> facts() const;

 private:
  std::string value_;
  std::string_view singular_;
  std::string_view plural_;
  std::size_t count_ = 1;
  std::vector<Message> parts_;
  std::vector<std::string_view> fact_names_;
};

}  // namespace detail

using detail::Message;

template <typename... Values>
Message phrase(Wording<sizeof...(Values)> words, const Values&... values) {
  return Message::worded(words.text, {}, 1, {Message(values)...});
}

/// A phrase that agrees with a number. Both forms name the same values, in the same order.
template <typename... Values>
Message plural(std::size_t count, Wording<sizeof...(Values)> one, Wording<sizeof...(Values)> others,
               const Values&... values) {
  return Message::worded(one.text, others.text, count, {Message(values)...});
}

/// A phrase, put into words at once.
template <typename... Values>
std::string say(Wording<sizeof...(Values)> words, const Values&... values) {
  return phrase(words, values...).text();
}

}  // namespace sutomgrep

template <>
struct fmt::formatter<sutomgrep::Message> : fmt::formatter<std::string_view> {
  auto format(const sutomgrep::Message& message, format_context& context) const {
    return formatter<std::string_view>::format(message.text(), context);
  }
};
