#pragma once

#include <re2/re2.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compile/pattern.hpp"

namespace sutomgrep {

/// Decides a word: RE2 for the places, then the counts. RE2 takes a lock for each match, so every
/// thread has a Judge of its own.
class Judge {
 public:
  explicit Judge(const Constraints& constraints);

  [[nodiscard]] bool fits(std::string_view word) const;
  [[nodiscard]] const std::string& pattern() const { return places_.pattern(); }
  [[nodiscard]] std::vector<std::string> describe_counts() const;

 private:
  RE2 places_;
  std::vector<CountCheck> counts_;
  std::optional<Blanks> blanks_;
};

}  // namespace sutomgrep
