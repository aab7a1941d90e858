// How a list is laid out. It is judged once, from the list's first lines, in three steps: which
// format it is in, where its rows start, and which column holds the words.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "list/lines.hpp"
#include "list/rows.hpp"
#include "sutomgrep/list.hpp"
#include "text/message.hpp"

namespace sutomgrep {

struct Layout {
  RowSyntax rows;
  std::size_t preamble_bytes = 0;   ///< the title and header, which hold no entry
  std::vector<std::string> header;  ///< the columns' names, if they have any
  std::vector<std::string> sample;  ///< the first rows below the preamble
  std::vector<Message> notes;       ///< what the user should hear about this reading

  /// The formats that are rewritten upstream have several rows on a line.
  [[nodiscard]] LineEnds line_ends() const {
    return LineEnds(rows.format == ListFormat::split || rows.format == ListFormat::data);
  }
};

/// For any format that goes by lines. `name` is for messages. Throws Error.
Layout detect_layout(std::string_view sample, const ListOptions& options, const std::string& name);

}  // namespace sutomgrep
