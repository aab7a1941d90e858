#include "cli/diagnosis.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/operands.hpp"
#include "compile/compile.hpp"
#include "sutomgrep/error.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

std::vector<std::string> first_words(const std::vector<Entry>& words, std::size_t most) {
  std::vector<std::string> names;
  for (const Entry& entry : std::span(words).first(std::min(most, words.size()))) {
    names.push_back(entry.word);
  }
  return names;
}

/// Unquoted, S????? is a glob, and comes to us as the name of any file that it matches.
std::string shell_warning(const Arguments& typed) {
  for (const auto* values : {&typed.pattern, &typed.misplaced, &typed.rack}) {
    for (const std::string& value : *values) {
      const bool is_file = exists(value);
      if (!is_file && (values == &typed.rack || !fold(value))) continue;
      return wrapped(
          fmt::format("{} {}: the shell may have put a file's name in place of a pattern "
                      "with ? in it. Quote the pattern, or use dots.",
                      quote(value), is_file ? "is also a file here" : "has no open place"));
    }
  }
  return "";
}

}  // namespace

std::string sample_of(const std::vector<Entry>& words) {
  std::vector<std::string> names = first_words(words, words.size() <= 5 ? 5 : 4);
  if (names.size() < words.size()) names.push_back(counted(words.size() - names.size(), "other"));
  return listed(names);
}

std::string describe(const Diagnosis& diagnosis, const Arguments& typed) {
  std::string text;
  if (!diagnosis.beyond_answers.empty()) {
    text += wrapped(fmt::format("Beyond the answers, the full list has {}.",
                                sample_of(diagnosis.beyond_answers)));
  }
  if (!diagnosis.repairs.empty()) {
    text += "One of these changes would let a word fit, the likeliest first:\n";
  } else if (text.empty()) {
    text += "No single change helps: check the clues, --game and the word list.\n";
  }
  for (std::size_t rank = 0; rank < std::min(repairs_shown, diagnosis.repairs.size()); ++rank) {
    const Repair& repair = diagnosis.repairs[rank];
    text += wrapped(repair.description, 5).replace(0, 4, fmt::format("  {}.", rank + 1));
    text += wrapped("gives " + sample_of(repair.words), 5);
  }
  return text + shell_warning(typed);
}

void add_to_json(const Diagnosis& diagnosis, Json& object) {
  constexpr std::size_t most = 10;
  object["beyond_answers"] = first_words(diagnosis.beyond_answers, most);
  Json& repairs = object["repairs"] = Json::array();
  for (const Repair& repair :
       std::span(diagnosis.repairs).first(std::min(most, diagnosis.repairs.size()))) {
    repairs.push_back(
        {{"clue", repair.clue},
         {"replacement", repair.replacement ? Json(to_string(*repair.replacement)) : Json()},
         {"description", repair.description},
         {"candidates", repair.words.size()},
         {"words", first_words(repair.words, most)}});
  }
}

std::optional<std::string> contradiction_in(const Clues& clues) {
  try {
    compile(clues);
  } catch (const Contradiction& contradiction) {
    return contradiction.what();
  }
  return std::nullopt;
}

int report_nothing_fits(const Request& request, const Setup& setup, const Clues& clues,
                        Output& out) {
  const std::optional<std::string> contradiction = contradiction_in(clues);
  const Diagnosis diagnosis = diagnose(setup, clues);
  if (request.typed.json) {
    Json object{{"candidates", 0}, {"proven", false}, {"suggestions", Json::array()}};
    object["tries_left"] = Position{.rows = rows_of(clues), .tries = setup.game.tries}.tries_left();
    if (contradiction) object["error"] = *contradiction;
    add_to_json(diagnosis, object);
    out.json(object);
  }
  out.flush();
  tell(contradiction.value_or("no answer fits these clues"));
  write_aside(describe(diagnosis, request.typed));
  return contradiction ? trouble : nothing_fits;
}

}  // namespace sutomgrep::cli
