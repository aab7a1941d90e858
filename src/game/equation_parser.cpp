// Recursive descent, by this grammar:
//
//   equation  = part { ";" part }
//   pattern   = choice { " " choice }
//   part      = "|" capitals "|" relation  |  "!=" capital { [ "<" ] capital }
//             | capital "=(" choice ")"  |  choice [ "=" choice ]
//   choice    = all { "|" all }
//   all       = prefixed { "&" prefixed }
//   prefixed  = range ":" choice  |  "!" prefixed  |  [ "?" ] "`" prefixed  |  form
//   form      = { item } [ "/" tiles ]
//   item      = letter | set | "*" | digit | [ "~" ] capital | ">" | "<" | "(" choice ")"
//
// In a pattern, a capital is a letter too, so there are no variables but the digits.
#include <algorithm>
#include <map>
#include <optional>

#include "game/sign_reader.hpp"
#include "sutomgrep/equation.hpp"
#include "text/folding.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

class EquationParser : SignReader {
 public:
  EquationParser(std::string_view text, Alphabet alphabet, Notation notation)
      : SignReader(text, alphabet, notation), syntax_{typed(), alphabet} {}

  EquationSyntax parse() && {
    if (is_pattern()) {
      do {
        check_room_for_word();
        syntax_.words.push_back(take_choice());
      } while (take({&word_break, 1}));
      syntax_.text = text_since(0);
    } else {
      do {
        if (next() != ';' && !is_at_end()) add_part();
      } while (take(U";"));
    }
    if (!is_at_end()) refuse_stray_sign();
    if (syntax_.words.empty()) refuse(phrase("it has no word to look for"));
    check_variables();
    return std::move(syntax_);
  }

 private:
  using enum Term::Kind;

  /// Any length, in a sum of lengths.
  static constexpr int unlimited = max_equation_characters * max_word_length;

  struct Range {
    std::optional<int> least;
    std::optional<int> most;
  };

  [[nodiscard]] bool is_variable(char32_t sign) const {
    return !is_pattern() && sign >= 'A' && sign <= 'Z';
  }

  /// Whether the part's signs from `start` on are one form in brackets.
  [[nodiscard]] bool is_bracketed(std::size_t start) const {
    const std::u32string_view side = signs().substr(start, signs().find(';', start) - start);
    std::size_t depth = 0;
    for (std::size_t place = 0; place < side.size(); ++place) {
      if (side[place] == '(') ++depth;
      if (depth == 0 || (side[place] == ')' && --depth == 0)) {
        return place > 0 && place + 1 == side.size();
      }
    }
    return false;
  }

  void check_room_for_word() const {
    if (syntax_.words.size() < max_equation_words) return;
    refuse(phrase("it has over {words}", counted(max_equation_words, Noun::word)));
  }

  void add_part() {
    defining_ = 0;
    if (take(U"|")) return add_length_condition();
    if (take(U"!=")) return add_differing();
    if (is_variable(next()) && rest().substr(1).starts_with('=') && is_bracketed(at() + 2)) {
      defining_ = take_capital(in_conditions_);
      take(U"=");
      syntax_.forms.push_back({defining_, take_choice()});
      return;
    }
    check_room_for_word();
    const std::size_t start = at();
    std::vector<Term> sides{take_choice()};
    if (next() == '=' && is_bracketed(at() + 1)) {
      refuse_at(start, phrase("only a single variable can be given a form, as in A=(form)"));
    }
    if (take(U"=")) sides.push_back(take_choice());
    syntax_.words.push_back(term_of(all, std::move(sides), start));
  }

  // Conditions.

  char take_capital(std::vector<std::size_t>& places) {
    if (!is_variable(next())) refuse(phrase("a variable is needed here: one of A to Z"));
    places.push_back(at());
    return (syntax_.capitals += static_cast<char>(take())).back();
  }

  std::string take_capitals() {
    std::string names{take_capital(in_conditions_)};
    while (is_unicode_letter(next())) names += take_capital(in_conditions_);
    return names;
  }

