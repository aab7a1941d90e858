// The public face of the solver for several boards: positions in, words out.
#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "game/clue_rules.hpp"
#include "solve/advice/joint_ranking.hpp"
#include "solve/shared/named_guesses.hpp"
#include "sutomgrep/across.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

[[noreturn]] void refuse_deal(const Deal& deal, std::size_t boards) {
  fail(ErrorCode::bad_board_count, "{words} for {boards}: give one secret for each board",
       counted(deal.size(), Noun::word), counted(boards, Noun::board));
}

/// One puzzle holds the words of all the boards.
Position all_in_one(std::span<const Position> boards, const SolveOptions& options) {
  check_board_count(boards.size());
  if (options.strategy == Strategy::optimal) refuse_several_boards(phrase("the optimal strategy"));
  Position all{.guesses = boards[0].guesses,
               .tries = boards[0].tries,
               .doubtful = boards[0].doubtful,
               .alphabet = boards[0].alphabet};
  std::unordered_set<std::string_view> seen;
  for (const Position& board : boards) {
    if (board.hard) refuse_several_boards(phrase("hard mode"));
    if (board.candidates.empty()) {
      fail(ErrorCode::nothing_fits, "no word fits, so there is nothing to solve");
    }
    std::ranges::copy_if(board.candidates, std::back_inserter(all.candidates),
                         [&](const Entry& entry) { return seen.insert(entry.word).second; });
  }
  return all;
}

class JointSolver {
 public:
  JointSolver(std::span<const Position> boards, const SolveOptions& options)
      : all_(all_in_one(boards, options)),
        puzzle_(all_),
        watch_(options),
        ranker_(puzzle_, options.strategy),
        named_(puzzle_, all_, options) {
    for (unsigned worker = thread_count(options.threads); worker > 0; --worker) {
      workers_.emplace_back(puzzle_, &watch_);
    }
    for (WordId answer = 0; answer < puzzle_.answer_count(); ++answer) {
      answer_ids_.emplace(puzzle_.word(answer), answer);
    }
    root_.tries_left =
        boards[0].tries_left() > 0 ? static_cast<int>(boards[0].tries_left()) : no_limit;
    for (const Position& board : boards) root_.boards.push_back(node_of(board));
  }

  Advice suggest(std::size_t top) {
    const std::vector<WordIds> openings = named_.openings();
    return advice_of(openings.empty() ? ranker_.rank(workers_, root_, top)
                                      : ranker_.rank_openings(workers_, root_, openings),
                     top);
  }

  Advice suggest_worst(std::size_t top) {
    std::vector<JointRanked> ranking = ranker_.rank_all(workers_, root_);
    std::ranges::reverse(ranking);
    return advice_of(std::move(ranking), top);
  }

  std::vector<std::vector<WideRow>> solve(std::span<const Deal> deals) {
    std::vector<WordIds> secrets;
    for (const Deal& deal : deals) secrets.push_back(ids_of(deal));
    const WordIds opening = named_.opening.empty() && !deals.empty()
                                ? WordIds{ranker_.choose(workers_, root_)}
                                : named_.opening;
    std::vector<std::vector<WideRow>> games(deals.size());
    watch_.begin(Watch::Counting::games, deals.size());
    share_out(workers_, deals.size(), [&](std::size_t index, Splitter& splitter) {
      games[index] = play(splitter, opening, secrets[index]);
      splitter.advance(Watch::Counting::games, 1);
    });
    return games;
  }

 private:
  [[nodiscard]] Node node_of(const Position& board) const {
    Node node;
    for (const Entry& entry : board.candidates) node.answers.push_back(answer_ids_.at(entry.word));
    std::ranges::sort(node.answers);
    if (const auto twice = std::ranges::adjacent_find(node.answers); twice != node.answers.end()) {
      fail(ErrorCode::bad_position, "{word} is a candidate twice", quote(puzzle_.word(*twice)));
    }
    for (const WordId answer : node.answers) node.weight += puzzle_.weight(answer);
    return node;
  }

  [[nodiscard]] WordIds ids_of(const Deal& deal) const {
    if (deal.size() != root_.boards.size()) refuse_deal(deal, root_.boards.size());
    WordIds ids;
    for (const Word& secret : deal) {
      const auto known = answer_ids_.find(all_.alphabet.parse_word(secret));
      if (known == answer_ids_.end() || !root_.boards[ids.size()].has(known->second)) {
        fail(ErrorCode::not_an_answer, "the secret {word} is not among the candidates",
             quote(secret));
      }
      ids.push_back(known->second);
    }
    return ids;
  }

  /// The ranker is shown the candidates, and never the secrets.
  std::vector<WideRow> play(Splitter& splitter, const WordIds& opening,
                            const WordIds& secrets) const {
    std::vector<WideRow> rows;
    WordIds hidden = secrets;
    for (JointNode node = root_; !hidden.empty();) {
      const WordId guess = rows.size() < opening.size() ? opening[rows.size()]
                                                        : ranker_.choose({&splitter, 1}, node);
      WideRow& row = rows.emplace_back(WideRow{Word(puzzle_.word(guess)), {}});
      for (const WordId secret : secrets) {
        row.marks.push_back(std::ranges::count(hidden, secret) > 0
                                ? score(puzzle_.word(secret), row.guess, all_.alphabet)
                                : Marks());
      }
      node = after_guess(splitter, node, guess, hidden);
    }
    return rows;
  }

  Advice advice_of(std::vector<JointRanked> ranking, std::size_t top) const {
    ranking.resize(std::min(top, ranking.size()));
    Advice advice{.stopped = watch_.has_stopped()};
    for (const auto& [split, outlook] : ranking) {
      advice.suggestions.push_back({Word(puzzle_.word(split.guess)), split.bits, split.left,
                                    std::max(0.0, 1 - split.wins_none), split.groups,
                                    split.largest});
      if (!outlook) continue;
      advice.suggestions.back().expected_tries = outlook->tries;
      advice.suggestions.back().loss_chance = std::min(1.0, outlook->loss_chance);
    }
    return advice;
  }

  Position all_;
  Puzzle puzzle_;
  Watch watch_;
  JointRanker ranker_;
  NamedGuesses named_;
  std::vector<Splitter> workers_;
  std::unordered_map<std::string_view, WordId> answer_ids_;
  JointNode root_;
};

}  // namespace

Advice suggest_across(std::span<const Position> boards, std::size_t top,
                      const SolveOptions& options) {
  if (boards.size() == 1) return suggest(boards[0], top, options);
  return JointSolver(boards, options).suggest(top);
}

Advice suggest_worst_across(std::span<const Position> boards, std::size_t top,
                            const SolveOptions& options) {
  if (boards.size() == 1) return suggest_worst(boards[0], top, options);
  return JointSolver(boards, options).suggest_worst(top);
}

std::vector<std::vector<WideRow>> solve_across(std::span<const Position> boards,
                                               std::span<const Deal> deals,
                                               const SolveOptions& options) {
  if (boards.size() != 1) return JointSolver(boards, options).solve(deals);
  std::vector<Word> secrets;
  for (const Deal& deal : deals) {
    if (deal.size() != 1) refuse_deal(deal, 1);
    secrets.push_back(deal[0]);
  }
  std::vector<std::vector<WideRow>> games;
  for (const std::vector<Row>& rows : solve(boards[0], secrets, options)) {
    std::vector<WideRow>& game = games.emplace_back();
    for (const Row& row : rows) game.push_back({row.guess, {row.marks}});
  }
  return games;
}

}  // namespace sutomgrep
