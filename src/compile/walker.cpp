#include "compile/walker.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <map>

#include "base/heartbeat.hpp"
#include "sutomgrep/clue.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"

namespace sutomgrep {
namespace {

/// Bit N stands for the position after N letters.
using Positions = std::uint64_t;

constexpr Positions position(std::size_t letters) { return Positions{1} << letters; }
constexpr Positions from_position(std::size_t letters) { return ~Positions{0} << letters; }
constexpr std::size_t earliest(Positions some) { return std::size_t(std::countr_zero(some)); }

/// Most values are one letter, for which the call to memcmp in == costs more than this loop.
bool are_equal(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other, [](char a, char b) { return a == b; });
}

/// Whether a variable's new value goes with those of the other variables that are bound.
bool keeps_conditions(const Bindings& bindings, Variable variable, const Conditions& conditions) {
  for (const VariableSet differing : conditions.differing) {
    if ((differing & variable_bit(variable)) == 0) continue;
    VariableSet others = differing & bindings.bound & ~variable_bit(variable);
    for (; others != 0; others &= others - 1) {
      if (are_equal(bindings.values[earliest(others)], bindings.values[variable])) return false;
    }
  }
  for (const auto& [first, second] : conditions.ordered) {
    const VariableSet both = variable_bit(first) | variable_bit(second);
    if ((bindings.bound & both) == both && bindings.values[first] > bindings.values[second]) {
      return false;
    }
  }
  return std::ranges::all_of(conditions.lengths, [&](const LengthRule& rule) {
    // A variable with no value yet may have any length.
    int least = 0;
    int most = 0;
    for (const auto& [one, factor] : rule.factors) {
      const bool is_bound = (bindings.bound & variable_bit(one)) != 0;
      const int term = factor * int(is_bound ? bindings.values[one].size() : max_word_length);
      least += is_bound ? term : std::min(term, 0);
      most += is_bound ? term : std::max(term, 0);
    }
    return least <= rule.most && most >= rule.least;
  });
}

[[noreturn]] void refuse_long_walk(std::string_view letters, Alphabet alphabet) {
  fail(ErrorCode::too_much_work,
       "this would take too long: {word} can be cut in over {most} ways to fit the digits, "
       "variables and stars. Use fewer of those, or give a length",
       fact<"word">(unpacked(letters, alphabet)), fact<"most">(grouped(max_steps_for_a_word)));
}

/// The walk over one word. Its functions take the positions at which a pattern may start, and find
/// those at which it then ends. They may leave out the ends that are not `wanted`.
class WordWalk {
 public:
  /// What follows a pattern. It takes the pattern's ends, and returns true to end the whole walk.
  using Next = FunctionRef<bool(Positions)>;

  WordWalk(std::string_view word, Alphabet alphabet, const Conditions& conditions,
           Bindings& bindings)
      : word_(word),
        everywhere_(~from_position(word.size() + 1)),
        alphabet_(alphabet),
        conditions_(conditions),
        has_conditions_(!conditions.differing.empty() || !conditions.lengths.empty()),
        bindings_(bindings) {
    for (const char byte : word) {
      const Letter letter = unpacked(byte);
      places_[index_of(letter)] = 0;
      repeated_letters_ |= letters_ & set_of(letter);
      letters_ |= set_of(letter);
    }
    for (std::size_t place = 0; place < word.size(); ++place) {
      places_[index_of(unpacked(word[place]))] |= 1U << place;
    }
  }

  [[nodiscard]] std::size_t steps() const { return steps_; }

  /// Calls `next` once for each way to bind the pattern's variables.
  bool walk(const Pattern& pattern, Positions starts, Positions wanted, Next next) {
    if (pattern.kind != all || variables_in(pattern) == 0) {
      return walk_parts(pattern.parts(), starts, wanted, next);
    }
    for (; starts != 0; starts &= starts - 1) {
      if (walk_each(pattern.items, position(earliest(starts)), wanted, next)) return true;
    }
    return false;
  }

 private:
  using enum Pattern::Kind;

