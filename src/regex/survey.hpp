// The lines of a list that a shape has to get right.
#pragma once

#include <string>
#include <vector>

#include "regex/shape.hpp"
#include "sutomgrep/regex.hpp"

namespace sutomgrep {

/// Lines are composed, and in the case that a regex names.
struct Survey {
  /// What the search selects, each line with its newline.
  std::string selected;
  /// The other lines that the shape could match, whichever accents it came to name. Each once.
  std::vector<std::string> rejected;
  /// Whether each selected line stands in the file as it does here, but for case.
  bool is_bare = true;
};

/// `shape` names no accent yet. Throws Error for a list that cannot be read, or is too large.
Survey survey_list(const Shape& shape, const Clues& clues, const ListSource& list,
                   const RegexOptions& options);

}  // namespace sutomgrep
