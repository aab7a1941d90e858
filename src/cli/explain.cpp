#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/fail.hpp"
#include "cli/commands.hpp"
#include "cli/diagnosis.hpp"
#include "cli/solving.hpp"
#include "compile/match_hints.hpp"
#include "game/referee.hpp"
#include "sutomgrep/matcher.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

int explain_word(const Request& request, const Setup& setup, const Word& word, Output& out) {
  const std::vector<std::string> reasons = objections(word, request.clues);
  const bool is_answer = setup.answers.contains(word);
  const bool is_listed = is_answer || setup.guesses.contains(word);
  if (request.typed.json) {
    out.json({{"word", word},
              {"fits", reasons.empty()},
              {"in_list", is_listed},
              {"in_answers", is_answer},
              {"reasons", reasons}});
  } else if (reasons.empty()) {
    out.line("{} fits{}", word,
             is_answer   ? ", and is in the list"
             : is_listed ? " and may be guessed, but is not in the list of answers"
                         : ", but is not in the list");
  } else {
    out.line("{} is out:", word);
    for (const std::string& reason : reasons) out.write(wrapped(reason, 2));
  }
  return reasons.empty() && is_answer ? found : nothing_fits;
}

struct Sifting {
  std::size_t words = 0;
  std::vector<std::size_t> alone;     // How many each clue leaves by itself,
  std::vector<std::size_t> together;  // and with those before it.
};

Sifting sift(const Setup& setup, const Clues& clues) {
  const Constraints known = compile_with_hints(clues);
  Sifting sifting{0, std::vector<std::size_t>(clues.size()),
                  std::vector<std::size_t>(clues.size())};
  for (std::size_t length = known.min_length; length <= known.max_length; ++length) {
    for (const Entry& entry : setup.answers.words(length)) {
      ++sifting.words;
      bool so_far = true;
      for (std::size_t index = 0; index < clues.size(); ++index) {
        const bool fits = obeys(entry.word, clues[index], clues);
        so_far = so_far && fits;
        sifting.alone[index] += fits ? 1 : 0;
        sifting.together[index] += so_far ? 1 : 0;
      }
    }
  }
  return sifting;
}

Json explanation_json(const Clues& clues, const Sifting& sifting) {
  const Matcher matcher(clues);
  Json steps = Json::array();
  for (std::size_t index = 0; index < clues.size(); ++index) {
    steps.push_back({{"clue", to_string(clues[index])},
                     {"alone", sifting.alone[index]},
                     {"left", sifting.together[index]}});
  }
  return {{"known", known_facts(clues)},
          {"pattern", matcher.pattern()},
          {"count_checks", matcher.count_checks()},
          {"words", sifting.words},
          {"clues", steps},
          {"candidates", sifting.together.back()}};
}

void print_explanation(const Clues& clues, const Sifting& sifting, Output& out) {
  out.line("What is known:");
  for (const std::string& fact : known_facts(clues)) out.write(wrapped(fact, 2));
  const Matcher matcher(clues);
  out.line("RE2 pattern:\n  {}\nCount checks:", matcher.pattern());
  for (const std::string& check : matcher.count_checks()) out.line("  {}", check);
  if (matcher.count_checks().empty()) out.line("  none");
  out.line("Of the {} of that length:\n  {:>7} {:>7}  clue", counted(sifting.words, "word"),
           "alone", "left");
  for (std::size_t index = 0; index < clues.size(); ++index) {
    out.line("  {:7} {:7}  {}", sifting.alone[index], sifting.together[index],
             to_string(clues[index]));
  }
}

}  // namespace

int run_explain(const Request& request, Output& out) {
  const Clues& clues = request.clues;
  if (request.operands.size() > 1) {
    fail("explain takes one word, and {} is a second; a guess needs its marks, as in SIGNAL:200210",
         quote(request.operands[1]));
  }
  if (clues.empty() && request.operands.empty()) {
    fail("explain needs a word or clues, as in: sutomgrep explain SIGNAL:200210");
  }
  const Setup setup = load_setup(request);
  if (contradiction_in(clues)) return report_nothing_fits(request, setup, clues, out);

  if (!request.operands.empty()) {
    const int status = explain_word(request, setup, parse_word(request.operands.front()), out);
    if (status != found && !clues.empty() && candidates(setup, clues).empty()) {
      out.flush();
      tell("no answer fits these clues");
      write_aside(describe(diagnose(setup, clues), request.typed));
    }
    return status;
  }
  const Sifting sifting = sift(setup, clues);
  const bool fits = sifting.together.back() > 0;
  if (request.typed.json) {
    Json object = explanation_json(clues, sifting);
    if (!fits) add_to_json(diagnose(setup, clues), object);
    out.json(object);
  } else {
    print_explanation(clues, sifting, out);
    if (!fits) {
      out.write("No answer fits these clues.\n" + describe(diagnose(setup, clues), request.typed));
    }
  }
  return fits ? found : nothing_fits;
}

}  // namespace sutomgrep::cli
