#include "text/message.hpp"

#include "text/translation.hpp"

#include <algorithm>

namespace sutomgrep {
namespace {

/// Calls `take(text, name)` for each stretch of a wording, and the placeholder that follows it.
/// The last stretch has no name.
template <typename Take>
void walk_wording(std::string_view wording, const Take& take) {
  while (true) {
    const std::string_view placeholder = first_placeholder(wording);
    const auto start = static_cast<std::size_t>(placeholder.data() - wording.data());
    if (placeholder.empty()) return take(wording, std::string_view());
    take(wording.substr(0, start), placeholder.substr(1, placeholder.size() - 2));
    wording.remove_prefix(start + placeholder.size());
  }
}

/// French writes "d'ASTERIE" and "qu'ORANGE", though not before the name of a letter.
void elide_before(std::string_view value, std::string& words) {
  const auto is_letter = [](char c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); };
  if (value.size() > 1 && value.find_first_of("AEIOU") == 0 && is_letter(value[1]) &&
      (words.ends_with(" de ") || words.ends_with(" que "))) {
    words.replace(words.size() - 2, 2, "'");
  }
}

}  // namespace

std::vector<std::string_view> placeholders_in(std::string_view wording) {
  std::vector<std::string_view> names;
  for_each_placeholder(wording, [&](std::string_view name) { names.push_back(name); });
  return names;
}

Message Message::worded(std::string_view singular, std::string_view plural, std::size_t count,
                        std::vector<Message> values) {
  Message message;
  message.singular_ = singular;
  message.plural_ = plural;
  message.count_ = count;
  message.parts_ = std::move(values);
  return message;
}

Message Message::stated(std::string_view sentence, std::vector<std::string_view> names,
                        std::vector<Message> values) {
  Message message = worded(sentence, {}, 1, std::move(values));
  message.fact_names_ = std::move(names);
  return message;
}

Message Message::joined(std::vector<Message> parts, std::string_view separator) {
  Message message;
  for (Message& part : parts) {
    if (!message.parts_.empty()) message.parts_.emplace_back(separator);
    message.parts_.push_back(std::move(part));
  }
  return message;
}

Message Message::standing_for(std::string value) && {
  value_ = std::move(value);
  return std::move(*this);
}

std::string Message::text() const { return text_in(translation_in_force()); }

std::string Message::text_in(const Translation* translation) const {
  if (singular_.empty() && parts_.empty()) return value_;
  std::string words;
  if (singular_.empty()) {
    for (const Message& part : parts_) words += part.text_in(translation);
    return words;
  }
  const std::vector<std::string_view> names =
      fact_names_.empty() ? placeholders_in(singular_) : fact_names_;
  std::string_view chosen = translation != nullptr ? translation->find(singular_, count_) : "";
  if (chosen.empty()) chosen = count_ == 1 ? singular_ : plural_;
  walk_wording(chosen, [&](std::string_view text, std::string_view name) {
    words += text;
    const auto known = std::ranges::find(names, name);
    if (known == names.end()) return;
    const std::string value = parts_[known - names.begin()].text_in(translation);
    if (translation != nullptr && translation->code == "fr") elide_before(value, words);
    words += value;
  });
  return words;
}

std::vector<Fact> Message::facts() const {
  std::vector<Fact> facts;
  for (const std::string_view name : fact_names_) {
    const Message& part = parts_[facts.size()];
    facts.push_back({std::string(name), part.value_.empty() ? part.text_in(nullptr) : part.value_});
  }
  return facts;
}

}  // namespace sutomgrep