  void add_differing() {
    std::string& names = syntax_.differing.emplace_back(1, take_capital(in_conditions_));
    while (is_unicode_letter(next()) || next() == '<') {
      const bool is_ordered = take(U"<");
      const char name = take_capital(in_conditions_);
      if (names.find(name) != names.npos) {
        refuse_at(at() - 1, phrase("{variable} cannot differ from itself", name));
      }
      if (is_ordered) syntax_.ordered.emplace_back(names.back(), name);
      names += name;
    }
  }

  /// Reads from after the opening bar.
  std::string take_measured() {
    std::string names = take_capitals();
    if (!take(U"|")) refuse(phrase("{sign} is missing", quote("|")));
    return names;
  }

  void add_length_condition() {
    LengthCondition condition{take_measured(), "", -unlimited, unlimited};
    const bool is_less = take(U"<");
    const bool is_more = !is_less && take(U">");
    const bool may_be_equal = take(U"=");
    if (!is_less && !is_more && !may_be_equal) {
      refuse(phrase("one of = < > <= >= is needed here"));
    }
    Range range{0, 0};
    if (take(U"|")) {
      condition.taken = take_measured();
    } else if (is_less || is_more) {
      range.least = range.most = take_number(unlimited);
    } else {
      range = take_range(unlimited);
    }
    if (!range.least && !range.most) refuse(phrase("a length is needed here"));
    const int step = may_be_equal ? 0 : 1;
    if (range.least && !is_less) condition.least = *range.least + step;
    if (range.most && !is_more) condition.most = *range.most - step;
    if (condition.added.size() == 1 && condition.taken.empty() && condition.least == 0) {
      syntax_.may_be_empty += condition.added;
    }
    syntax_.lengths.push_back(std::move(condition));
  }

  std::optional<int> take_number(int most) {
    const std::size_t start = at();
    int number = 0;
    for (; is_ascii_digit(next()); take()) {
      number = 10 * number + static_cast<int>(next() - '0');
      if (number <= most) continue;
      refuse_at(start,
                phrase("no word has over {letters}", counted(max_word_length, Noun::letter)));
    }
    return at() > start ? std::optional(number) : std::nullopt;
  }

  /// "7", "7-9", "7-" or "-9".
  Range take_range(int most) {
    const std::size_t start = at();
    Range range{take_number(most)};
    range.most = take(U"-") ? take_number(most) : range.least;
    if (range.least && range.most && range.least > range.most) {
      refuse_at(start, phrase("this range runs backwards"));
    }
    return range;
  }

  /// A variable gets its value in a word, or in the form of another variable that does.
  void check_variables() const {
    std::string valued;
    add_reached(0, "", valued);
    for (const std::size_t place : in_conditions_) {
      const auto name = static_cast<char>(signs()[place]);
      if (valued.find(name) != valued.npos) continue;
      refuse_at(place, phrase("{variable} stands in no word", name));
    }
  }

  void add_reached(char owner, const std::string& path, std::string& reached) const {
    const auto places = in_forms_.find(owner);
    if (places == in_forms_.end()) return;
    for (const std::size_t place : places->second) {
      const auto name = static_cast<char>(signs()[place]);
      if (path.find(name) != path.npos) {
        refuse_at(place, phrase("{variable} cannot be a part of its own form", name));
      }
      if (reached.find(name) != reached.npos) continue;
      reached += name;
      add_reached(name, path + name, reached);
    }
  }

  // Forms.

  /// For a term whose signs go from `start` to the cursor.
  [[nodiscard]] Term term_of(Term::Kind kind, std::vector<Term> items, std::size_t start) const {
    const bool is_needless = items.size() == 1 && kind >= sequence && kind <= choice;
    return is_needless ? std::move(items.front())
                       : Term{.kind = kind, .items = std::move(items), .text = text_since(start)};
  }

  /// No variable may stand under !, | or a misprint. Such a part need not match, which would leave
  /// the variable with no value.
  void refuse_variables_since(std::size_t start) const {
    if (!last_variable_ || *last_variable_ < start) return;
    refuse_at(*last_variable_, phrase("a variable or a digit cannot stand under !, | or `"));
  }

