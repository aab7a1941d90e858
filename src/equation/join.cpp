#include "equation/join.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "compile/outline.hpp"
#include "compile/variables.hpp"

namespace sutomgrep {
namespace {

std::uint32_t hash_of_values(const Bindings& bindings, VariableSet variables) {
  LetterHash hash;
  for (; variables != 0; variables &= variables - 1) {
    hash.add(bindings.values[std::size_t(std::countr_zero(variables))]);
    hash.add(';');
  }
  return hash.value();
}

/// How many of a pattern's parts have no fixed length. With two, a word may fit in several ways.
std::size_t stretching_parts(const Pattern& pattern, Alphabet alphabet) {
  using enum Pattern::Kind;
  if (pattern.kind != sequence && pattern.kind != all && pattern.kind != variable) {
    const Outline outline = outline_of(pattern, alphabet);
    return outline.least < outline.most ? 1 : 0;
  }
  std::size_t parts = 0;
  for (const Pattern& item : pattern.items) parts += stretching_parts(item, alphabet);
  return parts;
}

/// The walker tries such a part at each of its starts, and so may find the same values twice, as it
/// does for `*(A&..)*` in PAPA.
bool has_variable_under_inner_all(const Pattern& pattern) {
  return std::ranges::any_of(pattern.items, [&](const Pattern& item) {
    return (pattern.kind == Pattern::Kind::sequence && item.kind == Pattern::Kind::all &&
            variables_in(item) != 0) ||
           has_variable_under_inner_all(item);
  });
}

/// What a slot's words have still to fit once the table has judged them: the part with variables.
Test test_of_variables(const LoweredEquation& equation, std::size_t slot, VariableSet kept) {
  Test last = tests_of_word(equation.words[slot], equation.conditions, kept).back();
  return variables_in(last.pattern) != 0 ? last
                                         : Test{Pattern::run(all_letters(equation.alphabet))};
}

/// The words of a slot, by the hash of the values that they can give some of its variables.
struct SlotIndex {
  std::size_t words_tried = 0;  ///< while it was not built, and might have helped
  bool is_built = false;
  std::vector<std::uint32_t> hashes{};  ///< sorted, each once
  std::vector<std::uint32_t> starts{};  ///< of each hash's words, and then their end
  std::vector<WordNumber> words{};

  [[nodiscard]] std::span<const WordNumber> words_with(std::uint32_t hash) const {
    const auto at = std::size_t(std::ranges::lower_bound(hashes, hash) - hashes.begin());
    if (at == hashes.size() || hashes[at] != hash) return {};
    return {words.begin() + starts[at], words.begin() + starts[at + 1]};
  }
};

struct JoinSlot {
  Walker walker;
  VariableSet variables = 0;
  bool is_spelled_by_values = false;  ///< it has nothing but letters and variables
  bool may_repeat_a_way = false;
  std::vector<WordNumber> words{};
  Cost least_cost = 0;
  std::size_t ways = 0;  ///< an estimate of the ways in which all its words fit
  std::map<VariableSet, SlotIndex> indexes{};
};

class Join {
 public:
  Join(const LoweredEquation& equation, const SlotWords& words, JoinProgress& progress,
       PartialCheck may_be_solved)
      : equation_(equation),
        words_(words),
        table_(words.table()),
        progress_(progress),
        may_be_solved_(std::move(may_be_solved)),
        chosen_(equation.words.size()) {
    VariableSet seen = 0;
    VariableSet shared = variables_in(equation.conditions);
    for (const Pattern& word : equation.words) {
      shared |= seen & variables_in(word);
      seen |= variables_in(word);
    }
    while (slots_.size() < equation.words.size()) {
      add_slot(test_of_variables(equation, slots_.size(), shared));
    }
  }

  Pass run(Cost limit, const LimitingSink& sink) {
    limit_ = limit;
    sink_ = &sink;
    pass_ = {};
    Cost least = 0;
    for (const JoinSlot& slot : slots_) least += slot.least_cost;
    const SlotSet all = ~SlotSet{0} >> (32 - slots_.size());
    const Step step = best_step(all);
    progress_ = {0, step.words.size()};
    try_words(step, all, least);
    return pass_;
  }

 private:
  struct Step {
    std::size_t slot = 0;
    std::span<const WordNumber> words;
  };

  static std::size_t first_slot(SlotSet slots) { return std::size_t(std::countr_zero(slots)); }

