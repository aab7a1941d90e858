#include "list/entries.hpp"

#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// Every byte is copied anyway, so mapping would gain little for its risk.
ListSource unmapped(ListSource source) {
  source.may_map = false;
  return source;
}

Message too_large_to_load(const std::string& name) {
  return stating("{list} is too large to load: the limits are {words} and {mib} MiB",
                 fact<"list">(name), fact<"words">(counted(max_list_words, Noun::word)),
                 fact<"mib">(max_list_bytes >> 20));
}

}  // namespace

EntryReader::EntryReader(const ListSource& source, const ListOptions& options)
    : list_(unmapped(source), options), parser_(list_.layout()), no_names_(options.no_names) {
  list_.refuse_beyond(max_list_bytes, too_large_to_load(name()));
  if (!options.ignore_weights) weights_ = WeightColumn::find(list_, options.weight_column);
}

bool EntryReader::next() {
  while (true) {
    while (lines_.empty()) {
      chunk_ = list_.next();
      if (!chunk_) return false;
      if (!chunk_->is_preamble) lines_ = chunk_->text;
    }
    if (parser_.parse(list_.line_ends().take(lines_))) {
      if (no_names_ && is_name(parser_.spelling())) continue;
      if (++words_ > max_list_words) {
        throw_error(ErrorCode::list_too_large, too_large_to_load(name()));
      }
      return true;
    }
    if (!text().empty() && !text().starts_with('#')) return true;
  }
}

std::string_view EntryReader::text() const {
  return word().empty() ? trim(parser_.shown()) : parser_.spelling();
}

}  // namespace sutomgrep
