// The one reader of word lists. It settles how to read a file or a pipe in three steps, and then
// hands it out in chunks of whole lines:
//
//   bytes/    bytes become text
//   rows/     text becomes rows; code/ makes those of JSON and source code
//   columns/  a row gives its word and its weight
//
// Each step looks only at what the list holds, and waits for as much as it needs. So a pause in a
// pipe changes when the chunks come, and never what is read in them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "list/bytes/byte_stream.hpp"
#include "list/layout.hpp"
#include "list/misread_watch.hpp"
#include "list/notes.hpp"
#include "list/rows/head.hpp"
#include "list/rows/lines.hpp"
#include "sutomgrep/list.hpp"
#include "text/message.hpp"

namespace sutomgrep {

inline constexpr std::size_t usual_chunk_bytes = std::size_t{512} << 10;

struct Chunk {
  std::string_view text;
  bool is_preamble = false;
  /// Where it starts in the list, if it is the bytes as they are stored.
  std::optional<std::uint64_t> offset;
  /// The text, if that had to be rewritten.
  std::shared_ptr<const std::string> owned;
};

class ListReader {
 public:
  /// Not for a built-in list. Throws Error.
  ListReader(const ListSource& source, const ListOptions& options,
             std::size_t chunk_bytes = usual_chunk_bytes);
  ListReader(const ListReader&) = delete;
  ListReader& operator=(const ListReader&) = delete;

  /// Printable.
  [[nodiscard]] const std::string& name() const { return notes_.name(); }
  [[nodiscard]] const ListNotes& notes() const { return notes_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] LineEnds line_ends() const { return layout_.line_ends(); }

  /// Whether its chunks are the bytes as they are stored, which is what a grep would see.
  [[nodiscard]] bool is_verbatim() const { return is_verbatim_; }

  /// What is left to read if it is all in memory, where chunks outlive the next call; else 0.
  [[nodiscard]] std::size_t bytes_in_memory() const;

  /// Makes the reader throw an Error with this message once the list proves longer.
  void refuse_beyond(std::uint64_t bytes, Message message);

  /// At the end, throws Error if the list had content and no word.
  std::optional<Chunk> next();

  /// `next` in two steps. Threads must take turns at the first, and may all do the second at once.
  std::optional<Chunk> next_unfinished();
  void finish(Chunk& chunk) const;

  /// Leaves a file just after the line that ends at this offset, for whoever reads it next.
  void seek_past_line(std::uint64_t end) const { bytes_->seek_past_line(end); }

 private:
  void read_layout(std::optional<ListFormat> format, const ListOptions& options);
  bool looks_like_code(const Head& head);
  bool read_as_code(const ListOptions& options);
  std::string_view whole_lines();
  /// The delimiter, if cells beside it may hold line breaks. Else it is empty.
  [[nodiscard]] std::string_view quoting_delimiter() const;
  std::size_t end_of_records(std::size_t size);
  void skip_long_line();
  void consume(std::size_t size);

  ListNotes notes_;
  std::size_t chunk_bytes_;
  std::unique_ptr<ByteStream> bytes_;
  Layout layout_;
  std::uint64_t bytes_read_ = 0;
  std::uint64_t most_bytes_ = UINT64_MAX;
  Message too_long_;
  bool is_rewritten_ = false;  // From another encoding, or into rows.
  bool is_verbatim_ = false;
  bool after_cr_ = false;
  std::optional<MisreadWatch> watch_;
};

}  // namespace sutomgrep