  void add_slot(const Test& test) {
    const SlotSet own = SlotSet{1} << slots_.size();
    JoinSlot& slot =
        slots_.emplace_back(JoinSlot{Walker(test, equation_.alphabet), variables_in(test.pattern)});
    slot.is_spelled_by_values = std::ranges::all_of(test.pattern.parts(), [](const Pattern& part) {
      return part.kind == Pattern::Kind::variable ||
             (part.kind == Pattern::Kind::set && is_single(part.letters));
    });
    slot.may_repeat_a_way = has_variable_under_inner_all(test.pattern);
    for (WordNumber word = 0; word < table_.size(); ++word) {
      if ((words_.slots_of(word) & own) != 0) slot.words.push_back(word);
    }
    if (!slot.words.empty()) slot.least_cost = table_.cost(slot.words.front());
    slot.ways = slot.words.size();
    if (stretching_parts(test.pattern, equation_.alphabet) < 2) return;

    may_repeat_ = true;
    constexpr std::size_t samples = 32;
    constexpr std::size_t most_ways = 1000;
    const std::size_t stride = slot.words.size() / samples + 1;
    for (std::size_t at = 0; at < slot.words.size(); at += stride) {
      std::size_t ways = 0;
      slot.walker.find_ways(table_.letters(slot.words[at]), bindings_,
                            [&] { return ++ways == most_ways; });
      if (ways > 1) slot.ways += (ways - 1) * stride;
    }
  }

  /// Whether the solutions that cost at least this much are not wanted in this pass.
  bool is_cut(Cost least) {
    if (least <= limit_) return false;
    pass_.least_cut = std::min(pass_.least_cut, least);
    return true;
  }

  // These return true to end the search. `open` has the slots that are not yet filled, and `least`
  // is the cost of the chosen words and of the cheapest word of each open slot.

  bool try_words(Step step, SlotSet open, Cost least) {
    const JoinSlot& slot = slots_[step.slot];
    const bool is_first = std::size_t(std::popcount(open)) == slots_.size();
    open &= ~(SlotSet{1} << step.slot);
    for (const WordNumber word : step.words) {
      const Cost with_word = least + table_.cost(word) - slot.least_cost;
      if (is_cut(with_word)) break;
      ++pass_.work;
      chosen_[step.slot] = word;
      const auto go_on = [&] { return fill(open, with_word); };
      if (slot.may_repeat_a_way ? try_each_way_once(slot, word, go_on)
                                : slot.walker.find_ways(table_.letters(word), bindings_, go_on)) {
        return true;
      }
      if (is_first) ++progress_.steps_done;
    }
    return false;
  }

  bool try_each_way_once(const JoinSlot& slot, WordNumber word, FunctionRef<bool()> go_on) {
    WordSet ways;
    return slot.walker.find_ways(table_.letters(word), bindings_, [&] {
      std::string values;
      for (VariableSet left = slot.variables; left != 0; left &= left - 1) {
        (values += bindings_.values[std::size_t(std::countr_zero(left))]) += ';';
      }
      return ways.insert(values).second && go_on();
    });
  }

  bool fill(SlotSet open, Cost least) {
    ++pass_.work;
    for (SlotSet left = open; left != 0; left &= left - 1) {
      const std::size_t slot = first_slot(left);
      if (!slots_[slot].is_spelled_by_values || (slots_[slot].variables & ~bindings_.bound) != 0) {
        continue;
      }
      const Pattern& pattern = slots_[slot].walker.test().pattern;
      if (!words_.may_have(hash_spelled(pattern))) return false;
      const std::optional<WordNumber> word = word_spelled(pattern);
      if (!word || (words_.slots_of(*word) >> slot & 1) == 0) return false;
      chosen_[slot] = *word;
      least += table_.cost(*word) - slots_[slot].least_cost;
      open &= ~(SlotSet{1} << slot);
    }
    if (is_cut(least) || (may_be_solved_ && !may_be_solved_(chosen_, open))) return false;
    return open == 0 ? give_solution() : try_best_slot(open, least);
  }

  /// Apart from `fill`, which mostly ends at its first look-up and should cost little to enter.
  [[gnu::noinline]] bool try_best_slot(SlotSet open, Cost least) {
    return try_words(best_step(open), open, least);
  }

  bool give_solution() {
    if (may_repeat_ && !is_first_way()) return false;
    limit_ = (*sink_)(chosen_);
    return limit_ == stop_searching;
  }

