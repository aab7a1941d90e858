// The reader's first step: bytes become text. The first of these that applies gives the encoding:
//
//  1. a byte-order mark;
//  2. the option;
//  3. the first line that is not ASCII, if it is UTF-8, or has only the letters of Latin-1;
//  4. uchardet, on the 4 KiB from there.
//
// The text may be UTF-8, Windows-1252 or a mix of the two, since text/unicode.hpp reads both. Any
// other encoding goes through iconv.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "list/bytes/byte_stream.hpp"
#include "list/notes.hpp"

namespace sutomgrep {

struct DecodedText {
  std::unique_ptr<ByteStream> stream;
  /// The encoding, if it is a guess that may prove wrong. In a pipe, it is set when it is made.
  std::shared_ptr<const std::string> guess;
};

/// It reads no further than the first line of a pipe. Throws Error for a compressed file, a
/// spreadsheet and the like, and for an encoding that iconv does not know.
DecodedText decoded(std::unique_ptr<ByteStream> bytes, const ListOptions& options,
                    const ListNotes& notes);

/// Throws Error if a list that opens so is binary.
void refuse_binary(std::string_view head, const std::string& name);

}  // namespace sutomgrep
