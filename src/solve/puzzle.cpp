#include "solve/puzzle.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>
#include <unordered_set>

#include "sutomgrep/clue.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

/// Turns the weights into whole numbers from 1 up. Equal weights all become 1, and small whole ones
/// stay as they are. Any others are scaled so that their total is as large as is safe.
std::vector<Weight> whole_weights(const std::vector<Entry>& candidates, std::size_t tries) {
  // To a proof, losing every game costs about the square of the total weight, times the tries.
  // That must stay under `impossible`, even once each word has been rounded up.
  const double most =
      std::sqrt(static_cast<double>(impossible) / 2 / static_cast<double>(tries + 2)) -
      max_board_words;
  double total = 0;
  bool whole = true;
  for (const Entry& entry : candidates) {
    if (!std::isfinite(entry.weight) || entry.weight < 0) {
      fail(ErrorCode::bad_weight, "the weight of {word} is not a number from 0 up",
           quote(entry.word));
    }
    total += entry.weight;
    whole = whole && entry.weight >= 1 && entry.weight == std::floor(entry.weight);
  }
  const bool are_equal = std::ranges::count(candidates, candidates[0].weight, &Entry::weight) ==
                         std::ssize(candidates);
  std::vector<Weight> weights;
  weights.reserve(candidates.size());
  for (const Entry& entry : candidates) {
    const double weight = are_equal                ? 1
                          : whole && total <= most ? entry.weight
                                                   : entry.weight / total * most;
    weights.push_back(static_cast<Weight>(std::max(1.0, std::round(weight))));
  }
  return weights;
}

std::size_t checked_length(const Position& position) {
  if (position.candidates.empty()) {
    fail(ErrorCode::nothing_fits, "no word fits, so there is nothing to solve");
  }
  if (std::max(position.candidates.size(), position.guesses.size()) > max_board_words) {
    refuse_large_board();
  }
  if (position.tries < 1 || position.tries > tries_limit) {
    fail(ErrorCode::bad_position, "a game has 1 to {most} tries, not {tries}", tries_limit,
         position.tries);
  }
  return position.candidates.front().word.size();
}

}  // namespace

void refuse_large_board() {
  fail(ErrorCode::board_too_large,
       "this board is too large to solve: the limit is {words} of one length. Give the first "
       "letter, "
       "or a shorter list",
       counted(max_board_words, Noun::word));
}

void Demands::learn(std::string_view guess, std::string_view secret) {
  const LetterCounts guessed(guess);
  const LetterCounts held(secret);
  for (std::size_t place = 0; place < guess.size(); ++place) {
    const char letter = guess[place];
    if (letter == secret[place]) placed[place] = letter;
    found.set(letter, std::max(found[letter], std::min(guessed[letter], held[letter])));
    if (held[letter] > 0) letters |= set_of(letter);
  }
}

Puzzle::Puzzle(const Position& position) : length_(checked_length(position)), hard_(position.hard) {
  const std::vector<Weight> weights = whole_weights(position.candidates, position.tries);
  list_order_.resize(weights.size());
  std::iota(list_order_.begin(), list_order_.end(), 0);
  std::ranges::stable_sort(list_order_, std::greater(),
                           [&](std::size_t at) { return weights[at]; });

  std::unordered_set<std::string_view> answers(weights.size());
  for (const std::size_t at : list_order_) {
    const Word& answer = position.candidates[at].word;
    if (!answers.insert(answer).second) {
      fail(ErrorCode::bad_position, "{word} is a candidate twice", quote(answer));
    }
    root_.answers.push_back(static_cast<WordId>(word_count()));
    root_.weight += weights_.emplace_back(weights[at]);
    add(answer);
  }
  assert(std::ranges::is_sorted(weights_, std::greater()) && weights_.back() >= 1);
  assert(root_.weight < Weight{1} << 30);
  for (const Word& guess : position.guesses) {
    if (!answers.contains(guess)) add(guess);
  }
  const std::unordered_set<std::string_view> doubtful(position.doubtful.begin(),
                                                      position.doubtful.end());
  for (WordId id = 0; id < word_count(); ++id) {
    doubtful_.push_back(doubtful.contains(word(id)) ? 1 : 0);
  }

  // A game that is lost already is played on with no limit, and so is never lost again.
  if (position.tries_left() > 0) root_.tries_left = static_cast<int>(position.tries_left());
  loss_unit_ =
      position.tries_left() > 0 ? (position.tries_left() + 1) * root_.weight + 1 : impossible;
  for (const Row& given : position.rows) {
    const Row row = checked(given);
    if (score(word(0), row.guess) != row.marks) {
      fail(ErrorCode::bad_position, "the candidate {word} does not fit {row}", word(0),
           to_string(row));
    }
    if (hard_) root_.demands.learn(row.guess, word(0));
  }
}

void Puzzle::add(const Word& word) {
  if (!is_word(word) || word.size() != length_) {
    fail(ErrorCode::bad_position, "{word} is not a folded word of {letters}", quote(word),
         counted(length_, Noun::letter));
  }
  letters_ += word;
  letter_sets_.push_back(set_of(word));
  LetterCounts seen;
  for (std::size_t place = 0; place < length_; ++place) {
    const char letter = word[place];
    const std::size_t next = word.find(letter, place + 1);
    tiles_.push_back({std::uint8_t(index_of(letter)), std::uint8_t(seen[letter]),
                      std::uint8_t(next == Word::npos ? 0 : next)});
    seen.set(letter, seen[letter] + 1);
  }
}

std::optional<WordId> Puzzle::find(std::string_view wanted) const {
  for (WordId id = 0; id < word_count(); ++id) {
    if (word(id) == wanted) return id;
  }
  return std::nullopt;
}

bool Puzzle::meets(const Demands& demands, WordId guess) const {
  if ((demands.letters & ~letter_sets_[guess]) != 0) return false;
  const std::string_view letters = word(guess);
  for (std::size_t place = 0; place < length_; ++place) {
    if (demands.placed[place] != '\0' && demands.placed[place] != letters[place]) return false;
    const Tile tile = tiles(guess)[place];
    if (tile.next == 0 && tile.earlier + 1U < demands.found[letters[place]]) return false;
  }
  return true;
}

WordIds Puzzle::legal_guesses(const Node& node) const {
  WordIds legal;
  for (WordId guess = 0; guess < word_count(); ++guess) {
    if (allows(node, guess)) legal.push_back(guess);
  }
  return legal;
}

WordIds Puzzle::guesses_from(const Node& node) const {
  WordIds guesses;
  for (WordId guess = 0; guess < word_count(); ++guess) {
    if (is_doubtful(guess) ? node.has(guess) : obeys_hard_mode(node, guess)) {
      guesses.push_back(guess);
    }
  }
  return guesses;
}

Node Puzzle::after(const Node& node, WordId guess, std::span<const WordId> answers) const {
  assert(!answers.empty() && std::ranges::is_sorted(answers));
  Node next{{answers.begin(), answers.end()}, 0, node.tries_left, node.demands};
  for (const WordId answer : answers) next.weight += weight(answer);
  if (next.tries_left != no_limit && next.tries_left > 0) --next.tries_left;
  if (hard_) next.demands.learn(word(guess), word(answers.front()));
  return next;
}

}  // namespace sutomgrep
