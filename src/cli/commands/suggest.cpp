#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/commands/setup.hpp"
#include "cli/commands/thinking.hpp"
#include "cli/screen/advice.hpp"

namespace sutomgrep::cli {

int run_suggest(const Request& request, Output& out) {
  const Switches& wants = request.switches;
  request.refuse_operands();
  const std::size_t top = request.top.value_or(std::max<std::size_t>(10, request.compare.size()));
  const Setup setup = load_setup(request);
  const Clues clues = clues_with_opener(request);
  const Position position = contradiction_in(clues) ? Position() : solvable_position(setup, clues);
  if (position.candidates.empty()) return report_nothing_fits(request, setup, clues, out);
  note_unusual_board(request.game, position);
  note_equal_weights(request, setup);
  if (position.tries_left() == 0 && !position.rows.back().wins() && !wants.json) {
    tell(say("no try is left of {tries}: this is how to play on; see --tries", position.tries));
  }

  const Advice advice =
      (wants.worst ? suggest_worst : suggest)(position, top, Thinking(request).options());
  const std::string status = proof_status(advice.proven, advice.lower_bound, advice.stopped);
  if (wants.json) {
    out.json(advice_json(advice, position));
  } else if (out.is_terminal()) {
    out.write(words_left(position.candidates) + advice_table(advice));
    if (!status.empty()) {
      out.write(paragraph(say("{guess}: {status}", advice.suggestions.front().word, status)));
    }
  } else {
    out.write(advice_rows(advice));
    if (!status.empty()) tell(say("{guess}: {status}", advice.suggestions.front().word, status));
  }
  return found;
}

}  // namespace sutomgrep::cli
