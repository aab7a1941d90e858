// A pattern's stars and ties, as a test on lines.
//
// Its general form has a back-reference for each digit that comes again. To an engine, é is not e
// and œ is one letter, so that form may miss a line such as "rêver". A regex for one list then adds
// a form that has the digits spelled out as that line has them.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "compile/wildcards.hpp"
#include "regex/symbol.hpp"

namespace sutomgrep {

struct Form {
  Wildcards pattern;
  std::vector<Symbol> symbols;  ///< one for each sign

  [[nodiscard]] bool holds(std::u32string_view line, Alphabet alphabet) const;
};

struct PatternTest {
  /// With no accents yet.
  PatternTest(const Clues& clues, std::size_t its_clue);

  [[nodiscard]] bool holds(std::u32string_view line, Alphabet alphabet) const;

  /// Lets in a line whose word fits the pattern, and other words that are like it.
  void let_in(std::u32string_view line, Alphabet alphabet);

  /// Whether a pipeline can keep its digits apart. grep has no lookahead, so that takes a second
  /// grep, which must know where they stand.
  [[nodiscard]] bool suits_grep() const;

  std::size_t clue;
  Form general;
  /// False where only the other forms are written.
  bool has_general = true;
  /// By their letters and ligatures.
  std::map<std::u32string, Form> spelled_out;
  /// For a regex that is for any list: each letter that has accented forms, with them.
  std::vector<Symbol> families;
};

}  // namespace sutomgrep
