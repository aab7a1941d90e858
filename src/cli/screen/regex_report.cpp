#include "cli/screen/regex_report.hpp"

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
  const std::string list = language == nullptr             ? printable(options.list->name)
                           : *language == Language::french ? "the built-in French list"
                                                           : "the built-in English list";
  return fmt::format(
      "{}\n\n{}\n{}", regex.text, explained(regex),
      wrapped(fmt::format("With case ignored, as by grep -iP, it is exact on {}{}.",
                          options.ascii ? "the words with no accent in " : "", list)));
}

}  // namespace sutomgrep::cli
