#include "scan/sieve_steps.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <span>

#include "compile/match_hints.hpp"
#include "compile/match_tree.hpp"
#include "compile/pattern.hpp"

namespace sutomgrep {
namespace {

/// RE2 would read every word in about the time of this many steps.
constexpr std::size_t most_steps = 1024;

constexpr StreamId after(StreamId stream, int count = 1) {
  return static_cast<StreamId>(static_cast<int>(stream) + count);
}

/// The markers take the first of the free streams, two for each depth of a tree, and sets the rest.
constexpr StreamId first_marker = StreamId::first_free;
constexpr StreamId first_set = after(first_marker, 16);

LetterSet letters_in(const MatchTree& tree) {
  LetterSet letters = tree.letters;
  for (const MatchTree& item : tree.items) letters |= letters_in(item);
  return letters;
}

class StepWriter {
 public:
  explicit StepWriter(Alphabet alphabet) : alphabet_(alphabet) {
    sets_[all_letters(alphabet)] = StreamId::letters;
  }

  [[nodiscard]] std::vector<SieveStep> steps() && { return std::move(steps_); }

  void pass_phrases() {
    const StreamId joiners = after(first_marker);
    steps_.push_back({find_symbol, joiners, {}, {}, {joiner_symbol}});
    add(take_one, first_marker, StreamId::word_ends, joiners);
    add(take_one, first_marker, first_marker, add(either, joiners, joiners, StreamId::letters));
    add(either, StreamId::odd, StreamId::odd, first_marker);
  }

  /// Some part of a word must match the tree.
  void require(const MatchTree& tree) {
    add_test(keep, [&] { return follow(tree, StreamId::anywhere, first_marker); });
  }

  void require_at_least(std::size_t copies, LetterSet letters) {
    add_test(keep, [&] { return copies_after(copies - 1, stream_of(letters)); });
  }

  void require_at_most(std::size_t copies, LetterSet letters) {
    add_test(drop, [&] { return copies_after(copies, stream_of(letters)); });
  }

  /// The blanks must pay for each letter beyond the tiles. Those that are not on the rack at all
  /// rule out most words, and get a short test of their own first.
  void require(const Blanks& blanks) {
    LetterSet others = 0;
    for (const Letter letter : letters_of(alphabet_)) {
      if (blanks.tiles[letter] == 0) others |= set_of(letter);
    }
    require_at_most(blanks.count, others);
    add_test(drop, [&] {
      StreamId unpaid = stream_of(others);
      for (const Letter letter : letters_of(all_letters(alphabet_) & ~others)) {
        const StreamId beyond = copies_after(blanks.tiles[letter], stream_of(set_of(letter)));
        unpaid = add(either, after(first_marker), unpaid, beyond);
      }
      return copies_after(blanks.count, unpaid);
    });
  }

 private:
  using enum SieveStep::Kind;

  template <typename Write>
  void add_test(SieveStep::Kind ending, const Write& write_markers) {
    const std::size_t steps_before = steps_.size();
    const std::map<LetterSet, StreamId> sets_before = sets_;
    is_too_large_ = false;
    add(ending, {}, write_markers(), {});
    if (is_too_large_) {
      steps_.resize(steps_before);
      sets_ = sets_before;
    } else if (steps_before > 0) {
      // To judge a line takes as long as three steps, and a test may well spare only some lines.
      constexpr std::size_t half_a_slab = sieve_slab_bytes / 64 / 2;
      steps_[steps_before - 1].too_few_lanes =
          std::uint8_t(std::min((steps_.size() - steps_before) / 2, half_a_slab));
    }
  }

  StreamId add(SieveStep::Kind kind, StreamId into, StreamId from, StreamId other) {
    is_too_large_ = is_too_large_ || steps_.size() >= most_steps;
    steps_.push_back({kind, into, from, other, {}});
    return into;
  }

  /// Each set is found once, when a test first needs it.
  StreamId stream_of(LetterSet letters) {
    const auto [known, is_new] =
        sets_.try_emplace(letters, after(first_set, int(sets_.size()) - 1));
    is_too_large_ = is_too_large_ || known->second >= StreamId{most_streams};
    if (!is_new) return known->second;
    SieveStep step{is_single(letters) ? find_symbol : find_set, known->second, {}, {}, {}};
    for (const Letter letter : letters_of(letters)) {
      step.table[index_of(letter) % 16] |= std::uint8_t(symbol_of(letter) & letter_symbol_bits);
    }
    if (is_single(letters)) step.table[0] = symbol_of(first_of(letters));
    steps_.push_back(step);
    return known->second;
  }

  // These return the stream of the markers that have moved: `into`, unless another already has
  // them. The streams after `into` are theirs to use.

  StreamId take(StreamId from, LetterSet letters, StreamId into) {
    const StreamId set = stream_of(letters);
    return from == StreamId::anywhere ? set : add(take_one, into, from, set);
  }

  StreamId take_all(StreamId from, LetterSet letters, StreamId into) {
    const bool fills_words = from == StreamId::gaps && letters == all_letters(alphabet_);
    if (from == StreamId::anywhere || fills_words) return StreamId::anywhere;
    return add(take_any, into, from, stream_of(letters));
  }

