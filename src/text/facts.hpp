// The facts of an error or a note, which programs read by name.
//
// Each is named where it is given, as in fact<"guess">(word). The sentence then refers to any of
// them, in any order, so a new wording changes no fact. The compiler refuses a placeholder that
// names none.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

#include "text/message.hpp"

namespace sutomgrep {

/// A literal, in a form that a template can take.
template <std::size_t size>
struct FactName {
  consteval FactName(const char (&literal)[size]) { std::copy_n(literal, size, letters); }
  [[nodiscard]] constexpr std::string_view view() const { return {letters, size - 1}; }

  char letters[size]{};
};

template <FactName name>
struct Named {
  Message value;
};

template <FactName name>
Named<name> fact(Message value) {
  return {std::move(value)};
}

/// A literal whose placeholders are all among these names.
template <FactName... names>
struct SentenceOn {
  consteval SentenceOn(const char* literal) : SentenceOn(std::string_view(literal)) {}
  /// For a sentence that stands in a table.
  consteval SentenceOn(Wording<sizeof...(names)> marked) : SentenceOn(marked.text) {}
  consteval explicit SentenceOn(std::string_view words) : text(words) {
    for_each_placeholder(text, []([[maybe_unused]] std::string_view name) {
      if (!((name == names.view()) || ...)) throw "a placeholder must name a fact";
    });
  }

  std::string_view text;
};

/// The same, as a parameter that takes its names from the facts that follow it.
template <FactName... names>
using Sentence = std::type_identity_t<SentenceOn<names...>>;

template <FactName... names>
Message stating(Sentence<names...> sentence, Named<names>... facts) {
  return Message::stated(sentence.text, {names.view()...}, {std::move(facts.value)...});
}

}  // namespace sutomgrep