  /// What is left of a sequence after one of its parts.
  struct Rest {
    std::span<const Pattern> parts;
    Positions wanted;
    Next next;
  };

  void count_steps(std::size_t steps) {
    if ((steps_ += steps) > max_steps_for_a_word) refuse_long_walk(word_, alphabet_);
  }

  bool walk_parts(std::span<const Pattern> parts, Positions starts, Positions wanted, Next next) {
    for (; !parts.empty() && starts != 0; parts = parts.subspan(1)) {
      const Pattern& part = parts.front();
      const Positions its_wanted = parts.size() == 1 ? wanted : everywhere_;
      if (part.kind == variable && (bindings_.bound & variable_bit(part.variable)) == 0) {
        const Rest rest{parts.subspan(1), wanted, next};
        return part.item().kind == set ? bind_letter(part, starts, rest)
                                       : bind_string(part, starts, its_wanted, rest);
      }
      if (part.kind == all && variables_in(part) != 0) {
        return walk(part, starts, its_wanted, [&](Positions ends) {
          return walk_parts(parts.subspan(1), ends, wanted, next);
        });
      }
      starts = ends_of(part, starts, its_wanted);
    }
    return finish(starts, wanted, next);
  }

  static bool finish(Positions ends, Positions wanted, Next next) {
    return (ends & wanted) != 0 && next(ends & wanted);
  }

  /// All the items start at one position, and must end together.
  bool walk_each(std::span<const Pattern> items, Positions origin, Positions wanted, Next next) {
    if (items.empty()) return next(wanted);
    count_steps(1);
    return walk(items.front(), origin, wanted,
                [&](Positions ends) { return walk_each(items.subspan(1), origin, ends, next); });
  }

  bool bind_letter(const Pattern& node, Positions starts, const Rest& rest) {
    const bool comes_again = std::ranges::any_of(rest.parts, [&](const Pattern& part) {
      return part.kind == variable && part.variable == node.variable;
    });
    const LetterSet letters = node.item().letters & (comes_again ? repeated_letters_ : letters_);
    for (Positions left = ends_of_set(letters, starts) >> 1; left != 0;) {
      const std::string_view letter(&word_[earliest(left)], 1);
      const Positions same = left & places_of(letter[0]);
      if (try_value(node, letter, same << 1, rest)) return true;
      left &= ~same;
    }
    return false;
  }

  bool bind_string(const Pattern& node, Positions starts, Positions wanted, const Rest& rest) {
    // The earliest start may reach no wanted end, and yet give the value for a later one.
    const bool has_one_start = (starts & (starts - 1)) == 0;
    wanted = has_one_start ? wanted & where_rest_may_start(node, earliest(starts), rest.parts)
                           : everywhere_;
    for (Positions left = starts; left != 0; left &= left - 1) {
      const std::size_t first = earliest(left);
      const auto try_ends = [&](Positions ends) {
        for (; ends != 0; ends &= ends - 1) {
          const std::string_view text(word_.data() + first, earliest(ends) - first);
          // A value that can stand at several starts is tried at the earliest, for all of them.
          const Positions all_ends =
              has_one_start ? position(earliest(ends)) : ends_of_text(text, false, starts);
          if (earliest(all_ends) == earliest(ends) && try_value(node, text, all_ends, rest)) {
            return true;
          }
        }
        return false;
      };
      if (node.item().is_run() ? try_ends(ends_of_run(node.item(), position(first)) & wanted)
                               : walk(node.item(), position(first), wanted, try_ends)) {
        return true;
      }
    }
    return false;
  }

  /// The ends that are worth trying for a variable whose value starts at `first`. In `AkB`, A can
  /// end only before a K, and in `AA` only before its own first letter.
  [[nodiscard]] Positions where_rest_may_start(const Pattern& node, std::size_t first,
                                               std::span<const Pattern> rest) const {
    if (rest.empty() || first == word_.size()) return everywhere_;
    const Pattern& next = rest.front();
    if (next.kind == set) return ends_of_set(next.letters, everywhere_) >> 1;
    const bool is_again = next.kind == variable && next.variable == node.variable &&
                          next.is_backwards == node.is_backwards;
    return is_again ? places_of(word_[first]) : everywhere_;
  }

