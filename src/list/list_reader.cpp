#include "list/list_reader.hpp"

#include <algorithm>
#include <utility>

#include "list/encoding.hpp"
#include "list/split.hpp"
#include "sutomgrep/word.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

constexpr std::size_t max_sample_bytes = std::size_t{64} << 10;

}  // namespace

ListReader::ListReader(const ListSource& source, ListOptions options, std::size_t chunk_bytes)
    : name_(printable(source.name)),
      options_(std::move(options)),
      chunk_bytes_(chunk_bytes),
      bytes_(ByteStream::open(source, std::min(chunk_bytes, max_sample_bytes))) {
  const ByteStream* const stored = bytes_.get();
  bytes_ = decoded(std::move(bytes_), name_);
  const std::string_view sample = read_sample();
  check_is_text(sample, name_);

  const bool json = starts_json_array(sample);
  const std::size_t first_string = sample.find('"');
  const bool one_a_line =
      line_ends().start(sample, std::min(first_string, sample.size())) > sample.find('[');
  if (json && !options_.split && !one_a_line) {
    fail(ErrorCode::several_words_a_line, "{list} is a JSON array", name_);
  }
  if (json || options_.split) {
    options_.split = true;
    bytes_ = json ? split_json(std::move(bytes_), name_) : split_words(std::move(bytes_));
  } else {
    layout_ = detect_layout(sample);
  }
  is_verbatim_ = bytes_.get() == stored && !stored->has_consumed();
  for (const std::string& message : layout_.notes) note(message);
  watch_.emplace(layout_, options_.split);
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
  const bool is_preamble = bytes_read_ == 0 && layout_.preamble_bytes > 0;
  const std::string_view text =
      is_preamble ? bytes_->pending().substr(0, layout_.preamble_bytes) : whole_lines();
  if (text.empty()) {
    note(watch_->finish(name_));
    return std::nullopt;
  }
  if (!is_preamble) note(watch_->see(text));
  after_cr_ = text.ends_with('\r');
  consume(text.size());
  return Chunk{text, is_preamble};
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
  if (bytes_read_ + bytes_in_memory() > most_bytes_) {
    throw_error(ErrorCode::list_too_large, too_long_);
  }
}

void ListReader::refuse_beyond(std::uint64_t bytes, Message message) {
  most_bytes_ = bytes;
  too_long_ = std::move(message);
}

void ListReader::note(const std::optional<std::string>& message) const {
  if (message && options_.on_note) options_.on_note(fmt::format("{}: {}", name_, *message));
}

}  // namespace sutomgrep
