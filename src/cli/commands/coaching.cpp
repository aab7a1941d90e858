#include "cli/commands/coaching.hpp"

#include <algorithm>
#include <set>

#include "cli/commands/player_commands.hpp"
#include "cli/commands/thinking.hpp"
#include "cli/screen/advice.hpp"

namespace sutomgrep::cli {

Advice advise_a_person(Session& session, std::size_t top, const SolveOptions& options) {
  // As many as a person still weighs one against another.
  constexpr std::size_t few = 20;
  if (options.opener || !options.compare.empty() || candidate_count(session) > few) {
    return session.advise(top, options);
  }
  Advice advice = session.advise(1, options);
  if (advice.suggestions.empty()) return advice;
  std::set<Word> others;
  for (const std::size_t board : session.open_boards()) {
    for (const Entry& entry : session.position(board).candidates) others.insert(entry.word);
  }
  const bool has_probe = others.erase(advice.suggestions.front().word) == 0;
  if (others.empty() || top == 1) return advice;
  SolveOptions among_them = options;
  among_them.compare.assign(others.begin(), others.end());
  std::ranges::copy(session.advise(has_probe ? top : top - 1, among_them).suggestions,
                    std::back_inserter(advice.suggestions));
  return advice;
}

std::optional<Rating> rate_guess(const Request& request, Session& session, const Word& word) {
  if (!is_playable(session, word) || session.has_dead_end()) return std::nullopt;
  const Thinking thinking(request);
  SolveOptions options = thinking.options();
  const Suggestion best = session.advise(1, options).suggestions.front();
  options.compare = {word};
  return Rating{session.advise(1, options).suggestions.front(), best};
}

}  // namespace sutomgrep::cli
