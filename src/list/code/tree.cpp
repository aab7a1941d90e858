#include "list/code/tree.hpp"

#include <utility>

#include "text/fail.hpp"
#include "text/prose.hpp"

namespace sutomgrep {

CodeTree::CodeTree(std::string name, Kind root) : name_(std::move(name)) { open(root, "", 1); }

void CodeTree::add(Kind kind, std::string_view key, std::string_view text, std::uint32_t line) {
  if (values_.size() == max_code_values) {
    fail(ErrorCode::data_too_large,
         "{list} has over {count} values, the limit for JSON and source code", fact<"list">(name_),
         fact<"count">(grouped(max_code_values)));
  }
  // Even with loose accents, no word or number comes near this length.
  key = key.substr(0, UINT8_MAX);
  text = text.substr(0, UINT8_MAX);
  values_.push_back({static_cast<std::uint32_t>(texts_.size()), line,
                     static_cast<Id>(values_.size() + 1), static_cast<std::uint8_t>(key.size()),
                     static_cast<std::uint8_t>(text.size()), kind, !key.empty()});
  (texts_ += key) += text;
}

void CodeTree::open(Kind kind, std::string_view key, std::uint32_t line, bool is_variable) {
  if (open_.size() > max_code_depth) {
    fail(ErrorCode::data_too_large,
         "{list} is nested over {depth} deep, the limit for JSON and source code",
         fact<"list">(name_), fact<"depth">(max_code_depth));
  }
  open_.push_back(static_cast<Id>(values_.size()));
  add(kind, key, "", line);
  values_.back().end = 0;
  if (is_variable) values_.back().has_key = false;
}

void CodeTree::close() {
  values_[open_.back()].end = static_cast<Id>(values_.size());
  open_.pop_back();
}

std::string_view CodeTree::key(Id id) const {
  return std::string_view(texts_).substr(values_[id].start, values_[id].key_size);
}

std::string_view CodeTree::text(Id id) const {
  return std::string_view(texts_).substr(values_[id].start + values_[id].key_size,
                                         values_[id].text_size);
}

std::vector<CodeTree::Id> CodeTree::items(Id container) const {
  const auto end_of = [&](Id id) {
    return values_[id].end != 0 ? values_[id].end : static_cast<Id>(values_.size());
  };
  std::vector<Id> items;
  for (Id item = container + 1; item < end_of(container); item = end_of(item)) {
    items.push_back(item);
  }
  return items;
}

bool CodeTree::is_cut_short(Id container) const {
  return container != 0 && values_[container].end == 0;
}

}  // namespace sutomgrep
