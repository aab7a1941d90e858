// Recursive descent, by this grammar:
//
//   equation  = part { ";" part }
//   part      = "|" capitals "|" relation  |  "!=" capitals  |  capital "=" choice  |  choice
//   choice    = all { "|" all }
//   all       = prefixed { "&" prefixed }
//   prefixed  = range ":" choice  |  "!" prefixed  |  [ "?" ] "`" prefixed  |  form
//   form      = { item } [ "/" tiles ]
//   item      = letter | set | "*" | digit | [ "~" ] capital | ">" | "<" | "(" choice ")"
#include <algorithm>
#include <map>
#include <optional>

#include "game/equation_syntax.hpp"
#include "game/typed_pattern.hpp"
#include "sutomgrep/equation.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

constexpr bool is_equation_digit(char32_t sign) { return sign >= '0' && sign <= '9'; }
constexpr bool is_equation_capital(char32_t sign) { return sign >= 'A' && sign <= 'Z'; }

class EquationParser {
 public:
  EquationParser(std::string_view text, Alphabet alphabet)
      : typed_(composed_characters(text)), syntax_{to_utf8(typed_), alphabet} {
    for (std::size_t column = 0; column < typed_.size(); ++column) {
      if (column == max_equation_characters) {
        refuse_column(
            column, phrase("it is over {most} characters long", grouped(max_equation_characters)));
      }
      if (trim(to_utf8(typed_[column])).empty() || typed_[column] == '\n') continue;
      signs_ += typed_[column];
      columns_.push_back(column);
    }
    columns_.push_back(typed_.size());
  }

