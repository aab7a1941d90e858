// The files that a command line names. Only one of them can be standard input, and no command
// writes over, or appends to, a file that it reads.
#pragma once

#include <optional>
#include <string>

#include "cli/options/arguments.hpp"
#include "sutomgrep/list.hpp"

namespace sutomgrep::cli {

/// For the wording of a message. What an argument means never depends on it.
bool exists(const std::string& path);

/// For an operand that should be letters.
/// "words.txt" and "./words" do. "Mr.Bean" does not, and nor does "AC/DC" as the only operand.
bool looks_like_a_file(const std::string& operand, bool is_alone);

/// Whether the name is "fr" or "en".
bool is_built_in(const std::string& name);

/// A path, or "-".
ListSource file_named(const std::string& name);

/// A path, "-", or "fr" or "en" for a built-in list.
ListSource list_named(const std::string& name);

/// What `list_named` would take to give this list.
std::string name_of(const ListSource& list);

/// Whether the command or an option reads standard input. Throws Error if several would.
bool claims_input(const Arguments& typed);

/// Whether the words come from a list of the user's own, be it named or piped in.
bool has_own_list(const Arguments& typed);

/// Makes a list rereadable, or returns why it cannot be read. Throws any other Error.
std::optional<Error> open_for_rereading(ListSource& list);

/// Throws Error if the list is the file that standard output goes to.
void refuse_if_output(const ListSource& list);

/// Throws Error if standard output, or a file that an option writes, is the settings or a file
/// that an option reads.
void refuse_overwriting(const Arguments& typed);

}  // namespace sutomgrep::cli
