#include "compile/match_tree.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "game/player_regex.hpp"

namespace sutomgrep {
namespace {

/// Recursive descent. RE2 has accepted the text, so its brackets are known to balance.
class MatchParser {
 public:
  MatchParser(std::string_view regex, Alphabet alphabet) : rest_(regex), alphabet_(alphabet) {}

  std::optional<MatchTree> parse() {
    take("(?i)");
    MatchTree tree = choices(0);
    if (gave_up_) return std::nullopt;
    return tree;
  }

 private:
  using enum MatchTree::Kind;

  bool take(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  MatchTree give_up() {
    gave_up_ = true;
    rest_ = {};
    return {sequence};
  }

  static MatchTree simplified(MatchTree tree) {
    if (tree.items.size() != 1) return tree;
    return std::move(tree.items.front());
  }

  MatchTree choices(int depth) {
    // Each walk of the tree takes as much stack as it is deep.
    constexpr int deepest = 32;
    if (depth > deepest) return give_up();
    MatchTree tree{choice};
    do {
      tree.items.push_back(run_of_items(depth));
    } while (take("|"));
    return simplified(std::move(tree));
  }

  MatchTree run_of_items(int depth) {
    MatchTree tree{sequence};
    while (!rest_.empty() && rest_.front() != '|' && rest_.front() != ')') {
      const bool after_letter = !tree.items.empty() && tree.items.back().kind == letter;
      tree.items.push_back(repeated(take("\\b") ? word_edge(after_letter) : item(depth)));
      const std::size_t count = tree.items.size();
      if (count > 1 && tree.items.back().kind == letter && is_either_edge(tree.items[count - 2])) {
        tree.items[count - 2] = {start};
      }
    }
    return simplified(std::move(tree));
  }

  /// A word is all letters, so \b is its end after a letter, its start before one, or else either.
  static MatchTree word_edge(bool after_letter) {
    if (after_letter) return {end};
    return {choice, 0, {MatchTree{start}, MatchTree{end}}};
  }

  static bool is_either_edge(const MatchTree& tree) {
    return tree.kind == choice && tree.items.size() == 2 && tree.items[0].kind == start &&
           tree.items[1].kind == end;
  }

  MatchTree item(int depth) {
    if (take("^") || take("\\A")) return {start};
    if (take("$") || take("\\z")) return {end};
    if (take("(")) {
      if (!take("?:") && rest_.starts_with('?')) return give_up();
      MatchTree group = choices(depth + 1);
      take(")");
      return group;
    }
    const std::size_t size = letter_size();
    if (size == 0 || size > rest_.size()) return give_up();
    const std::string_view text = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return {letter, letters_matching(text)};
  }

  /// How much of the text stands for one letter, or 0 if that is not understood.
  [[nodiscard]] std::size_t letter_size() const {
    if (rest_.starts_with("\\p{") || rest_.starts_with("\\P{")) return rest_.find('}') + 1;
    if (rest_.starts_with("\\p") || rest_.starts_with("\\P")) return 3;
    if (rest_.starts_with('\\')) return rest_.find_first_of("BEQx01234567") == 1 ? 0 : 2;
    if (!rest_.starts_with('[')) return first_characters(rest_, 1).size();
    // A bracket that comes first in a class is a member of it.
    std::size_t at = rest_.starts_with("[^") ? 2 : 1;
    for (const std::size_t first = at; at < rest_.size() && (rest_[at] != ']' || at == first);
         ++at) {
      const std::size_t name_end = rest_.substr(at).starts_with("[:") ? rest_.find(":]", at) : 0;
      if (name_end != 0 && name_end != std::string_view::npos) {
        at = name_end + 1;
      } else if (rest_[at] == '\\') {
        ++at;
      }
    }
    return at + 1;
  }

  /// Asks RE2 about a class, so that the two cannot read it differently.
  LetterSet letters_matching(std::string_view text) {
    if (text == ".") return all_letters(alphabet_);
    if (letter_count(text) == 1) return set_of(text, alphabet_);
    const auto [known, is_new] = classes_.try_emplace(text);
    if (!is_new) return known->second;
    const PlayerRegex regex(text, alphabet_);
    if (!regex.compiled().ok()) give_up();
    for (const Letter one : letters_of(alphabet_)) {
      known->second |= regex.matches(spell(one, alphabet_)) ? set_of(one) : 0;
    }
    return known->second;
  }

  MatchTree repeated(MatchTree once) {
    MatchTree tree{repeat, 0, {}, 0, MatchTree::endless};
    if (take("+")) {
      tree.least = 1;
    } else if (take("?")) {
      tree.most = 1;
    } else if (rest_.starts_with('{')) {
      if (!take_counts(tree)) return give_up();
    } else if (!take("*")) {
      return once;
    }
    take("?");  // Being lazy changes which part matches, not whether one does.
    tree.items.push_back(std::move(once));
    return tree;
  }

  /// Reads {2}, {2,} or {2,5}. RE2 takes anything else for a literal brace.
  bool take_counts(MatchTree& tree) {
    const auto take_number = [&](std::size_t& number) {
      const char* after = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number).ptr;
      const auto size = static_cast<std::size_t>(after - rest_.data());
      if (size == 0 || size > 4 || (size > 1 && rest_.front() == '0')) return false;
      rest_.remove_prefix(size);
      return true;
    };
    if (!take("{") || !take_number(tree.least)) return false;
    if (take(",}")) return true;
    tree.most = tree.least;
    return (!take(",") || take_number(tree.most)) && take("}");
  }