  EquationSyntax parse() && {
    do {
      if (next() != ';' && !is_at_end()) add_part();
    } while (take(U";"));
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

  [[nodiscard]] bool is_at_end() const { return at_ == signs_.size(); }
  [[nodiscard]] std::u32string_view rest() const { return std::u32string_view(signs_).substr(at_); }
  [[nodiscard]] char32_t next() const { return is_at_end() ? U'\0' : signs_[at_]; }

  bool take(std::u32string_view text) {
    if (!rest().starts_with(text)) return false;
    at_ += text.size();
    return true;
  }

  [[noreturn]] void refuse_column(std::size_t column, const Message& cause) const {
    fail(ErrorCode::bad_equation, "cannot read the equation at character {column}: {cause}",
         fact<"equation">(Message().standing_for(syntax_.text)), fact<"column">(column + 1),
         fact<"cause">(cause));
  }
  [[noreturn]] void refuse_at(std::size_t at, const Message& cause) const {
    refuse_column(columns_[at], cause);
  }
  [[noreturn]] void refuse(const Message& cause) const { refuse_at(at_, cause); }

  [[noreturn]] void refuse_stray_sign() const {
    const char32_t sign = next();
    const Message shown = quote(to_utf8(sign));
    if (sign == ')' || sign == ']') refuse(phrase("{sign} closes nothing", shown));
    if (sign == '=') refuse(phrase("a condition looks like |A|=3, A=(form) or !=AB, after a ;"));
    if (std::u32string_view(U"!`?:").find(sign) != std::u32string_view::npos) {
      refuse(phrase("a length, a ! or a ` starts a form: put that part in brackets"));
    }
    if (is_unicode_letter(sign)) {
      refuse(lower_case(sign) != sign
                 ? phrase("only A to Z are variables: write {sign} as a small letter", shown)
                 : phrase("{sign} is not among {alphabet}", shown,
                          describe_letters(syntax_.alphabet)));
    }
    refuse(sign == ',' ? phrase("put a ; between the words, and not a comma")
                       : phrase("{sign} has no meaning here", shown));
  }

  void add_part() {
    defining_ = 0;
    if (take(U"|")) return add_length_condition();
    if (take(U"!=")) return add_differing();
    if (is_equation_capital(next()) && rest().substr(1).starts_with('=')) {
      defining_ = take_capital(in_conditions_);
      take(U"=");
      syntax_.forms.push_back({defining_, take_choice()});
      return;
    }
    if (syntax_.words.size() == max_equation_words) {
      refuse(phrase("it has over {words}", counted(max_equation_words, Noun::word)));
    }
    syntax_.words.push_back(take_choice());
  }

  // Conditions.

  char take_capital(std::vector<std::size_t>& places) {
    if (!is_equation_capital(next())) refuse(phrase("a variable is needed here: one of A to Z"));
    places.push_back(at_);
    return (syntax_.capitals += static_cast<char>(signs_[at_++])).back();
  }

  std::string take_capitals() {
    std::string names{take_capital(in_conditions_)};
    while (is_unicode_letter(next())) names += take_capital(in_conditions_);
    return names;
  }

  void add_differing() {
    const std::size_t start = at_;
    const std::string& names = syntax_.differing.emplace_back(take_capitals());
    for (std::size_t at = 0; at < names.size(); ++at) {
      if (names.find(names[at]) == at) continue;
      refuse_at(start + at, phrase("{variable} cannot differ from itself", names[at]));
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
    const std::size_t start = at_;
    int number = 0;
    for (; is_equation_digit(next()); ++at_) {
      number = 10 * number + static_cast<int>(next() - '0');
      if (number <= most) continue;
      refuse_at(start,
                phrase("no word has over {letters}", counted(max_word_length, Noun::letter)));
    }
    return at_ > start ? std::optional(number) : std::nullopt;
  }

  /// "7", "7-9", "7-" or "-9".
  Range take_range(int most) {
    const std::size_t start = at_;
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
    for (const std::size_t at : in_conditions_) {
      const auto name = static_cast<char>(signs_[at]);
      if (valued.find(name) != valued.npos) continue;
      refuse_at(at, phrase("{variable} stands in no word", name));
    }
  }

  void add_reached(char owner, const std::string& path, std::string& reached) const {
    const auto places = in_forms_.find(owner);
    if (places == in_forms_.end()) return;
    for (const std::size_t at : places->second) {
      const auto name = static_cast<char>(signs_[at]);
      if (path.find(name) != path.npos) {
        refuse_at(at, phrase("{variable} cannot be a part of its own form", name));
      }
      if (reached.find(name) != reached.npos) continue;
      reached += name;
      add_reached(name, path + name, reached);
    }
  }

  // Forms.

  static Term term_of(Term::Kind kind, std::vector<Term> items) {
    const bool is_needless = items.size() == 1 && kind >= sequence && kind <= choice;
    return is_needless ? std::move(items.front()) : Term{kind, std::move(items)};
  }

  /// No variable may stand under !, | or a misprint. Such a part need not match, which would leave
  /// the variable with no value.
  void refuse_variables_since(std::size_t start) const {
    if (!last_variable_ || *last_variable_ < start) return;
    refuse_at(*last_variable_, phrase("a variable or a digit cannot stand under !, | or `"));
  }

  Term take_choice() {
    const std::size_t start = at_;
    std::vector<Term> choices;
    do {
      std::vector<Term> items;
      do {
        items.push_back(take_prefixed());
      } while (take(U"&"));
      choices.push_back(term_of(all, std::move(items)));
    } while (take(U"|"));
    if (choices.size() > 1) refuse_variables_since(start);
    return term_of(choice, std::move(choices));
  }

  Term take_prefixed() {
    if (depth_ > max_equation_depth) {
      refuse(phrase("it nests over {most} levels deep", max_equation_depth));
    }
    ++depth_;
    const std::size_t start = at_;
    const std::size_t range_size = rest().find_first_not_of(U"0123456789-");
    Term term{sequence};
    if (range_size != 0 && range_size != signs_.npos && rest()[range_size] == ':') {
      term = take_length();
    } else if (take(U"!")) {
      term = term_of(negation, {take_prefixed()});
      refuse_variables_since(start);
    } else if (take(U"`") || take(U"?`")) {
      if (std::exchange(in_misprint_, true)) {
        refuse_at(start, phrase("a misprint cannot be a part of another"));
      }
      term = term_of(misprint, {take_prefixed()});
      term.least = signs_[start] == '?' ? 0 : 1;
      in_misprint_ = false;
      refuse_variables_since(start);
    } else {
      term = take_form();
    }
    --depth_;
    return term;
  }

  Term take_length() {
    const Range range = take_range(max_word_length);
    if ((!range.least && !range.most) || !take(U":")) refuse(phrase("a length is needed here"));
    Term term = term_of(length, {take_choice()});
    term.least = static_cast<std::size_t>(range.least.value_or(0));
    term.most = static_cast<std::size_t>(range.most.value_or(max_word_length));
    return term;
  }

  Term take_form() {
    std::vector<Term> items;
    while (add_item(items)) continue;
    if (take(U"/")) return take_tiles(std::move(items));
    if (!items.empty()) return term_of(sequence, std::move(items));
    if (is_at_end() || std::u32string_view(U";|&)").find(next()) != signs_.npos) {
      refuse(phrase("a form is needed here, such as a letter, a dot or a star"));
    }
    refuse_stray_sign();
  }

  /// Returns false if no item comes next.
  bool add_item(std::vector<Term>& items) {
    const LetterSet any = all_letters(syntax_.alphabet);
    const char32_t sign = next();
    const std::size_t start = at_;
    if (take(U"(")) {
      items.push_back(take_choice());
      if (take(U")")) return true;
      if (!is_at_end() && next() != ';') refuse_stray_sign();
      refuse_at(start, phrase("{sign} is never closed", quote("(")));
    }
    if (take(U"[")) {
      items.push_back({.kind = set, .letters = take_set(start)});
    } else if (take(U"~") || is_equation_capital(sign)) {
      last_variable_ = at_;
      const char name = take_capital(in_forms_[defining_]);
      items.push_back({.kind = variable, .name = name, .is_backwards = sign == '~'});
    } else if (is_equation_digit(sign)) {
      last_variable_ = at_++;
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
      for (const Letter letter : take_small_letter()) {
        items.push_back({.kind = set, .letters = set_of(letter)});
      }
    }
    return at_ > start;
  }

  std::size_t take_open_places() {
    const std::size_t places = rest().starts_with(U"?`") ? 0 : open_places_of(next());
    if (places > 0) ++at_;
    return places;
  }

  /// Gives two letters for œ, and none if no small letter comes next.
  std::vector<Letter> take_small_letter() {
    const std::string folded = spelled_letters(next(), syntax_.alphabet);
    if (folded.empty() || lower_case(next()) != next()) return {};
    ++at_;
    syntax_.letters |= set_of(folded, syntax_.alphabet);
    return letters_by_place(folded, syntax_.alphabet);
  }

  /// Reads from after the slash.
  Term take_tiles(std::vector<Term> form) {
    Term term = form.empty() ? Term{anagram} : term_of(rack, {term_of(sequence, std::move(form))});
    const std::size_t start = at_;
    bool has_star = false;
    for (std::size_t before = signs_.npos; at_ != before;) {
      before = at_;
      has_star = take(U"*") || has_star;
      term.least += take_open_places();
      // More copies than a word has letters would change nothing.
      for (const Letter letter : take_small_letter()) {
        if (term.tiles[letter] <= max_word_length) term.tiles.add(letter);
      }
    }
    if (at_ == start || is_equation_capital(next())) {
      refuse(phrase("small letters, dots or a star are needed after a /"));
    }
    term.most = has_star ? std::max(term.least, max_word_length) : term.least;
    return term;
  }

  /// Reads from after the bracket at `start`. A set has no variables, so capitals are letters too.
  LetterSet take_set(std::size_t start) {
    const auto take_member = [&] {
      if (is_at_end() || next() == ';') {
        refuse_at(start, phrase("{sign} is never closed", quote("[")));
      }
      const Letter letter = letter_of(next(), syntax_.alphabet);
      if (letter == no_letter) refuse(phrase("a set holds single letters, as in [a-e] or [!st]"));
      ++at_;
      return letter;
    };
    const bool is_negated = take(U"!") || take(U"^");
    LetterSet letters = 0;
    while (!take(U"]")) {
      if (take(U",")) continue;
      const Letter first = take_member();
      const Letter last = take(U"-") ? take_member() : first;
      if (last < first) refuse_at(at_ - 3, phrase("this range runs backwards"));
      letters |= set_of(last) | (set_of(last) - set_of(first));
    }
    if (is_negated) letters = all_letters(syntax_.alphabet) & ~letters;
    if (letters == 0) refuse_at(start, phrase("this set allows no letter"));
    return letters;
  }

  std::u32string typed_;
  EquationSyntax syntax_;
  std::u32string signs_;              // What was typed, less its spaces.
  std::vector<std::size_t> columns_;  // Where each sign was typed, and then the end.
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  bool in_misprint_ = false;
  char defining_ = 0;  // The variable whose form is being read, or 0 in a word.
  // These say where variables stand among the signs.
  std::optional<std::size_t> last_variable_;
  std::vector<std::size_t> in_conditions_;
  std::map<char, std::vector<std::size_t>> in_forms_;  // By `defining_`.
};

}  // namespace

std::shared_ptr<const EquationSyntax> parse_equation(std::string_view text, Alphabet alphabet) {
  return std::make_shared<const EquationSyntax>(EquationParser(text, alphabet).parse());
}

}  // namespace sutomgrep
