// No command writes over, or appends to, a file that it reads.
#pragma once

#include "cli/options/table.hpp"
#include "sutomgrep/list.hpp"

namespace sutomgrep::cli {

/// Throws Error if the list is the file that standard output goes to.
void refuse_if_output(const ListSource& list);

/// The same for each file that an option names. None may be that of --tree either.
void refuse_overwriting(const Arguments& typed);

}  // namespace sutomgrep::cli
