#include "regex/notation.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "compile/pattern.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// POSIX has no escape between brackets. There a sign is plain only in the right position.
std::string posix_members(std::string letters, std::u32string extras) {
  const auto take = [&](char sign) {
    return std::erase(extras, static_cast<char32_t>(sign)) > 0 ? std::string{sign} : "";
  };
  const std::string close = take(']');
  const std::string open = take('[');
  const std::string caret = take('^');
  const std::string dash = take('-');
  const std::string first = close + std::move(letters) + to_utf8(extras) + open;
  return first.empty() ? dash + caret : first + caret + dash;
}

std::string perl_members(std::string letters, const std::u32string& extras) {
  for (const char32_t extra : extras) {
    // The slash ends a regex in JavaScript and on regex101.
    if (std::u32string_view(U"[]\\^/").find(extra) != std::u32string_view::npos) letters += '\\';
    if (extra == '\n') {
      letters += "\\n";
    } else if (extra != '-') {
      append_utf8(extra, letters);
    }
  }
  return extras.find('-') == std::u32string::npos ? letters : letters + '-';
}

std::string symbol_text(const Symbol& symbol, Notation notation) {
  if (symbol.negated && symbol.names_nothing()) return ".";
  const bool with_ranges =
      notation.syntax == Syntax::perl_ranges ||
      (notation.syntax == Syntax::perl && symbol.letters == all_letters(notation.alphabet));
  std::string letters = class_members(symbol.letters, notation.alphabet, false, with_ranges);
  if (!symbol.negated && letter_count(letters) + symbol.extras.size() == 1) {
    if (symbol.extras.empty()) return letters;
    const char32_t only = symbol.extras.front();
    const bool needs_no_brackets =
        !spelled_letters(only, notation.alphabet).empty() ||
        (notation.syntax != Syntax::grep && (only == '-' || only == '\''));
    if (needs_no_brackets) return to_utf8(only);
    if (only == '^') return "\\^";
  }
  return fmt::format("[{}{}]", symbol.negated ? "^" : "",
                     notation.syntax == Syntax::grep
                         ? posix_members(std::move(letters), symbol.extras)
                         : perl_members(std::move(letters), symbol.extras));
}

std::string line_text(std::u32string_view line, Notation notation,
                      std::string_view before_each = "") {
  std::string text;
  for (const char32_t character : line) {
    text += before_each;
    text += symbol_text({0, false, {character}}, notation);
  }
  return text;
}

std::string whole_lines(const std::vector<std::u32string>& lines, Notation notation) {
  std::vector<std::string> texts;
  texts.reserve(lines.size());
  for (const std::u32string& line : lines) texts.push_back(line_text(line, notation));
  return texts.size() == 1 ? texts[0] + '$' : fmt::format("({})$", fmt::join(texts, "|"));
}

std::string repeat_text(const std::string& once, std::size_t least, std::size_t most) {
  if (most != Run::endless) return repeated(once, least, most);
  if (least <= 1) return once + (least == 0 ? '*' : '+');
  return fmt::format("{}{{{},}}", once, least);
}

/// An engine that backtracks tries every subset of the copies that .* can skip. Beyond a few, it
/// skips only other letters, which leaves it one way to go.
std::string copies_text(const CountTest& count, Notation notation) {
  constexpr std::size_t few = 3;
  const std::string copy = symbol_text(count.symbol, notation);
  if (count.copies == 1) return ".*" + copy;
  if (count.copies == 2 && letter_count(copy) == 1) return fmt::format(".*{0}.*{0}", copy);
  if (count.copies <= few || notation.syntax == Syntax::grep) {
    return fmt::format("(.*{}){{{}}}", copy, count.copies);
  }
  const Symbol others{count.symbol.letters, true, count.symbol.extras + U'\n'};
  return fmt::format("({}*{}){{{}}}", symbol_text(others, notation), copy, count.copies);
}

std::string tree_text(const MatchTree& tree, const std::u32string& accents, Notation notation) {
  using enum MatchTree::Kind;
  const auto grouped = [&](const MatchTree& item, bool needs_group) {
    const std::string text = tree_text(item, accents, notation);
    return needs_group ? '(' + text + ')' : text;
  };
  if (tree.kind == start || tree.kind == end) return tree.kind == start ? "^" : "$";
  if (tree.kind == repeat) {
    if (tree.most == 0) return "";
    return repeat_text(grouped(tree.items[0], tree.items[0].kind != letter), tree.least, tree.most);
  }
  if (tree.kind == letter) {
    const Alphabet alphabet = notation.alphabet;
    Symbol symbol = symbol_for(tree.letters, alphabet);
    for (const char32_t accent : accents) {
      if (has(symbol.letters, letter_of(accent, alphabet))) symbol.extras += accent;
    }
    // A lookahead must not run on into the next line, where an engine is given several.
    if (symbol.negated && symbol.letters != 0 && notation.syntax != Syntax::grep) {
      symbol.extras += U'\n';
    }
    return symbol_text(symbol, notation);
  }
  std::string text;
  for (const MatchTree& item : tree.items) {
    if (tree.kind == choice && &item != tree.items.data()) text += '|';
    text += grouped(item, item.kind == choice);
  }
  return text;
}

}  // namespace

