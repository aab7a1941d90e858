// Telling the formats that go by lines apart. Each is tried on the sample, by its own grammar, and
// the one that finds the most words is taken.
#pragma once

#include <string_view>

#include "list/layout.hpp"

namespace sutomgrep {

/// Sets the layout's row syntax, but for its column of words. A doubtful choice adds a note.
void recognise_format(std::string_view sample, const ListOptions& options, Layout& layout);

}  // namespace sutomgrep