  bool try_value(const Pattern& node, std::string_view text, Positions ends, const Rest& rest) {
    count_steps(1);
    std::array<char, max_word_length> turned;
    if (node.is_backwards) {
      std::ranges::reverse_copy(text, turned.begin());
      text = {turned.data(), text.size()};
    }
    bindings_.values[node.variable] = text;
    bindings_.bound |= variable_bit(node.variable);
    const bool is_done =
        (!has_conditions_ || keeps_conditions(bindings_, node.variable, conditions_)) &&
        (rest.parts.empty() ? finish(ends, rest.wanted, rest.next)
                            : walk_parts(rest.parts, ends, rest.wanted, rest.next));
    bindings_.bound &= ~variable_bit(node.variable);
    return is_done;
  }

  /// For a pattern whose variables are all bound.
  Positions ends_of(const Pattern& pattern, Positions starts, Positions wanted) {
    if (pattern.kind == set) return ends_of_set(pattern.letters, starts);
    if (pattern.kind == repeat) return ends_of_run(pattern, starts);
    if (pattern.kind != variable) return ends_of_compound(pattern, starts, wanted);
    return ends_of_text(bindings_.values[pattern.variable], pattern.is_backwards, starts);
  }

  /// Apart from `ends_of`, so that the usual parts cost no call.
  [[gnu::noinline]] Positions ends_of_compound(const Pattern& pattern, Positions starts,
                                               Positions wanted) {
    Positions ends = 0;
    switch (pattern.kind) {
      case sequence:
        for (const Pattern& item : pattern.items) {
          starts = ends_of(item, starts, &item == &pattern.items.back() ? wanted : everywhere_);
        }
        return starts;
      case choice:
        for (const Pattern& item : pattern.items) ends |= ends_of(item, starts, wanted);
        return ends;
      default:
        for (; starts != 0; starts &= starts - 1) {
          ends |= ends_from(pattern, earliest(starts), wanted);
        }
        return ends;
    }
  }

  [[nodiscard]] bool takes_any_letter(LetterSet some) const { return (letters_ & ~some) == 0; }

  [[nodiscard]] Positions places_of(char byte) const {
    return has(letters_, unpacked(byte)) ? places_[index_of(unpacked(byte))] : 0;
  }

  [[nodiscard]] Positions ends_of_set(LetterSet letters, Positions starts) const {
    if (takes_any_letter(letters)) return starts << 1 & everywhere_;
    Positions places = 0;
    for (const Letter letter : letters_of(letters & letters_)) places |= places_[index_of(letter)];
    return (starts & places) << 1;
  }

  [[nodiscard]] Positions ends_of_run(const Pattern& run, Positions starts) const {
    assert(run.is_run());  // Only a --match repeats anything else.
    if (starts == 0 || run.least > word_.size()) return 0;
    if (takes_any_letter(run.item().letters) && run.most >= word_.size()) {
      return from_position(earliest(starts)) << run.least & everywhere_;
    }
    Positions ends = 0;
    for (std::size_t copies = 0; starts != 0 && copies <= run.most; ++copies) {
      if (copies >= run.least) ends |= starts;
      starts = ends_of_set(run.item().letters, starts);
    }
    return ends;
  }

  [[nodiscard]] Positions ends_of_text(std::string_view text, bool is_backwards,
                                       Positions starts) const {
    for (std::size_t at = 0; at < text.size() && starts != 0; ++at) {
      starts = (starts & places_of(text[is_backwards ? text.size() - 1 - at : at])) << 1;
    }
    return starts;
  }

