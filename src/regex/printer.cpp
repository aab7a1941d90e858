#include "regex/printer.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "compile/re2_pattern.hpp"
#include "regex/variables.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"

namespace sutomgrep::regexes {
namespace {

using Kind = Pattern::Kind;

/// "abcdefh", or with ranges, "a-fh".
std::string plain_letters(LetterSet letters, Alphabet alphabet, bool has_ranges) {
  std::u32string plain;
  for (const Letter letter : letters_of(letters)) plain += small_letter_of(letter, alphabet);
  return to_utf8(has_ranges ? with_ranges(plain) : plain);
}

/// Whether a regex can hold the node. `ends_word` says that nothing follows it in the word.
bool is_printable(const Pattern& node, bool ends_word) {
  switch (node.kind) {
    case Kind::set:
    case Kind::start:
    case Kind::end:
    case Kind::sequence:
    case Kind::choice:
    case Kind::repeat:
      break;
    case Kind::variable:
      if (node.is_backwards && node.one_letter() == nullptr) return false;
      break;
    case Kind::all:
    case Kind::negation:
      // A lookahead cannot tell where a part ends, unless the word ends there. Nor does an engine
      // go back into one, to try another value for a variable.
      if (!ends_word || variables_in(node) != 0) return false;
      break;
    case Kind::count:
    case Kind::rack:
    case Kind::list:
    case Kind::regex:
    case Kind::misprint:
      return false;
  }
  return std::ranges::all_of(node.items, [&](const Pattern& item) {
    const bool is_followed =
        node.kind == Kind::repeat || (node.kind == Kind::sequence && &item != &node.items.back());
    return is_printable(item, ends_word && !is_followed);
  });
}

}  // namespace

std::string text_of(const std::vector<Piece>& pieces) {
  std::string text;
  for (const Piece& piece : pieces) text += piece.text;
  return text;
}

std::vector<Piece> Printer::print(const Test& test, Classes classes) {
  test_ = &test;
  classes_ = classes;
  printed_ = 0;
  return print_parts(test.pattern);
}

std::vector<Piece> Printer::print_parts(const Pattern& pattern) {
  std::vector<Piece> pieces;
  for (const Pattern& part : pattern.parts()) {
    const Piece piece =
        part.is_run() ? Piece{"", &part.item(), part.least, part.most} : Piece{"", &part};
    if (piece.most == 0) continue;
    if (pieces.empty() || piece.part->kind != Kind::set || *piece.part != *pieces.back().part) {
      pieces.push_back(piece);
      continue;
    }
    Piece& run = pieces.back();
    run.least += piece.least;
    run.most = std::max(run.most, piece.most) == Pattern::endless ? Pattern::endless
                                                                  : run.most + piece.most;
  }
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    Piece& piece = pieces[at];
    if (piece.part->kind == Kind::set) {
      const bool has_letter_after = at + 1 < pieces.size() && pieces[at + 1].least > 0 &&
                                    pieces[at + 1].part->one_letter() != nullptr;
      print_run(piece, piece.least < piece.most || !has_letter_after);
    } else if (piece.part->kind == Kind::variable) {
      print_variable(piece);
    } else {
      piece.text = print_node(*piece.part);
    }
  }
  return pieces;
}

void Printer::print_run(Piece& run, bool may_meet_newline) {
  const std::string once = print_class(*run.part, may_meet_newline);
  const LetterSet letters = run.part->letters;
  if (!is_single(letters) || small_letter_of(first_of(letters), dialect_.alphabet) < 0x100) {
    run.text = with_quantifier(once, run.least, run.most);
    return;
  }
  // With case ignored, Perl 5.36 lets φ{2} and φ+ match Ά, though not φφ or (φ)+. Vim allows only
  // ten groups with a count, so a fixed count is written out.
  if (run.least == run.most) {
    for (std::size_t copy = 0; copy < run.most; ++copy) run.text += once;
    return;
  }
  open_group();
  run.text = with_quantifier('(' + once + ')', run.least, run.most);
}

std::string Printer::print_node(const Pattern& node) {
  switch (node.kind) {
    case Kind::choice:
      return print_choice(node);
    case Kind::repeat:
      return with_quantifier(print_group(node.item()), node.least, node.most);
    case Kind::start:
      return "^";
    case Kind::end:
      // In Perl's source, "$a" would be a variable.
      open_group();
      return "($)";
    case Kind::all:
    case Kind::negation:
      return print_boolean(node);
    default:
      return text_of(print_parts(node));
  }
}

std::string Printer::print_group(const Pattern& node) {
  open_group();
  return '(' + text_of(print_parts(node)) + ')';
}

/// POSIX has no empty alternative, so "(a|)" is written "(a)?".
std::string Printer::print_choice(const Pattern& choice) {
  open_group();
  std::vector<std::string> texts;
  texts.reserve(choice.items.size());
  for (const Pattern& item : choice.items) texts.push_back(text_of(print_parts(item)));
  const bool is_optional = std::erase(texts, "") > 0;
  if (texts.empty()) texts.emplace_back(".^");
  return fmt::format("({}){}", fmt::join(texts, "|"), is_optional ? "?" : "");
}

std::string Printer::print_boolean(const Pattern& node) {
  const bool is_negation = node.kind == Kind::negation;
  std::string text;
  for (const Pattern& item : std::span(node.items).first(node.items.size() - !is_negation)) {
    if (dialect_.syntax == Syntax::loose) break;
    text += fmt::format("(?{}{}$)", is_negation ? '!' : '=', text_of(print_parts(item)));
  }
  return text + (is_negation ? ".*" : text_of(print_parts(node.items.back())));
}

