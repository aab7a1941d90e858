#include "text/translation.hpp"

#include <algorithm>
#include <atomic>

#include "sutomgrep/messages.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

std::atomic<const Translation*> in_force = nullptr;

}  // namespace

std::string_view Translation::find(std::string_view english, std::size_t count) const {
  // A wording that agrees with no number has only a first form.
  const std::size_t wanted = plural_form(count);
  std::string_view found;
  for (const Form& form : forms) {
    if (form.english == english && form.number <= wanted) found = form.text;
  }
  return found;
}

const Translation* translation_named(std::string_view code) {
  const auto known = std::ranges::find(translations(), code, &Translation::code);
  if (known == translations().end() && code != "en") {
    fail(ErrorCode::bad_options, "unknown language {text}: choose {choices}",
         fact<"text">(quote(code)), fact<"choices">(either(message_languages())));
  }
  return known == translations().end() ? nullptr : &*known;
}

const Translation* translation_in_force() { return in_force; }

std::vector<std::string> message_languages() {
  std::vector<std::string> codes{"en"};
  for (const Translation& translation : translations()) codes.emplace_back(translation.code);
  return codes;
}

void set_message_language(std::string_view code) { in_force = translation_named(code); }

std::string_view message_language() {
  const Translation* translation = in_force;
  return translation != nullptr ? translation->code : "en";
}

}  // namespace sutomgrep