  StreamId only_at(StreamId from, StreamId places, StreamId into) {
    return from == StreamId::anywhere ? places : add(both, into, from, places);
  }

  StreamId copies_after(std::size_t skipped, StreamId copies) {
    for (; skipped > 0; --skipped) copies = add(skip_first, first_marker, copies, {});
    return copies;
  }

  StreamId follow(const MatchTree& tree, StreamId from, StreamId into) {
    is_too_large_ = is_too_large_ || after(into, 2) >= first_set;
    if (is_too_large_) return into;
    switch (tree.kind) {
      case MatchTree::Kind::letter:
        return take(from, tree.letters, into);
      case MatchTree::Kind::start:
        return only_at(from, StreamId::gaps, into);
      case MatchTree::Kind::end:
        return only_at(from, StreamId::word_ends, into);
      case MatchTree::Kind::choice:
        return follow_choice(tree, from, into);
      case MatchTree::Kind::repeat:
        return follow_repeat(tree, from, into);
      case MatchTree::Kind::sequence:
        break;
    }
    for (const MatchTree& item : tree.items) from = follow(item, from, into);
    return from;
  }

  StreamId follow_choice(const MatchTree& tree, StreamId from, StreamId into) {
    // `from` may be `into`, which must then wait for the last choice.
    StreamId so_far = follow(tree.items.front(), from, after(into));
    for (const MatchTree& item : std::span(tree.items).subspan(1)) {
      const StreamId its_own = follow(item, from, after(into, 2));
      so_far = add(either, &item == &tree.items.back() ? into : after(into), so_far, its_own);
    }
    return so_far;
  }

  StreamId follow_repeat(const MatchTree& tree, StreamId from, StreamId into) {
    const MatchTree& once = tree.items.front();
    // No word has room for more copies, unless some of them match no letter.
    for (std::size_t copy = 0; copy < std::min(tree.least, max_word_length + 1); ++copy) {
      from = follow(once, from, into);
    }
    if (tree.most >= max_word_length) return take_all(from, letters_in(once), into);
    for (std::size_t copy = tree.least; copy < tree.most && from != StreamId::anywhere; ++copy) {
      from = add(either, into, from, follow(once, from, after(into)));
    }
    return from;
  }

  Alphabet alphabet_;
  std::vector<SieveStep> steps_;
  std::map<LetterSet, StreamId> sets_;
  bool is_too_large_ = false;
};

/// A row leaves each open place nearly the same letters. To tell those sets apart would cost more
/// than the few lines that it spares.
Constraints with_fewer_sets(Constraints constraints) {
  const std::span places = std::span(constraints.allowed).first(constraints.max_length);
  LetterSet anywhere = 0;
  for (const LetterSet letters : places) anywhere |= is_single(letters) ? 0 : letters;
  for (LetterSet& letters : places) {
    if (!is_few(letters, constraints.alphabet) && std::popcount(anywhere & ~letters) <= 3) {
      letters = anywhere;
    }
  }
  return constraints;
}

MatchTree places_tree(const Constraints& constraints) {
  using enum MatchTree::Kind;
  MatchTree tree{sequence, 0, {{start}}};
  for (const Places& places : places_alike(with_fewer_sets(constraints))) {
    const bool is_endless = constraints.max_length == max_word_length && places.least < places.most;
    tree.items.push_back({repeat,
                          0,
                          {{letter, places.letters}},
                          places.least,
                          is_endless ? MatchTree::endless : places.most});
  }
  tree.items.push_back({end});
  return tree;
}

}  // namespace

std::vector<SieveStep> sieve_steps(const Constraints& constraints, const Clues& clues,
                                   bool passes_phrases) {
  const Alphabet alphabet = constraints.alphabet;
  StepWriter writer(alphabet);
  if (passes_phrases) writer.pass_phrases();

  // The machine stops when next to nothing is left, so the tests that tell most come first.
  for (const MatchTree& tree : trees_among(clues, alphabet)) writer.require(tree);
  const Constraints known = with_hints(constraints, clues);
  const bool has_places =
      known.allowed != Constraints(alphabet).allowed || known.max_length < max_word_length;
  if (has_places) writer.require(places_tree(known));
  const std::vector<CountCheck> checks = count_checks(constraints);
  for (const CountCheck& check : checks) {
    if (check.at_least > 0) writer.require_at_least(check.at_least, set_of(check.letter));
  }
  if (!has_places && known.min_length > std::max<std::size_t>(known.at_least.total(), 1)) {
    writer.require(places_tree(known));
  }
  if (constraints.blanks) writer.require(*constraints.blanks);
  for (const CountCheck& check : checks) {
    const bool is_of_blanks =
        constraints.blanks &&
        check.at_most >= constraints.blanks->tiles[check.letter] + constraints.blanks->count;
    if (check.at_most != no_ceiling && !is_of_blanks) {
      writer.require_at_most(check.at_most, set_of(check.letter));
    }
  }
  for (const Wildcards& pattern : wildcards_among(clues)) {
    for (unsigned digit = 1; digit < digit_slots; ++digit) {
      if (pattern.copies_of_digit(digit) > 1) writer.require(tree_of(pattern, digit, alphabet));
    }
  }
  return std::move(writer).steps();
}

}  // namespace sutomgrep
