#include "compile/match_hints.hpp"

#include <algorithm>
#include <vector>

#include "compile/compile.hpp"
#include "compile/match_tree.hpp"

namespace sutomgrep {
namespace {

using PlaceSets = std::vector<LetterSet>;

/// Stands for every length that no word has.
constexpr std::size_t too_long = max_word_length + 1;

/// What all the texts that one part of a regex matches have in common.
struct Outline {
  std::size_t least = 0;  // Letters.
  std::size_t most = 0;
  PlaceSets head;  // Its first places, and its last ones.
  PlaceSets tail;
  LetterSet needed = 0;
  bool opens_word = false;
  bool ends_word = false;

  [[nodiscard]] bool is_all_known() const { return head.size() == most && tail.size() == most; }
};

PlaceSets first_places(PlaceSets places, std::size_t count) {
  places.resize(std::min(count, places.size()));
  return places;
}

PlaceSets last_places(const PlaceSets& places, std::size_t count) {
  return {places.end() - static_cast<std::ptrdiff_t>(std::min(count, places.size())), places.end()};
}

PlaceSets joined_places(PlaceSets left, const PlaceSets& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

/// Place by place, as far as both go.
PlaceSets either_places(PlaceSets one, const PlaceSets& other) {
  one.resize(std::min(one.size(), other.size()));
  for (std::size_t place = 0; place < one.size(); ++place) one[place] |= other[place];
  return one;
}

Outline followed_by(const Outline& left, const Outline& right) {
  return {
      std::min(left.least + right.least, too_long),
      std::min(left.most + right.most, too_long),
      left.is_all_known() ? first_places(joined_places(left.head, right.head), max_word_length)
                          : left.head,
      right.is_all_known() ? last_places(joined_places(left.tail, right.tail), max_word_length)
                           : right.tail,
      left.needed | right.needed,
      left.opens_word || (left.most == 0 && right.opens_word),
      right.ends_word || (right.most == 0 && left.ends_word),
  };
}

Outline either_outline(const Outline& one, const Outline& other) {
  const std::size_t tail = std::min(one.tail.size(), other.tail.size());
  return {
      std::min(one.least, other.least),
      std::max(one.most, other.most),
      either_places(one.head, other.head),
      either_places(last_places(one.tail, tail), last_places(other.tail, tail)),
      one.needed & other.needed,
      one.opens_word && other.opens_word,
      one.ends_word && other.ends_word,
  };
}

Outline outline_of(const MatchTree& tree) {
  using enum MatchTree::Kind;
  Outline outline{.opens_word = tree.kind == start, .ends_word = tree.kind == end};
  if (tree.kind == letter) {
    const PlaceSets place{tree.letters};
    outline = {1, 1, place, place, is_single(tree.letters) ? tree.letters : 0};
  } else if (tree.kind == repeat) {
    // A match opens with the copies that it must have, and ends with as many.
    const Outline once = outline_of(tree.items.front());
    for (std::size_t copy = 0; copy < std::min(tree.least, too_long); ++copy) {
      outline = followed_by(outline, once);
    }
    outline.most = std::min(once.most * std::min(tree.most, too_long), too_long);
  } else {
    for (const MatchTree& item : tree.items) {
      const Outline next = outline_of(item);
      outline = &item == tree.items.data() ? next
                : tree.kind == sequence    ? followed_by(outline, next)
                                           : either_outline(outline, next);
    }
  }
  return outline;
}

void narrow_lengths(Constraints& constraints, const Outline& outline) {
  constraints.min_length = std::max(constraints.min_length, outline.least);
  if (outline.opens_word && outline.ends_word) {
    constraints.max_length = std::min(constraints.max_length, outline.most);
  }
}

void narrow_letters(Constraints& constraints, const Outline& outline) {
  constraints.at_least.raise_to(LetterCounts(outline.needed, 1));
  // With a range of lengths, all the places but the first must stay alike.
  const bool has_one_length = constraints.min_length == constraints.max_length;
  if (outline.opens_word) {
    const PlaceSets head = first_places(outline.head, has_one_length ? max_word_length : 1);
    for (std::size_t place = 0; place < head.size(); ++place) {
      constraints.allowed[place] &= head[place];
    }
  }
  if (outline.ends_word && has_one_length) {
    std::size_t place = constraints.max_length - outline.tail.size();
    for (const LetterSet letters : outline.tail) constraints.allowed[place++] &= letters;
  }
}

}  // namespace

Constraints with_hints(const Constraints& constraints, const Clues& clues) {
  std::vector<Outline> outlines;
  for (const MatchTree& tree : trees_among(clues, constraints.alphabet)) {
    outlines.push_back(outline_of(tree));
  }
  Constraints narrowed = constraints;
  for (const Outline& outline : outlines) narrow_lengths(narrowed, outline);
  if (outlines.empty() || narrowed.min_length > narrowed.max_length) return constraints;
  for (const Outline& outline : outlines) narrow_letters(narrowed, outline);
  return tighten(narrowed) ? narrowed : constraints;
}

Constraints compile_with_hints(const Clues& clues, Alphabet alphabet) {
  return with_hints(compile(clues, alphabet), clues);
}

}  // namespace sutomgrep
