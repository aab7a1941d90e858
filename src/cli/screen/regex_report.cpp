#include "cli/screen/regex_report.hpp"

#include "cli/screen/console.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {

RegexOptions regex_options(const Request& request, Flavor flavor) {
  return {.flavor = flavor,
          .ascii = request.switches.ascii,
          .list = request.answer_list(),
          .list_options = request.list_options};
}

std::string regex_lesson(const Regex& regex, const RegexOptions& options) {
  const auto* language = std::get_if<Language>(&options.list->from);
  Message list = language == nullptr             ? printable(options.list->name)
                 : *language == Language::french ? phrase("the built-in French list")
                                                 : phrase("the built-in English list");
  if (options.ascii) list = phrase("the words with no accent in {list}", list);
  return fmt::format(
      "{}\n\n{}\n{}", regex.text, explained(regex, screen_width()),
      paragraph(regex.ignores_case
                    ? say("With case ignored, as by grep -iP, it is exact on {list}.", list)
                    : say("With grep -P, it is exact on {list}.", list)));
}

}  // namespace sutomgrep::cli