  Term take_choice() {
    const std::size_t start = at();
    std::vector<Term> choices;
    do {
      const std::size_t its_start = at();
      std::vector<Term> items;
      do {
        items.push_back(take_prefixed());
      } while (take(U"&"));
      choices.push_back(term_of(all, std::move(items), its_start));
    } while (take(U"|"));
    if (choices.size() > 1) refuse_variables_since(start);
    return term_of(choice, std::move(choices), start);
  }

  Term take_prefixed() {
    if (depth_ > max_equation_depth) {
      refuse(phrase("it nests over {most} levels deep", max_equation_depth));
    }
    ++depth_;
    const std::size_t start = at();
    const std::size_t range_size = rest().find_first_not_of(U"0123456789-");
    Term term{sequence};
    if (range_size != 0 && range_size != std::u32string::npos && rest()[range_size] == ':') {
      term = take_length();
    } else if (take(U"!")) {
      term = term_of(negation, {take_prefixed()}, start);
      refuse_variables_since(start);
    } else if (take(U"`") || take(U"?`")) {
      if (std::exchange(in_misprint_, true)) {
        refuse_at(start, phrase("a misprint cannot be a part of another"));
      }
      term = term_of(misprint, {take_prefixed()}, start);
      term.is_optional = signs()[start] == '?';
      in_misprint_ = false;
      refuse_variables_since(start);
    } else {
      term = take_form();
    }
    --depth_;
    return term;
  }

  Term take_length() {
    const std::size_t start = at();
    const Range range = take_range(max_word_length);
    if ((!range.least && !range.most) || !take(U":")) refuse(phrase("a length is needed here"));
    Term term = term_of(length, {take_choice()}, start);
    term.least = static_cast<std::size_t>(range.least.value_or(0));
    term.most = static_cast<std::size_t>(range.most.value_or(max_word_length));
    return term;
  }

  Term take_form() {
    const std::size_t start = at();
    std::vector<Term> items;
    for (std::size_t before = start, count = 0; add_item(items); before = at()) {
      // A sign such as œ gives two items, and the first of them has its text.
      items[std::exchange(count, items.size())].text = text_since(before);
    }
    if (next() == '/') return take_tiles(std::move(items), start);
    if (!items.empty()) return term_of(sequence, std::move(items), start);
    if (is_at_end() || std::u32string_view(U";|&)").find(next()) != std::u32string::npos) {
      refuse(phrase("a form is needed here, such as a letter, a dot or a star"));
    }
    refuse_stray_sign();
  }

  /// Returns false if no item comes next.
  bool add_item(std::vector<Term>& items) {
    const LetterSet any = all_letters(syntax_.alphabet);
    const char32_t sign = next();
    const std::size_t start = at();
    if (take(U"(")) {
      items.push_back(take_choice());
      if (take(U")")) return true;
      if (!is_at_end() && next() != ';') refuse_stray_sign();
      refuse_at(start, phrase("{sign} is never closed", quote("(")));
    }
    if (take(U"[")) {
      items.push_back({.kind = set, .letters = take_set(start)});
    } else if ((!is_pattern() && take(U"~")) || is_variable(sign)) {
      last_variable_ = at();
      const char name = take_capital(in_forms_[defining_]);
      items.push_back({.kind = variable, .name = name, .is_backwards = sign == '~'});
    } else if (is_ascii_digit(sign)) {
      last_variable_ = at();
      take();
      items.push_back({.kind = variable, .name = static_cast<char>(sign)});
    } else if (take(U"*")) {
      items.push_back({star});
    } else if (take(U">") || take(U"<")) {
      syntax_.needs_list = true;
      items.push_back({.kind = word, .is_backwards = sign == '<'});
    } else if (take(U"@") || take(U"#")) {
      const LetterSet vowels = vowels_of(syntax_.alphabet);
      items.push_back({.kind = set, .letters = sign == '@' ? vowels : any & ~vowels});
    } else if (const std::size_t places = take_open_places(); places > 0) {
      items.insert(items.end(), places, {.kind = set, .letters = any});
    } else {
      for (const Letter one : take_letter()) {
        items.push_back({.kind = letter, .letters = set_of(one)});
      }
    }
    return at() > start;
  }

