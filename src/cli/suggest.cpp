#include <nlohmann/json.hpp>

#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/diagnosis.hpp"
#include "cli/solving.hpp"

namespace sutomgrep::cli {

int run_suggest(const Request& request, Output& out) {
  const Arguments& typed = request.typed;
  request.refuse_operands();
  const std::size_t top = whole_number("--top", typed.top.value_or("10"), 1);
  const Setup setup = load_setup(request);
  const Clues clues = clues_with_opener(request);
  const Position position = contradiction_in(clues) ? Position() : position_after(setup, clues);
  if (position.candidates.empty()) return report_nothing_fits(request, setup, clues, out);
  note_unusual_board(request, position);

  const Advice advice =
      (typed.worst ? suggest_worst : suggest)(position, top, Thinking(request).options());
  const std::string status = proof_status(advice.proven, advice.lower_bound);
  if (typed.json) {
    out.json(advice_json(advice, position.candidates.size()));
  } else if (out.is_terminal()) {
    out.write(words_left(position.candidates) + advice_table(advice));
    if (!status.empty()) out.line("{}: {}", advice.suggestions.front().word, status);
  } else {
    out.write(advice_rows(advice));
    if (!status.empty()) tell(fmt::format("{}: {}", advice.suggestions.front().word, status));
  }
  return found;
}

}  // namespace sutomgrep::cli
