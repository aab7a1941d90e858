#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "sutomgrep/clue.hpp"

namespace sutomgrep {

enum class Flavor {
  plain,  ///< no lookaround: the syntax common to RE2, PCRE, JavaScript, Python and grep -E
  pcre,   ///< short, with lookaheads for the counts
};

struct RegexOptions {
  Flavor flavor = Flavor::plain;
  /// Leaves out accented letters, for lists that have none.
  bool ascii = false;
  /// Any text whose accented letters are to be spelled out too, beyond the Western European ones.
  std::string more_accents;
};

inline constexpr std::size_t max_regex_bytes = std::size_t{64} << 10;

/// One anchored regex that, with case ignored, selects just the words that fit. Ligatures are the
/// exception: to a regex, "œ" is not two letters.
/// Throws Contradiction, or Error past `max_regex_bytes` and for a rack with blanks.
std::string to_regex(const Clues& clues, const RegexOptions& options = {});

/// A link that opens the regex on regex101.com, over the given lines.
std::string regex101_url(const std::string& regex, std::span<const std::string> lines);

}  // namespace sutomgrep
