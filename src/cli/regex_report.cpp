#include "cli/regex_report.hpp"

#include "base/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {

Flavor flavor_named(std::string_view name) {
  if (name == "plain") return Flavor::plain;
  if (name == "pcre") return Flavor::pcre;
  if (name == "short") return Flavor::short_form;
  if (name == "pipe") return Flavor::pipe;
  fail("unknown flavour {}: choose plain, pcre, short or pipe", quote(name));
}

RegexOptions regex_options(const Request& request, Flavor flavor) {
  return {.flavor = flavor,
          .ascii = request.typed.ascii,
          .list = request.answer_list(),
          .list_options = request.list_options};
}

std::string regex_lesson(const Regex& regex, const RegexOptions& options) {
  const auto* language = std::get_if<Language>(&options.list->from);
  const std::string list = language == nullptr             ? printable(options.list->name)
                           : *language == Language::french ? "the built-in French list"
                                                           : "the built-in English list";
  return fmt::format(
      "{}\n\n{}\n{}", regex.text, explained(regex),
      wrapped(fmt::format("With case ignored, as by grep -iP, it is exact on {}{}.",
                          options.ascii ? "the words with no accent in " : "", list)));
}

}  // namespace sutomgrep::cli
