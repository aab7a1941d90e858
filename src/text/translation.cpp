#include "text/translation.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "sutomgrep/messages.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

std::atomic<const Translation*> in_force = nullptr;

void append_unquoted(std::string_view line, std::string& text) {
  line = line.substr(line.find('"') + 1);
  for (std::size_t at = 0; at < line.size() && line[at] != '"'; ++at) {
    const bool is_escape = line[at] == '\\' && at + 1 < line.size();
    const char c = line[is_escape ? ++at : at];
    text += is_escape && c == 'n' ? '\n' : is_escape && c == 't' ? '\t' : c;
  }
}

}  // namespace

Catalogue read_po(std::string_view text) {
  struct Unit {
    std::string english;
    std::vector<std::string> forms;
    bool is_fuzzy = false;
  };
  std::vector<Unit> units;
  std::string unused;
  std::string* continued = &unused;
  bool next_is_fuzzy = false;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.starts_with("#,")) next_is_fuzzy = line.find("fuzzy") != line.npos;
    if (line.starts_with('#') || line.find('"') == line.npos) continue;
    if (line.starts_with("msgid ")) {
      units.push_back({"", {}, std::exchange(next_is_fuzzy, false)});
      continued = &units.back().english;
    } else if (line.starts_with("msgstr") && !units.empty()) {
      continued = &units.back().forms.emplace_back();
    } else if (!line.starts_with('"')) {
      continued = &unused;
    }
    append_unquoted(line, *continued);
  }
  Catalogue catalogue;
  for (Unit& unit : units) {
    if (!unit.is_fuzzy && !unit.english.empty()) catalogue[unit.english] = std::move(unit.forms);
  }
  return catalogue;
}

std::string_view Translation::find(std::string_view english, std::size_t count) const {
  static std::mutex mutex;
  static std::map<std::string_view, Catalogue> catalogues;
  const std::lock_guard lock(mutex);
  const auto [known, is_new] = catalogues.try_emplace(code);
  if (is_new) known->second = read_po(po_text);
  const auto entry = known->second.find(english);
  if (entry == known->second.end() || entry->second.empty()) return {};
  return entry->second[std::min(plural_form(count), entry->second.size() - 1)];
}

const Translation* translation_in_force() { return in_force; }

InEnglish::InEnglish() : before_(in_force.exchange(nullptr)) {}
InEnglish::~InEnglish() { in_force = before_; }

std::vector<std::string> message_languages() {
  std::vector<std::string> codes{"en"};
  for (const Translation& translation : translations()) codes.emplace_back(translation.code);
  return codes;
}

void set_message_language(std::string_view code) {
  const auto known = std::ranges::find(translations(), code, &Translation::code);
  if (known == translations().end() && code != "en") {
    fail(ErrorCode::bad_options, "unknown language {text}: choose {choices}", quote(code),
         either(message_languages()));
  }
  in_force = known == translations().end() ? nullptr : &*known;
}

std::string_view message_language() {
  const Translation* translation = in_force;
  return translation != nullptr ? translation->code : "en";
}

}  // namespace sutomgrep
