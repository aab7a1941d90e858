#include "list/sample.hpp"

#include <algorithm>

#include "list/lines.hpp"
#include "list/records.hpp"
#include "list/rows.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {

Sample take_sample(std::string_view head) {
  const LineEnds ends(false);
  std::size_t lines = 0;
  std::string_view rest = head;
  while (lines < sample_lines && ends.end(rest, 0) < rest.size()) {
    if (has_content(ends.take(rest))) ++lines;
  }
  return {head.substr(0, head.size() - rest.size()), lines == sample_lines};
}

bool is_one_entry_a_line(std::string_view sample) {
  return std::ranges::all_of(sample, [](char c) {
    const auto byte = static_cast<unsigned char>(c);
    return byte >= 0x80 || is_ascii_letter(c) || c == '\n' || c == '\r' || c == '-' || c == '\'';
  });
}

std::vector<SampledRow> sampled_rows(std::string_view sample, char delimiter) {
  const LineEnds ends(false);
  std::vector<SampledRow> rows;
  std::string storage;
  for (std::string_view rest = sample; !rest.empty();) {
    const std::string_view start = rest;
    std::string_view line = ends.take(rest);
    const std::optional<Records> record =
        whole_records(start, start.size() - rest.size(), delimiter, true);
    std::string joined;
    if (record && !record->broken.empty()) {
      joined = record->joined();
      line = std::string_view(joined).substr(0, ends.end(joined, 0));
      rest = start.substr(record->text.size());
    }
    if (has_content(line)) {
      rows.push_back({std::string(composed(line, storage)), sample.size() - rest.size()});
    }
  }
  return rows;
}

}  // namespace sutomgrep
