#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/commands/setup.hpp"
#include "cli/commands/thinking.hpp"
#include "cli/screen/advice.hpp"
#include "sutomgrep/across.hpp"

namespace sutomgrep::cli {

namespace {

Advice advice_for(const Request& request, std::span<const Position> boards) {
  const Position& position = boards.front();
  note_unusual_board(request.game, position);
  if (position.tries_left() == 0 && !position.rows.back().wins() && !request.switches.json) {
    tell(say("no try is left of {tries}: this is how to play on; see --tries", position.tries));
  }
  const std::size_t top =
      request.solving.top.value_or(std::max<std::size_t>(10, request.solving.compare.size()));
  return (request.switches.worst ? suggest_worst_across : suggest_across)(
      boards, top, Thinking(request).options());
}

void print_advice(const Advice& advice, const std::string& words, Output& out) {
  out.write(out.is_terminal() ? words + advice_table(advice) : advice_rows(advice));
  const std::string status = proof_status(advice.proven, advice.lower_bound, advice.stopped);
  if (status.empty()) return;
  const std::string verdict = say("{guess}: {status}", advice.suggestions.front().word, status);
  if (!out.is_terminal()) return tell(verdict);
  out.write(paragraph(verdict));
}

int suggest_on_several_boards(const Request& request, Output& out) {
  Session session(load_setup(request));
  session.start(clues_with_opener(request), request.wide_rows);
  if (session.has_dead_end()) return report_dead_end(request, session, out);
  const bool is_over = report_if_all_won(request);
  note_equal_weights(request, session.setup());
  const Advice advice = is_over ? Advice() : advice_for(request, session.open_positions());
  if (request.switches.json) {
    out.json(advice_json(advice, session));
  } else {
    print_advice(advice, words_left(session), out);
  }
  return is_over ? nothing_fits : found;
}

}  // namespace

int run_suggest(const Request& request, Output& out) {
  request.refuse_operands();
  if (request.game.boards > 1) return suggest_on_several_boards(request, out);
  const Setup setup = load_setup(request);
  const Clues clues = clues_with_opener(request);
  const Position position = contradiction_in(clues) ? Position() : solvable_position(setup, clues);
  if (position.candidates.empty()) return report_nothing_fits(request, setup, clues, out);
  note_equal_weights(request, setup);
  const Advice advice = advice_for(request, {&position, 1});
  if (request.switches.json) {
    out.json(advice_json(advice, position.candidates.size(), position.tries_left()));
  } else {
    print_advice(advice, out.is_terminal() ? words_left(position.candidates) : "", out);
  }
  return found;
}

}  // namespace sutomgrep::cli
