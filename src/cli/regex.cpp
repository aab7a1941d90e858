#include <nlohmann/json.hpp>

#include "base/fail.hpp"
#include "cli/commands.hpp"
#include "cli/regex_report.hpp"
#include "sutomgrep/matcher.hpp"
#include "text/prose.hpp"

namespace sutomgrep::cli {
namespace {

void print_parts(const Request& request, Output& out) {
  if (request.typed.url || request.typed.flavor || request.typed.explain) {
    fail("--parts is not one regex, so it goes with none of --url, --flavor and --explain");
  }
  const Matcher matcher(request.clues);
  if (request.typed.json) {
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
  std::string url = regex101_url(request.typed.explain ? explained(regex) : regex.text,
                                 regex_samples(request.clues, options));
  constexpr std::size_t usual_url_limit = 8 << 10;
  if (url.size() > usual_url_limit) {
    tell("many servers refuse a link this long; --flavor short or --ascii makes it shorter");
  }
  return url;
}

void print_json(const Request& request, Output& out) {
  const Arguments& typed = request.typed;
  const std::string flavor = typed.flavor.value_or(typed.explain ? "short" : "plain");
  RegexOptions options = regex_options(request, flavor_named(flavor));
  const Regex regex = write_and_note(request.clues, options);
  Json object{{"regex", regex.text}, {"flavor", flavor}, {"flags", "i"}};
  if (typed.explain) {
    object["explained"] = explained(regex);
    for (const RegexPart& part : regex.parts) {
      object["parts"].push_back({{"regex", part.text}, {"fact", part.fact}});
    }
  }
  if (typed.url && (typed.flavor || typed.explain)) {
    object["url"] = link_to(regex, request, options);
  } else if (typed.url) {
    options.flavor = Flavor::short_form;
    options.list_options.on_note = nullptr;
    object["url"] = link_to(write_regex(request.clues, options), request, options);
  }
  out.json(object);
}

void print_text(const Request& request, Output& out) {
  const Arguments& typed = request.typed;
  const bool is_for_a_person = typed.explain || typed.url || out.is_terminal();
  const RegexOptions options = regex_options(
      request, flavor_named(typed.flavor.value_or(is_for_a_person ? "short" : "plain")));
  const Regex regex = write_and_note(request.clues, options);
  if (typed.url) {
    out.line("{}", link_to(regex, request, options));
  } else if (typed.explain) {
    out.write(explained(regex));
  } else if (out.is_terminal() && !typed.flavor) {
    out.write(regex_lesson(regex, options));
    out.write(
        wrapped("--flavor plain gives the portable form, for any list and any engine, which "
                "is also what a pipe gets. --flavor pipe gives plain greps."));
  } else {
    out.line("{}", regex.text);
  }
}

}  // namespace

int run_regex(const Request& request, Output& out) {
  const Arguments& typed = request.typed;
  request.refuse_operands();
  if (typed.url && typed.flavor == "pipe") {
    fail("regex101 runs one regex, not a pipeline: leave out --url or --flavor pipe");
  }
  (typed.parts ? print_parts : typed.json ? print_json : print_text)(request, out);
  return found;
}

}  // namespace sutomgrep::cli
