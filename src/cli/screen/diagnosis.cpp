#include "cli/screen/diagnosis.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/screen/advice.hpp"
#include "text/prose.hpp"

namespace sutomgrep::cli {

std::vector<std::string> first_words(const std::vector<Entry>& words, std::size_t most) {
  std::vector<std::string> names;
  for (const Entry& entry : std::span(words).first(std::min(most, words.size()))) {
    names.push_back(entry.word);
  }
  return names;
}

Message sample_of(const std::vector<Entry>& words) {
  std::vector<std::string> names = first_words(words, words.size() <= 5 ? 5 : 4);
  if (names.size() < words.size()) {
    names.push_back(counted(words.size() - names.size(), Noun::other).text());
  }
  return listed(names);
}

std::string describe(const Diagnosis& diagnosis, const Request& request) {
  const auto shown = [&](const std::vector<Entry>& words) {
    return request.switches.hints ? counted(words.size(), Noun::word) : sample_of(words);
  };
  std::string text;
  if (!diagnosis.beyond_answers.empty()) {
    text += paragraph(
        say("Beyond the answers, the full list has {words}.", shown(diagnosis.beyond_answers)));
  }
  if (!diagnosis.repairs.empty()) {
    text += paragraph(say("One of these changes would let a word fit, the likeliest first:"));
  } else if (text.empty()) {
    text += paragraph(say("No single change helps: check the clues, --game and the word list."));
  }
  for (std::size_t rank = 0; rank < std::min(repairs_shown, diagnosis.repairs.size()); ++rank) {
    const Repair& repair = diagnosis.repairs[rank];
    text +=
        paragraph(about_board(repair.board ? repair.board : request.board, repair.description), 5)
            .replace(0, 4, fmt::format("  {}.", rank + 1));
    text += paragraph(say("gives {words}", shown(repair.words)), 5);
  }
  return request.shell_warning ? text + paragraph(request.shell_warning->text()) : text;
}

void add_to_json(const Diagnosis& diagnosis, const Request& request, Json& object) {
  constexpr std::size_t most = 10;
  const std::size_t named = request.switches.hints ? 0 : most;
  object["beyond_answers"] = first_words(diagnosis.beyond_answers, named);
  Json& repairs = object["repairs"] = Json::array();
  for (const Repair& repair :
       std::span(diagnosis.repairs).first(std::min(most, diagnosis.repairs.size()))) {
    repairs.push_back(
        {{"clue", repair.clue},
         {"replacement", repair.replacement ? Json(to_string(*repair.replacement)) : Json()},
         {"description", repair.description},
         {"candidates", repair.words.size()},
         {"words", first_words(repair.words, named)}});
    repairs.back() = naming_board(repair.board, repairs.back());
  }
}

}  // namespace sutomgrep::cli
