// How a list is laid out, judged from its first lines.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sutomgrep {

struct Layout {
  char delimiter = '\0';     ///< between a table's columns; none in a plain list
  bool has_columns = false;  ///< and not just delimiters after each word
  bool hunspell = false;
  std::size_t preamble_bytes = 0;   ///< the title and header, which hold no entry
  std::vector<std::string> header;  ///< the columns' names, if they have any
  std::vector<std::string> sample;  ///< the first rows below the preamble
  std::vector<std::string> notes;   ///< what the user should hear about this reading
};

/// The layout is judged from this many lines, not counting blanks and comments.
inline constexpr std::size_t sample_lines = 100;

/// The first whole lines of `head`, up to the last one that the layout is judged from.
/// `complete` says whether there were enough.
struct Sample {
  std::string_view text;
  bool complete = false;
};
Sample take_sample(std::string_view head);

Layout detect_layout(std::string_view sample);

/// A column's name in capitals, without accents or anything but letters.
std::string column_key(std::string_view name);

}  // namespace sutomgrep