  /// For the kinds that look at a string as a whole, and so at one start at a time.
  Positions ends_from(const Pattern& pattern, std::size_t first, Positions wanted) {
    wanted &= from_position(first);
    count_steps(std::size_t(std::popcount(wanted)));
    if (pattern.kind == all || pattern.kind == negation) {
      if (depth_ == 0) return ends_of_boolean(pattern, first, wanted);
      // Without this memory, each level of brackets would multiply the time by the word's length.
      const auto [known, is_new] = remembered_.try_emplace({&pattern, first});
      if (is_new) {
        known->second = ends_of_boolean(pattern, first, everywhere_ & from_position(first));
      }
      return known->second;
    }
    if (pattern.kind == misprint) return ends_of_misprint(pattern.item(), first, wanted);
    Positions ends = 0;
    for (; wanted != 0; wanted &= wanted - 1) {
      if (fits_whole(pattern, word_.substr(first, earliest(wanted) - first))) {
        ends |= position(earliest(wanted));
      }
    }
    return ends;
  }

  Positions ends_of_boolean(const Pattern& pattern, std::size_t first, Positions wanted) {
    ++depth_;
    for (const Pattern& item : pattern.items) {
      const Positions ends = ends_of(item, position(first), wanted);
      wanted &= pattern.kind == negation ? ~ends : ends;
    }
    --depth_;
    return wanted;
  }

  Positions ends_of_misprint(const Pattern& meant, std::size_t first, Positions wanted) {
    std::string changed(word_);
    Positions ends = 0;
    for (std::size_t place = first; place < word_.size(); ++place) {
      for (const Letter letter : letters_of(alphabet_)) {
        const Positions open = wanted & ~ends & from_position(place + 1);
        changed[place] = packed(letter);
        if (open == 0 || changed[place] == word_[place]) continue;
        WordWalk corrected(changed, alphabet_, conditions_, bindings_);
        ends |= corrected.ends_of(meant, position(first), open) & open;
        count_steps(corrected.steps());
      }
      changed[place] = word_[place];
    }
    return ends;
  }

  [[nodiscard]] bool fits_whole(const Pattern& pattern, std::string_view text) const {
    if (pattern.kind == list) {
      if (text.size() < pattern.least) return false;
      std::string letters(text);
      if (pattern.is_backwards) std::ranges::reverse(letters);
      return std::ranges::binary_search(*pattern.words, unpacked(letters, alphabet_));
    }
    LetterCounts copies;
    for (const char byte : text) copies.add(unpacked(byte));
    if (pattern.kind == rack) return copies.less(pattern.tiles).total() <= pattern.blanks;
    assert(pattern.kind == count);
    for (const Letter letter : letters_of(pattern.letters)) {
      if (copies[letter] < pattern.least || copies[letter] > pattern.most) return false;
    }
    return true;
  }

  std::string_view word_;
  LetterSet letters_ = 0;           // Those that the word has.
  LetterSet repeated_letters_ = 0;  // Those that it has twice or more.
  // For each of `letters_`, the positions before it. To clear the others would take a short walk's
  // time.
  std::array<std::uint32_t, max_alphabet_size> places_;
  Positions everywhere_;
  Alphabet alphabet_;
  const Conditions& conditions_;
  bool has_conditions_;
  Bindings& bindings_;
  std::size_t steps_ = 0;
  std::size_t depth_ = 0;  // Of Boolean forms.
  std::map<std::pair<const Pattern*, std::size_t>, Positions> remembered_;
};

}  // namespace

bool Walker::fits(std::string_view word) const {
  std::string storage;
  // One for each thread, since to clear a new one takes as long as a short walk.
  thread_local Bindings bindings;
  bindings.bound = 0;
  return find_ways(packed(word, alphabet_, storage), bindings, [] { return true; });
}

bool Walker::find_ways(std::string_view letters, Bindings& bindings,
                       FunctionRef<bool()> is_enough) const {
  WordWalk walk(letters, alphabet_, test_.conditions, bindings);
  const bool was_enough = walk.walk(test_.pattern, position(0), position(letters.size()),
                                    [&](Positions /*end*/) { return is_enough(); });
  Heartbeat::count(1 + walk.steps());
  return was_enough;
}

}  // namespace sutomgrep
