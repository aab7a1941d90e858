#include "list/list_reader.hpp"

#include <algorithm>
#include <utility>

#include "list/data.hpp"
#include "list/data_tree.hpp"
#include "list/encoding.hpp"
#include "list/line_parser.hpp"
#include "list/records.hpp"
#include "list/split.hpp"
#include "sutomgrep/word.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

constexpr std::size_t max_sample_bytes = std::size_t{64} << 10;

/// What the head of a list gives when it is read a line at a time.
struct ByLines {
  std::size_t words = 0;
  bool is_mostly_words = false;
  bool may_be_items =
      false;  // Of a list in code: quoted, followed by commas, or in one long string.
};

ByLines reading_by_lines(std::string_view head, const std::string& name, Alphabet alphabet) {
  const Layout layout = detect_layout(take_sample(head).text, {.alphabet = alphabet}, name);
  LineParser parser(layout);
  ByLines reading;
  for (const std::string& row : layout.sample) {
    const std::string_view text = trim(row);
    reading.words += parser.parse(row) ? 1 : 0;
    reading.may_be_items = reading.may_be_items || text.ends_with(',') ||
                           text.find_first_of("\"'") == 0 || text.find('`') != text.npos ||
                           text.find(R"(""")") != text.npos || text.find("'''") != text.npos;
  }
  reading.is_mostly_words = reading.words > sample_lines / 2;
  return reading;
}

}  // namespace

ListReader::ListReader(const ListSource& source, ListOptions options, std::size_t chunk_bytes)
    : name_(printable(source.name)),
      options_(std::move(options)),
      chunk_bytes_(chunk_bytes),
      bytes_(ByteStream::open(source, std::min(chunk_bytes, max_sample_bytes))) {
  const ByteStream* const stored = bytes_.get();
  bytes_ = decoded(std::move(bytes_), name_);
  if (!options_.alphabet.is_a_to_z()) bytes_ = from_code_page(std::move(bytes_), options_.alphabet);
  is_rewritten_ = bytes_.get() != stored;
  const std::string sample(read_sample());
  check_is_text(sample, name_);

  if (is_one_entry_a_line(sample) || !read_as_data()) {
    layout_ = options_.split ? Layout{.rows = {.format = ListFormat::split}}
                             : detect_layout(sample, options_, name_);
    if (layout_.rows.format == ListFormat::split) bytes_ = split_words(std::move(bytes_));
  }
  layout_.rows.alphabet = options_.alphabet;
  is_rewritten_ = is_rewritten_ || line_ends().is_end(word_separator);
  is_verbatim_ = !is_rewritten_ && bytes_->consumed() == 0;
  for (const Message& message : layout_.notes) note(message);
  watch_.emplace(layout_);
}

/// Returns false, with nothing consumed, if the list is not JSON or source code.
bool ListReader::read_as_data() {
  // The list may come after more code than the sample holds.
  while (bytes_->pending().size() < max_sample_bytes && !bytes_->is_paused() && bytes_->fill()) {
  }
  const std::string_view head = bytes_->pending().substr(0, max_sample_bytes);
  const DataSign sign = sign_of_data(head);
  if (sign == DataSign::none) return false;
  // A table may have a cell or a comment that looks like code, and must still stream.
  const ByLines by_lines =
      sign == DataSign::inside ? reading_by_lines(head, name_, options_.alphabet) : ByLines();
  if (by_lines.is_mostly_words && !by_lines.may_be_items) return false;

  // A long array of nothing but strings needs no tree, and so has no limit.
  if (bytes_->fill_to(max_line_bytes) &&
      is_array_of_strings(bytes_->pending().substr(0, max_line_bytes))) {
    layout_.rows.format = ListFormat::split;
    bytes_ = split_json(std::move(bytes_), name_);
    return true;
  }
  if (bytes_->least_left() > max_data_bytes || bytes_->fill_to(max_data_bytes + 1)) {
    if (by_lines.is_mostly_words) return false;
    fail(ErrorCode::data_too_large, "{list} is over {mib} MiB, the limit for JSON and source code",
         name_, max_data_bytes >> 20);
  }
  std::optional<DataRows> data = read_data(bytes_->pending(), options_, name_);
  // The rows of such a table have far more words than its cells of code.
  if (!data || by_lines.words > 2 * data->words + 2) return false;
  layout_ = std::move(data->layout);
  bytes_ = ByteStream::holding(std::move(data->text));
  return true;
}

std::string_view ListReader::read_sample() {
  while (true) {
    const std::string_view head = bytes_->pending().substr(0, max_sample_bytes);
    const Sample sample = take_sample(head);
    if (sample.complete) return sample.text;
    if (head.size() == max_sample_bytes) return sample.text.empty() ? head : sample.text;
    // Whoever types at us, or waits for our answer, will send no more for now.
    if (!sample.text.empty() && bytes_->is_paused()) return sample.text;
    if (!bytes_->fill()) return bytes_->pending();
  }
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
    note(watch_->finish(name_));
    return std::nullopt;
  }
  Chunk chunk{bytes_->pending().substr(0, size), is_preamble};
  if (!is_rewritten_) chunk.offset = bytes_->consumed();
  if (!is_preamble) note(watch_->see(chunk.text));
  note(watch_->see_encoding(chunk.text));
  after_cr_ = chunk.text.ends_with('\r');
  consume(size);
  return chunk;
}

void ListReader::finish(Chunk& chunk) const {
  if (chunk.is_preamble) return;
  const std::optional<Records> records =
      whole_records(chunk.text, chunk.text.size(), quoting_delimiter(), true);
  if (!records || records->broken.empty()) return;
  chunk.owned = std::make_shared<const std::string>(records->joined());
  chunk.text = *chunk.owned;
  chunk.offset.reset();
}

char ListReader::quoting_delimiter() const {
  return layout_.rows.format == ListFormat::table ? layout_.rows.delimiter : '\0';
}

/// A record that starts within this many bytes may end after them.
std::size_t ListReader::end_of_records(std::size_t size) {
  const std::size_t reach = std::min(size, max_cell_bytes);
  if (quoting_delimiter() == '\0' ||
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
  note(watch_->see_long_line(start, bytes_->pending().size() <= 2));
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

void ListReader::note(const std::optional<Message>& message) const {
  if (message && options_.on_note) options_.on_note(say("{list}: {cause}", name_, *message));
}

}  // namespace sutomgrep
