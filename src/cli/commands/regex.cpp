#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/commands/setup.hpp"
#include "cli/options/values.hpp"
#include "cli/screen/regex_report.hpp"
#include "sutomgrep/matcher.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/translation.hpp"

namespace sutomgrep::cli {
namespace {

void print_parts(const Request& request, Output& out) {
  if (request.switches.url || request.flavor || request.switches.explain) {
    fail(ErrorCode::usage,
         "--parts is not one regex, so it goes with none of --url, --flavor and --explain");
  }
  const Matcher matcher(request.clues);
  if (request.switches.json) {
    out.json({{"pattern", matcher.pattern()}, {"count_checks", matcher.count_checks()}});
    return;
  }
  out.line("{}", matcher.pattern());
  for (const std::string& check : matcher.count_checks()) out.line("{}", check);
}

Regex write_and_note(const Clues& clues, const RegexOptions& options) {
  Regex regex = write_regex(clues, options);
  for (const std::string& note : regex.notes) tell(note);
  return regex;
}

std::string link_to(const Regex& regex, const Request& request, RegexOptions options) {
  options.list_options.on_note = nullptr;  // The list's notes have been told.
  std::string url = regex101_url(request.switches.explain ? explained(regex) : regex.text,
                                 regex_samples(request.clues, options));
  constexpr std::size_t usual_url_limit = 8 << 10;
  if (url.size() > usual_url_limit) {
    tell(say("many servers refuse a link this long; --flavor short or --ascii makes it shorter"));
  }
  return url;
}

void print_json(const Request& request, Output& out) {
  const Switches& wants = request.switches;
  const Flavor flavor = request.flavor.value_or(wants.explain ? Flavor::short_form : Flavor::plain);
  RegexOptions options = regex_options(request, flavor);
  const Regex regex = write_and_note(request.clues, options);
  Json object{{"regex", regex.text}, {"flavor", name_of(flavor)}, {"flags", "i"}};
  if (wants.explain) {
    object["explained"] = explained(regex);
    for (const RegexPart& part : regex.parts) {
      object["parts"].push_back({{"regex", part.text}, {"fact", part.fact}});
    }
  }
  if (wants.url && (request.flavor || wants.explain)) {
    object["url"] = link_to(regex, request, options);
  } else if (wants.url) {
    options.flavor = Flavor::short_form;
    options.list_options.on_note = nullptr;
    object["url"] = link_to(write_regex(request.clues, options), request, options);
  }
  out.json(object);
}

void print_text(const Request& request, Output& out) {
  const Switches& wants = request.switches;
  const bool is_for_a_person = wants.explain || wants.url || out.is_terminal();
  const RegexOptions options = regex_options(
      request, request.flavor.value_or(is_for_a_person ? Flavor::short_form : Flavor::plain));
  Regex regex = write_and_note(request.clues, options);
  // What goes down a pipe is the same in every locale, unlike the notes.
  if (wants.explain && !out.is_terminal() && !request.names_language &&
      translation_in_force() != nullptr) {
    const InEnglish english;
    RegexOptions quiet = options;
    quiet.list_options.on_note = nullptr;
    regex = write_regex(request.clues, quiet);
  }
  if (wants.url) {
    out.line("{}", link_to(regex, request, options));
  } else if (wants.explain) {
    out.write(explained(regex));
  } else if (out.is_terminal() && !request.flavor) {
    out.write(regex_lesson(regex, options));
    out.write(
        paragraph(say("--flavor plain gives the portable form, for any list and any engine, which "
                      "is also what a pipe gets. --flavor pipe gives plain greps.")));
  } else {
    out.line("{}", regex.text);
  }
}

}  // namespace

int run_regex(const Request& request, Output& out) {
  const Switches& wants = request.switches;
  request.refuse_operands();
  note_if_wordle(request);
  if (wants.url && request.flavor == Flavor::pipe) {
    fail(ErrorCode::usage,
         "regex101 runs one regex, not a pipeline: leave out --url or --flavor pipe");
  }
  (wants.parts ? print_parts : wants.json ? print_json : print_text)(request, out);
  return found;
}

}  // namespace sutomgrep::cli
