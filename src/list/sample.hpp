// The first lines of a list, which its layout is judged from.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sutomgrep {

/// Not counting blanks and comments.
inline constexpr std::size_t sample_lines = 100;

/// The first whole lines of `head`. `complete` says whether there were enough.
struct Sample {
  std::string_view text;
  bool complete = false;
};
Sample take_sample(std::string_view head);

/// Whether no line has a space or a sign that could make it more than one entry.
bool is_one_entry_a_line(std::string_view sample);

struct SampledRow {
  std::string text;  ///< composed
  std::size_t end;   ///< in the sample, past its terminator
};

/// The rows that have content. With a delimiter, a row goes on over the line breaks in its quotes.
std::vector<SampledRow> sampled_rows(std::string_view sample, char delimiter = '\0');

}  // namespace sutomgrep