  std::string_view rest_;
  Alphabet alphabet_;
  bool gave_up_ = false;
  std::map<std::string_view, LetterSet> classes_;
};

void add_signs(std::span<const Sign> signs, MatchTree& sequence) {
  for (const Sign& sign : signs) {
    const MatchTree once{MatchTree::Kind::letter, sign.letters};
    sequence.items.push_back(
        sign.is_star ? MatchTree{MatchTree::Kind::repeat, 0, {once}, 0, MatchTree::endless} : once);
  }
}

}  // namespace

std::optional<MatchTree> parse_match(std::string_view regex, Alphabet alphabet) {
  return MatchParser(regex, alphabet).parse();
}

MatchTree tree_of(const Wildcards& pattern) {
  MatchTree tree{MatchTree::Kind::sequence, 0, {{MatchTree::Kind::start}}};
  add_signs(pattern.signs, tree);
  tree.items.push_back({MatchTree::Kind::end});
  return tree;
}

MatchTree tree_of(const Wildcards& pattern, unsigned digit, Alphabet alphabet) {
  using enum MatchTree::Kind;
  const std::vector<Sign>& signs = pattern.signs;
  const auto first = std::ranges::find(signs, digit, &Sign::digit);
  const auto past_last =
      std::ranges::find(signs.rbegin(), signs.rend(), digit, &Sign::digit).base();
  MatchTree each_letter{choice};
  for (const Letter tied : letters_of(alphabet)) {
    std::vector<Sign> between(first, past_last);
    for (Sign& sign : between) sign.letters = sign.digit == digit ? set_of(tied) : sign.letters;
    add_signs(between, each_letter.items.emplace_back(MatchTree{sequence}));
  }
  MatchTree tree{sequence, 0, {{start}}};
  add_signs({signs.begin(), first}, tree);
  tree.items.push_back(std::move(each_letter));
  add_signs({past_last, signs.end()}, tree);
  tree.items.push_back({end});
  return tree;
}

std::vector<MatchTree> trees_among(const Clues& clues, Alphabet alphabet) {
  std::vector<MatchTree> trees;
  for (const Clue& clue : clues) {
    if (clue.kind() != Clue::Kind::match) continue;
    if (auto tree = parse_match(clue.text(), alphabet)) trees.push_back(std::move(*tree));
  }
  for (const Wildcards& pattern : wildcards_among(clues)) {
    if (pattern.stars() > 0) trees.push_back(tree_of(pattern));
  }
  return trees;
}

}  // namespace sutomgrep