  std::size_t take_open_places() {
    const std::size_t places = rest().starts_with(U"?`") ? 0 : open_places_of(next());
    if (places > 0) take();
    return places;
  }

  /// Gives two letters for œ, and none if no letter comes next.
  std::vector<Letter> take_letter() {
    const std::string folded = spelled_letters(next(), syntax_.alphabet);
    if (folded.empty() || (!is_pattern() && lower_case(next()) != next())) return {};
    take();
    syntax_.letters |= set_of(folded, syntax_.alphabet);
    return letters_by_place(folded, syntax_.alphabet);
  }

  /// Reads from the slash. Any form before it has its signs from `start`.
  Term take_tiles(std::vector<Term> form, std::size_t start) {
    Term term{form.empty() ? anagram : rack};
    if (!form.empty()) term.items.push_back(term_of(sequence, std::move(form), start));
    const std::size_t slash = at();
    take(U"/");
    std::size_t dots = 0;
    bool has_star = false;
    for (std::size_t before = slash; at() != before;) {
      before = at();
      has_star = take(U"*") || has_star;
      dots += take_open_places();
      // More copies than a word has letters would change nothing.
      for (const Letter tile : take_letter()) {
        if (term.tiles[tile] <= max_word_length) term.tiles.add(tile);
      }
    }
    if (at() == slash + 1) refuse(phrase("small letters, dots or a star are needed after a /"));
    if (is_variable(next())) {
      refuse(phrase(
          "an anagram inside a word needs brackets, as in {form}",
          printable(fmt::format("{}({}){}", to_utf8(signs().substr(start, slash - start)),
                                text_since(slash), to_utf8(rest().substr(0, rest().find(';')))))));
    }
    const std::size_t most = has_star ? std::max(dots, max_word_length) : dots;
    if (term.kind == rack) {
      term.blanks = most;
    } else {
      term.least = dots;
      term.most = most;
    }
    term.text = text_since(start);
    return term;
  }

  /// Reads from after the bracket at `start`. A set has no variables, so capitals are letters too.
  LetterSet take_set(std::size_t start) {
    if (rest().find(']') >= rest().find(';')) {
      refuse_at(start, phrase("{sign} is never closed", quote("[")));
    }
    const auto take_member = [&] {
      const Letter member = letter_of(next(), syntax_.alphabet);
      if (member == no_letter) refuse(phrase("a set holds single letters, as in [a-e] or [!st]"));
      take();
      return member;
    };
    const bool is_negated = take(U"!") || take(U"^");
    LetterSet letters = 0;
    while (!take(U"]")) {
      if (take(U",")) continue;
      const Letter first = take_member();
      const Letter last = take(U"-") ? take_member() : first;
      if (last < first) refuse_at(at() - 3, phrase("this range runs backwards"));
      letters |= set_of(last) | (set_of(last) - set_of(first));
    }
    if (is_negated) letters = all_letters(syntax_.alphabet) & ~letters;
    if (letters == 0) refuse_at(start, phrase("this set allows no letter"));
    return letters;
  }

  EquationSyntax syntax_;
  std::size_t depth_ = 0;
  bool in_misprint_ = false;
  char defining_ = 0;  // The variable whose form is being read, or 0 in a word.
  // These say where variables stand among the signs.
  std::optional<std::size_t> last_variable_;
  std::vector<std::size_t> in_conditions_;
  std::map<char, std::vector<std::size_t>> in_forms_;  // By `defining_`.
};

}  // namespace

std::shared_ptr<const EquationSyntax> parse_equation(std::string_view text, Alphabet alphabet,
                                                     Notation notation) {
  return std::make_shared<const EquationSyntax>(EquationParser(text, alphabet, notation).parse());
}

}  // namespace sutomgrep