void Printer::print_variable(Piece& piece) {
  const Pattern& node = *piece.part;
  const bool is_digit = node.one_letter() != nullptr;
  const bool is_loose = dialect_.syntax == Syntax::loose;
  piece.refers_back = (printed_ & variable_bit(node.variable)) != 0;
  if (is_loose) {
    printed_ |= variable_bit(node.variable);
    piece.text = !piece.refers_back ? text_of(print_parts(node.item())) : is_digit ? "." : ".*";
    return;
  }
  if (piece.refers_back) {
    piece.group = group_of_[node.variable];
    piece.text = is_digit && accented_letters() != 0 ? "(?:" + same_as(node.variable) + ')'
                                                     : fmt::format("\\{}", piece.group);
    return;
  }

  const VariableSet rivals = must_differ_from(node.variable, *test_);
  std::vector<std::string> taken;
  for (VariableSet left = rivals & printed_; left != 0; left &= left - 1) {
    taken.push_back(same_as(static_cast<Variable>(std::countr_zero(left))));
  }
  if (!taken.empty()) piece.text = fmt::format("(?!{})", fmt::join(taken, "|"));
  printed_ |= variable_bit(node.variable);
  if (copies_in(test_->pattern, node.variable) == 1 && (rivals & ~printed_) == 0) {
    piece.text += text_of(print_parts(node.item()));
    return;
  }
  for (const Letter letter : letters_of(is_digit ? accented_letters() : 0)) {
    open_group();
    piece.text += fmt::format("(?=({}|))", print_class(Pattern::set(set_of(letter)), false));
  }
  highest_reference_ = piece.group = group_of_[node.variable] = groups_ + 1;
  piece.text += print_group(node.item());
}

/// The letter of a digit that has been printed. To a back-reference, é is not e. So before the
/// digit's own group stands one for each accented letter, such as (?=([eé]|)), which is empty
/// unless the digit is that letter. An empty group matches anywhere, so (?!\1)[eé] then fails.
std::string Printer::same_as(Variable variable) {
  const LetterSet accented = accented_letters();
  std::string text = fmt::format("\\{}", group_of_[variable]);
  std::size_t group = group_of_[variable] - static_cast<std::size_t>(std::popcount(accented));
  for (const Letter letter : letters_of(accented)) {
    text += fmt::format("|(?!\\{}){}", group++, print_class(Pattern::set(set_of(letter)), false));
  }
  return text;
}

LetterSet Printer::accented_letters() const {
  LetterSet letters = 0;
  for (const auto& [accent, letter] : dialect_.accents) letters |= set_of(letter);
  return letters;
}

std::string Printer::print_class(const Pattern& set, bool may_meet_newline) {
  const Alphabet alphabet = dialect_.alphabet;
  const bool negated = is_negated(set, classes_, alphabet);
  const LetterSet letters = negated ? all_letters(alphabet) & ~set.letters : set.letters;
  const bool is_perl = dialect_.syntax == Syntax::perl;
  std::string others = accents_of(letters, dialect_.accents) + set.also_named;
  // A hyphen stands for itself only at the end of a class.
  const std::string_view hyphen = std::erase(others, '-') > 0 ? "-" : "";
  const bool has_ranges = dialect_.has_ranges || (is_perl && letters == all_letters(alphabet));
  const std::string members = plain_letters(letters, alphabet, has_ranges) + others;

  const std::size_t count = letter_count(members) + hyphen.size();
  if (count == 0 && negated) return ".";
  if (count == 0) {
    open_group();
    return std::string(matches_nothing);
  }
  if (!negated) {
    return count == 1 ? literal(members + std::string(hyphen))
                      : fmt::format("[{}{}]", members, hyphen);
  }
  // Perl and Python are often given a line with its line break, which must not pass for a letter.
  return fmt::format("[^{}{}{}]", members, is_perl && may_meet_newline ? "\\n" : "", hyphen);
}

void check_printable(const Test& test, const Clue& clue) {
  if (test.pattern.kind == Kind::regex) {
    fail(ErrorCode::match_not_portable,
         "{clue} cannot be written for other engines: keep to letters, classes, groups, repeats "
         "and anchors",
         fact<"clue">(to_string(clue)));
  }
  // A lookahead can keep two letters apart, but not two runs of unknown length.
  const bool compares_runs = !test.conditions.differing.empty() && has_long_variable(test);
  const bool compares = !test.conditions.lengths.empty() || !test.conditions.ordered.empty();
  if (is_printable(test.pattern, true) && !compares_runs && !compares) return;
  fail(ErrorCode::no_exact_regex,
       "no regex can hold {clue}, as a regex cannot reverse letters, rearrange them, look up a "
       "word, compare lengths or letters, keep runs of letters apart, join forms that have "
       "variables, or set a condition on the middle of a word",
       fact<"clue">(to_string(clue)));
}

bool can_be_named(char32_t character) {
  const std::string text = to_utf8(character);
  const bool is_loose_accent = character >= 0x300 && character <= 0x36F;
  return text.find_first_of("[]\\^/$@") == std::string::npos && printable(text) == text &&
         !is_loose_accent;
}

std::string literal(std::string_view text) {
  std::string regex;
  for (const char c : text) {
    const bool is_itself = is_ascii_letter(c) || (c & 0x80) != 0 || c == '\'' || c == '-';
    regex += is_itself ? std::string{c} : std::string{'[', c, ']'};
  }
  return regex;
}

}  // namespace sutomgrep::regexes