  /// Whether the variables have the values that the chosen words give first, slot after slot.
  bool is_first_way() {
    bool is_first = false;
    const auto agree_from = [&](const auto& again, std::size_t slot) -> bool {
      if (slot == slots_.size()) {
        is_first = true;
        for (VariableSet left = bindings_.bound; left != 0; left &= left - 1) {
          const auto variable = std::size_t(std::countr_zero(left));
          is_first = is_first && first_way_.values[variable] == bindings_.values[variable];
        }
        return true;
      }
      return slots_[slot].walker.find_ways(table_.letters(chosen_[slot]), first_way_,
                                           [&] { return again(again, slot + 1); });
    };
    agree_from(agree_from, 0);
    return is_first;
  }

  [[nodiscard]] LetterHash hash_spelled(const Pattern& pattern) const {
    LetterHash hash;
    for (const Pattern& part : pattern.parts()) {
      part.kind == Pattern::Kind::set
          ? hash.add(packed(first_of(part.letters)))
          : hash.add(bindings_.values[part.variable], part.is_backwards);
    }
    return hash;
  }

  [[nodiscard]] std::optional<WordNumber> word_spelled(const Pattern& pattern) const {
    std::string letters;
    for (const Pattern& part : pattern.parts()) {
      const std::string_view value = bindings_.values[part.variable];
      if (part.kind == Pattern::Kind::set) {
        letters += packed(first_of(part.letters));
      } else {
        part.is_backwards ? letters.append(value.rbegin(), value.rend()) : letters += value;
      }
    }
    return table_.find(letters);
  }

  Step best_step(SlotSet open) {
    Step best;
    std::size_t fewest = SIZE_MAX;
    std::array<SlotIndex*, max_equation_words> unbuilt;
    std::size_t unbuilt_count = 0;
    for (; open != 0 && fewest > 0; open &= open - 1) {
      JoinSlot& slot = slots_[first_slot(open)];
      Step step{first_slot(open), slot.words};
      const VariableSet key = slot.variables & bindings_.bound;
      if (key != 0) {
        SlotIndex& index = slot.indexes[key];
        if (!index.is_built && index.words_tried >= slot.ways) build(index, step.slot, key);
        if (index.is_built) {
          step.words = index.words_with(hash_of_values(bindings_, key));
        } else {
          unbuilt[unbuilt_count++] = &index;
        }
      }
      const std::size_t ways = key == 0 ? slot.ways : step.words.size();
      if (ways >= fewest) continue;
      fewest = ways;
      best = step;
    }
    for (SlotIndex* index : std::span(unbuilt).first(unbuilt_count)) {
      index->words_tried += fewest;
    }
    return best;
  }

  void build(SlotIndex& index, std::size_t slot, VariableSet key) {
    const Walker walker(test_of_variables(equation_, slot, key), equation_.alphabet);
    std::vector<std::uint64_t> entries;
    Bindings own;
    for (const WordNumber word : slots_[slot].words) {
      walker.find_ways(table_.letters(word), own, [&] {
        ++pass_.work;
        entries.push_back(std::uint64_t{hash_of_values(own, key)} << 32 | word);
        return false;
      });
    }
    std::ranges::sort(entries);
    entries.erase(std::unique(entries.begin(), entries.end()), entries.end());
    for (const std::uint64_t entry : entries) {
      if (index.hashes.empty() || index.hashes.back() != entry >> 32) {
        index.hashes.push_back(static_cast<std::uint32_t>(entry >> 32));
        index.starts.push_back(static_cast<std::uint32_t>(index.words.size()));
      }
      index.words.push_back(static_cast<WordNumber>(entry));
    }
    index.starts.push_back(static_cast<std::uint32_t>(index.words.size()));
    index.is_built = true;
  }

  const LoweredEquation& equation_;
  const SlotWords& words_;
  const WordTable& table_;
  JoinProgress& progress_;
  PartialCheck may_be_solved_;
  std::vector<JoinSlot> slots_;
  Bindings bindings_;
  Bindings first_way_;
  std::vector<WordNumber> chosen_;  // By slot.
  bool may_repeat_ = false;

  Cost limit_ = no_limit;
  const LimitingSink* sink_ = nullptr;
  Pass pass_;
};

}  // namespace

LimitedSearch join_of(const LoweredEquation& equation, const SlotWords& words,
                      JoinProgress& progress, PartialCheck may_be_solved) {
  // One Join serves every pass, so that its indexes are built once.
  return [join = std::make_shared<Join>(equation, words, progress, std::move(may_be_solved))](
             Cost limit, const LimitingSink& sink) { return join->run(limit, sink); };
}

}  // namespace sutomgrep
