// The one reader of word lists: it decodes a file or pipe, judges its layout, and hands it out in
// chunks of whole lines, in constant memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "list/byte_stream.hpp"
#include "list/layout.hpp"
#include "list/lines.hpp"
#include "list/misread_watch.hpp"
#include "list/sample.hpp"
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
  ListReader(const ListSource& source, ListOptions options,
             std::size_t chunk_bytes = usual_chunk_bytes);
  ListReader(const ListReader&) = delete;
  ListReader& operator=(const ListReader&) = delete;

  /// Printable.
  [[nodiscard]] const std::string& name() const { return name_; }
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

  /// Passes a note, if there is one, on to the user.
  void note(const std::optional<Message>& message) const;

 private:
  std::string_view read_sample();
  bool read_as_data();
  std::string_view whole_lines();
  [[nodiscard]] char quoting_delimiter() const;
  std::size_t end_of_records(std::size_t size);
  void skip_long_line();
  void consume(std::size_t size);

  std::string name_;
  ListOptions options_;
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
