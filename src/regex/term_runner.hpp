// What an engine would make of a term, on a line as it is spelled.
//
// RE2 runs the printed text. It has no back-reference or lookahead, so for a term that has one, the
// search's own walker has the last word. The walker is given each character as a letter of its own,
// since to a back-reference é is not e.
#pragma once

#include <re2/re2.h>

#include <list>
#include <optional>
#include <string>

#include "compile/walker.hpp"
#include "regex/survey.hpp"
#include "regex/terms.hpp"

namespace sutomgrep::regexes {

class TermRunner {
 public:
  /// `symbols` are the characters of the list, of which the walker knows the first 64. Throws Error
  /// if RE2 finds the term too large.
  TermRunner(const Term& term, Alphabet alphabet, std::u32string_view symbols);

  /// If the walker cannot tell, the answer is the one that goes against the search. The line is
  /// then named, which is right in any engine, or else a pipeline is refused.
  [[nodiscard]] bool passes(const ListLine& line) const;

  /// A quicker test that may pass too many lines, but never too few.
  [[nodiscard]] bool may_pass(const ListLine& line) const;

  /// Roughly how much work its runs have taken, where one run of RE2 is 1.
  [[nodiscard]] std::size_t effort() const { return effort_; }

 private:
  struct Alternative {
    Alternative(const std::string& text, const RE2::Options& options) : loose(text, options) {}

    RE2 loose;
    std::optional<Walker> walker;  // None if `loose` is exact.
  };

  [[nodiscard]] std::optional<bool> walk(const Walker& walker, std::string_view line) const;

  bool is_wanted_;
  std::u32string symbols_;
  std::list<Alternative> alternatives_;
  mutable std::size_t effort_ = 0;
};

}  // namespace sutomgrep::regexes
