#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sutomgrep/clue.hpp"
#include "sutomgrep/list.hpp"

namespace sutomgrep {

/// Each is anchored, and is run on one line at a time with case ignored, unless the Regex says not
/// to.
enum class Flavor {
  plain,       ///< portable: the syntax common to RE2, PCRE, JavaScript, Python and grep -E
  pcre,        ///< the same letters in each place, with lookaheads for the counts
  short_form,  ///< what a person would write, with lookaheads, for one list
  pipe,        ///< the short form as a shell pipeline of greps, with no lookahead
};

struct RegexOptions {
  Flavor flavor = Flavor::plain;
  /// Leaves out the accented letters that are not the alphabet's own, for lists that have none.
  bool ascii = false;
  /// Any text whose accented letters are to be spelled out too, beyond the Western European ones.
  /// For `plain` and `pcre`.
  std::string more_accents;
  /// The list that `short_form` and `pipe` are exact on, which is the built-in French one by
  /// default. To the other flavours it adds its accents.
  std::optional<ListSource> list;
  ListOptions list_options;
  /// The language of the parts' facts, among `message_languages`. Empty means the one in force.
  std::string facts_language{};
};

inline constexpr std::size_t max_regex_bytes = std::size_t{64} << 10;

struct RegexPart {
  std::string text;
  std::string fact;  ///< what it says, and which clues said so
};

/// What a note on a regex is about, for a program that adds advice of its own.
enum class Caveat {
  heavy_for_engines,   ///< some engines would refuse this portable form, or crawl on it
  too_large_for_pcre,  ///< a pipeline would still run
  list_not_bare,       ///< the regex is exact on the list's words, and not on its lines
  keeps_case,          ///< see `Regex::ignores_case`
};

struct Regex {
  std::string text;
  /// The text, cut up. `plain` has none, since none of its parts states one fact.
  std::vector<RegexPart> parts;
  /// What its reader should hear first, such as the engines that it is too large for.
  std::vector<std::string> notes;
  /// False in an alphabet with both i and ı, which engines would mix up. The regex then names the
  /// capitals itself.
  bool ignores_case = true;
  /// One for each of the notes.
  std::vector<Caveat> caveats{};
};

/// A regex that selects just the lines that `search` does.
///
/// `short_form` and `pipe` do so on their list, which is checked. `plain` and `pcre` do so on any
/// list, but for words with a ligature: to them, "œ" is not two letters.
///
/// Throws Contradiction, or Error past `max_regex_bytes` and for a clue that the flavour cannot
/// hold.
Regex write_regex(const Clues& clues, const RegexOptions& options = {});

/// The text of `write_regex`.
std::string to_regex(const Clues& clues, const RegexOptions& options = {});

/// A part a line, with its fact as a comment. It still runs: a regex with the x flag, and a
/// pipeline in a shell. Throws Error for a regex that has no parts.
std::string explained(const Regex& regex);

/// The same, for a screen of this many columns in place of 80.
std::string explained(const Regex& regex, std::size_t columns);

/// A few words of the list that fit and a few that nearly do, to try the regex on.
std::vector<std::string> regex_samples(const Clues& clues, const RegexOptions& options = {});

/// A link that opens the regex on regex101.com, over the given lines.
/// A regex of several lines gets the x flag.
std::string regex101_url(const std::string& regex, std::span<const std::string> lines,
                         bool ignores_case = true);

}  // namespace sutomgrep