std::string LineTest::regex() const { return fmt::format("{}", fmt::join(choices, "|")); }

std::vector<LineTest> line_tests(const Shape& shape, Syntax syntax) {
  const Notation notation{syntax, shape.alphabet};
  using enum LineTest::Kind;
  std::vector<LineTest> tests;
  // It comes first, so that its group is the first.
  if (shape.is_distinct) tests.push_back({distinct, 0, false, {R"(.*(.).*\1)"}});
  for (std::size_t index = 0; index < shape.counts.size(); ++index) {
    const CountTest& test = shape.counts[index];
    tests.push_back({count, index, test.is_wanted, {copies_text(test, notation)}});
    for (const std::u32string& some : test.also) {
      tests.back().choices.push_back(line_text(some, notation, ".*"));
    }
  }
  if (!shape.barred.names_nothing()) {
    tests.push_back({barred, 0, false, {".*" + symbol_text(shape.barred, notation)}});
  }
  if (shape.spelled_with) {
    tests.push_back({spelled_with, 0, true, {symbol_text(*shape.spelled_with, notation) + "+$"}});
  }
  for (std::size_t index = 0; index < shape.matches.size(); ++index) {
    const MatchTest& test = shape.matches[index];
    std::string text = match_text(test, notation);
    if (test.tree.kind == MatchTree::Kind::choice) text = '(' + text + ')';
    tests.push_back({match, index, true, {text.starts_with('^') ? text.substr(1) : ".*" + text}});
    if (!test.also.empty()) tests.back().choices.push_back(whole_lines(test.also, notation));
  }
  if (!shape.barred_lines.empty()) {
    tests.push_back({barred_lines, 0, false, {whole_lines(shape.barred_lines, notation)}});
  }
  return tests;
}

PlaceLayout merged(const PlaceLayout& layout) {
  PlaceLayout runs;
  for (const Run& run : layout) {
    if (run.most == 0) continue;
    if (runs.empty() || runs.back().symbol != run.symbol) {
      runs.push_back(run);
    } else {
      runs.back().least += run.least;
      const bool is_endless = std::max(run.most, runs.back().most) == Run::endless;
      runs.back().most = is_endless ? Run::endless : runs.back().most + run.most;
    }
  }
  return runs;
}

std::string run_text(const Run& run, Notation notation) {
  Symbol symbol = run.symbol;
  // A run of any length must not swallow the lines below, where an engine is given several.
  if (symbol.negated && !symbol.names_nothing() && run.least < run.most &&
      notation.syntax != Syntax::grep) {
    symbol.extras += U'\n';
  }
  return repeat_text(symbol_text(symbol, notation), run.least, run.most);
}

std::string layout_text(const PlaceLayout& layout, Notation notation) {
  std::string text;
  for (const Run& run : merged(layout)) text += run_text(run, notation);
  return text;
}

std::string places_text(const Shape& shape, Syntax syntax) {
  const Notation notation{syntax, shape.alphabet};
  std::vector<std::string> texts;
  texts.reserve(shape.layouts.size());
  for (const PlaceLayout& layout : shape.layouts) texts.push_back(layout_text(layout, notation));
  return fmt::format("{}", fmt::join(texts, "|"));
}

std::string match_text(const MatchTest& match, Notation notation) {
  return tree_text(match.tree, match.accents, notation);
}

std::string lookahead(const LineTest& test) {
  return fmt::format("(?{}{})", test.is_wanted ? '=' : '!', test.regex());
}

std::string grep_for(bool is_wanted, bool whole_line, const std::string& regex, Alphabet alphabet) {
  const bool is_extended = regex.find_first_of("(){}|+?") != std::string::npos;
  const std::string flags =
      fmt::format("{}{}{}{}", ignores_case(alphabet) ? "i" : "", is_wanted ? "" : "v",
                  whole_line ? "x" : "", is_extended ? "E" : "");
  const bool is_bare = !regex.empty() && std::ranges::all_of(regex, is_ascii_letter);
  return fmt::format("grep {}{}", flags.empty() ? "" : '-' + flags + ' ',
                     is_bare ? regex : single_quoted(regex));
}

std::string grep_command(const LineTest& test, Alphabet alphabet) {
  // grep looks anywhere in a line, where a lookahead starts at its beginning.
  std::vector<std::string> choices;
  for (const std::string& choice : test.choices) {
    const bool is_anywhere = choice.starts_with(".*") || choice.starts_with("(.*");
    choices.push_back(choice.starts_with(".*")                            ? choice.substr(2)
                      : is_anywhere && test.kind == LineTest::Kind::count ? choice
                                                                          : '^' + choice);
  }
  return grep_for(test.is_wanted, false, fmt::format("{}", fmt::join(choices, "|")), alphabet);
}

std::string grep_command(const Shape& places) {
  return grep_for(true, true, places_text(places, Syntax::grep), places.alphabet);
}

}  // namespace sutomgrep
