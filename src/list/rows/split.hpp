// Several words a line. The words are cut apart upstream, so the rest of the reader sees them as
// short lines, and a line of any size streams through.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "list/bytes/byte_stream.hpp"

namespace sutomgrep {

/// Ends a word without ending its line, which keeps line numbers true.
inline constexpr char word_separator = '\x1F';

/// Whether the head of a file is that of a JSON array with nothing but strings.
bool is_array_of_strings(std::string_view head);

/// Cuts at spaces, commas and the like, except within a quoted phrase or a comment.
std::unique_ptr<ByteStream> split_words(std::unique_ptr<ByteStream> text);

/// Takes the strings of a JSON array. Reading throws Error where it holds anything else.
std::unique_ptr<ByteStream> split_json(std::unique_ptr<ByteStream> text, const std::string& name);

}  // namespace sutomgrep
