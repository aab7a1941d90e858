#include "list/list_reader.hpp"

#include <algorithm>
#include <utility>

#include "list/bytes/encoding.hpp"
#include "list/code/code.hpp"
#include "list/code/tree.hpp"
#include "list/columns/columns.hpp"
#include "list/rows/format.hpp"
#include "list/rows/records.hpp"
#include "list/rows/split.hpp"
#include "sutomgrep/word.hpp"
#include "text/fail.hpp"

namespace sutomgrep {

ListReader::ListReader(const ListSource& source, const ListOptions& options,
                       std::size_t chunk_bytes)
    : notes_(source.name, options.on_note),
      chunk_bytes_(chunk_bytes),
      bytes_(ByteStream::open(source, std::min(chunk_bytes, step_bytes))) {
  const ByteStream* const stored = bytes_.get();
  DecodedText text = decoded(std::move(bytes_), options, notes_);
  bytes_ = std::move(text.stream);
  is_rewritten_ = bytes_.get() != stored;

  read_layout(options.format ? options.format : format_by_extension(source), options);
  layout_.rows.alphabet = options.alphabet;
  layout_.rows.has_phrases = options.phrases;
  layout_.rows.may_have_headers = options.has_header != false;
  if (layout_.rows.kind == RowSyntax::Kind::split) bytes_ = split_words(std::move(bytes_));
  is_rewritten_ = is_rewritten_ || line_ends().is_end(word_separator);
  is_verbatim_ = !is_rewritten_ && bytes_->consumed() == 0;
  watch_.emplace(layout_, notes_, std::move(text.guess), options);
}

void ListReader::read_layout(std::optional<ListFormat> format, const ListOptions& options) {
  using enum ListFormat;
  Head head(*bytes_);
  const bool asks_for_columns = options.has_header == true || !options.word_column.empty();
  if (format == lines && !options.split) {
    layout_.rows.kind = RowSyntax::Kind::lines;
    if (options.has_header == true && head.read(1)) layout_.preamble_bytes = head.end_of(0);
    return;
  }
  if (!format && !asks_for_columns && opens_with_bare_word(head)) {
    if (options.split) layout_.rows.kind = RowSyntax::Kind::split;
    if (options.ignore_weights || options.split) return;
    head.read();
    layout_.sample = head.rows();
    return;
  }

  head.read();
  refuse_binary(head.text(), name());
  if (format ? format == json || format == code : looks_like_code(head)) {
    if (read_as_code(options)) return;
    if (options.format) {
      fail(ErrorCode::no_words, "{list} has no list of quoted words", fact<"list">(name()));
    }
  }
  layout_.rows = options.split ? RowSyntax{.kind = RowSyntax::Kind::split}
                               : syntax_of(head, format, options, notes_);
  if (layout_.rows.kind == RowSyntax::Kind::cells) read_columns(layout_, head, options, notes_);
  if (layout_.rows.kind == RowSyntax::Kind::hunspell && opens_with_count(head)) {
    layout_.preamble_bytes = head.end_of(0);
  }
}

bool ListReader::looks_like_code(const Head& head) {
  Opening opening = opening_of(head.text());
  // The list may come after more lines of code than the head has.
  if (opening == Opening::neither) {
    bytes_->fill_to(head_bytes);
    opening = opening_of(bytes_->pending().substr(0, head_bytes));
  }
  return opening == Opening::list_in_code;
}

/// Returns false, with nothing consumed, if no list is found.
bool ListReader::read_as_code(const ListOptions& options) {
  // A long array of nothing but strings needs no tree, and so has no limit.
  if (bytes_->fill_to(max_line_bytes) &&
      is_array_of_strings(bytes_->pending().substr(0, max_line_bytes))) {
    layout_.rows.kind = RowSyntax::Kind::code;
    bytes_ = split_json(std::move(bytes_), name());
    return true;
  }
  if (bytes_->least_left() > max_code_bytes || bytes_->fill_to(max_code_bytes + 1)) {
    fail(ErrorCode::data_too_large, "{list} is over {mib} MiB, the limit for JSON and source code",
         fact<"list">(name()), fact<"mib">(max_code_bytes >> 20));
  }
  std::optional<CodeRows> rows = read_code(bytes_->pending(), options, notes_);
  if (!rows) return false;
  layout_ = std::move(rows->layout);
  bytes_ = ByteStream::holding(std::move(rows->text));
  return true;
}

std::size_t ListReader::bytes_in_memory() const {
  return bytes_->is_whole() ? bytes_->pending().size() : 0;
}

std::optional<Chunk> ListReader::next() {
  std::optional<Chunk> chunk = next_unfinished();
  if (chunk) finish(*chunk);
  return chunk;
}

std::optional<Chunk> ListReader::next_unfinished() {
  const bool is_preamble = bytes_read_ == 0 && layout_.preamble_bytes > 0;
  const std::size_t size =
      is_preamble ? layout_.preamble_bytes : end_of_records(whole_lines().size());
  if (size == 0) {
    watch_->finish();
    return std::nullopt;
  }
  Chunk chunk{bytes_->pending().substr(0, size), is_preamble};
  if (!is_rewritten_) chunk.offset = bytes_->consumed();
  if (!is_preamble) watch_->see_rows(chunk.text);
  watch_->see_encoding(chunk.text);
  after_cr_ = chunk.text.ends_with('\r');
  consume(size);
  return chunk;
}

void ListReader::finish(Chunk& chunk) const {
  if (chunk.is_preamble || quoting_delimiter().empty()) return;
  const std::optional<Records> records =
      whole_records(chunk.text, chunk.text.size(), quoting_delimiter(), true);
  if (!records || records->broken.empty()) return;
  chunk.owned = std::make_shared<const std::string>(records->joined());
  chunk.text = *chunk.owned;
  chunk.offset.reset();
}

std::string_view ListReader::quoting_delimiter() const {
  const std::size_t at = csv_delimiters.find(layout_.rows.delimiter);
  return at == csv_delimiters.npos ? "" : csv_delimiters.substr(at, 1);
}

/// A record that starts within this many bytes may end after them.
std::size_t ListReader::end_of_records(std::size_t size) {
  const std::size_t reach = std::min(size, max_cell_bytes);
  if (quoting_delimiter().empty() ||
      bytes_->pending().substr(size - reach, reach).find('"') == std::string_view::npos) {
    return size;
  }
  for (bool is_all = bytes_->is_whole(); true; is_all = !bytes_->fill()) {
    if (const auto records = whole_records(bytes_->pending(), size, quoting_delimiter(), is_all)) {
      return records->text.size();
    }
  }
}

/// About a chunk's worth of the lines that have arrived; empty at the end.
std::string_view ListReader::whole_lines() {
  std::size_t searched = 0;
  while (true) {
    if (after_cr_ && !bytes_->pending().empty()) {
      after_cr_ = false;
      if (bytes_->pending().starts_with('\n')) consume(1);
    }
    const std::string_view text = bytes_->pending().substr(0, max_line_bytes);
    const std::size_t first_end = line_ends().end(text, searched);
    if (first_end < text.size()) {
      const std::size_t wanted = std::clamp(chunk_bytes_, first_end + 1, text.size());
      return text.substr(0, line_ends().start(text, wanted));
    }
    searched = text.size();
    if (searched == max_line_bytes) {
      skip_long_line();
      searched = 0;
    } else if (!bytes_->fill()) {
      return bytes_->pending();
    }
  }
}

/// Leaves the terminator, so that the line still counts.
void ListReader::skip_long_line() {
  const std::string start(bytes_->pending().substr(0, 4 * max_word_length));
  while (!bytes_->pending().empty() || bytes_->fill()) {
    const std::string_view text = bytes_->pending().substr(0, max_line_bytes);
    const std::size_t end = line_ends().end(text, 0);
    consume(end);
    if (end < text.size()) break;
  }
  watch_->see_long_line(start, !bytes_->fill_to(3));
}

void ListReader::consume(std::size_t size) {
  bytes_->consume(size);
  bytes_read_ += size;
  if (bytes_read_ + bytes_->least_left() > most_bytes_) {
    throw_error(ErrorCode::list_too_large, too_long_);
  }
}

void ListReader::refuse_beyond(std::uint64_t bytes, Message message) {
  most_bytes_ = bytes;
  too_long_ = std::move(message);
}

}  // namespace sutomgrep
