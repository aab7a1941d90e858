#include "text/list_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "text/alphabet.hpp"
#include "text/cells.hpp"
#include "text/encoding.hpp"
#include "text/line_parser.hpp"
#include "text/quote.hpp"
#include "text/split.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

constexpr std::size_t max_sample_bytes = std::size_t{64} << 10;

bool is_in_other_script(std::string_view line) {
  return std::ranges::any_of(characters(line.substr(0, 2 * max_word_length)), is_foreign_letter);
}

/// Such as "sit-in" or "mp3": not a word, but no sign that the list was misread.
bool is_compound(std::string_view line) {
  std::string letters;
  bool joined = false;
  for (const char32_t c : characters(line.substr(0, 4 * max_word_length))) {
    if (std::u32string_view(U"-'’.0123456789").find(c) != std::u32string_view::npos) {
      joined = true;
    } else if (!append_folded(c, letters)) {
      return false;
    }
  }
  return joined && is_word(letters);
}

constexpr std::string_view other_script = "are not in the Latin alphabet, the only one supported";

}  // namespace

ListReader::ListReader(const ListSource& source, ListOptions options, std::size_t chunk_bytes)
    : name_(printable(source.name)),
      options_(std::move(options)),
      chunk_bytes_(chunk_bytes),
      bytes_(decoded(ByteStream::open(source, std::min(chunk_bytes, max_sample_bytes)), name_)) {
  const std::string_view sample = read_sample();
  check_is_text(sample, name_);

  const bool json = starts_json_array(sample);
  const std::size_t first_string = sample.find('"');
  const bool one_a_line =
      line_ends().start(sample, std::min(first_string, sample.size())) > sample.find('[');
  if (json && !options_.split && !one_a_line) {
    fail("{} is a JSON array: add --split to read its words", name_);
  }
  if (json || options_.split) {
    start_splitting(json);
    return;
  }
  layout_ = detect_layout(sample);
  for (const std::string& message : layout_.notes) note(message);
  review_sample();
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

void ListReader::start_splitting(bool json) {
  options_.split = true;
  bytes_ = json ? split_json(std::move(bytes_), name_) : split_words(std::move(bytes_));
}

/// Warns when most of the list will be passed over. One with no word at all is refused at its end.
void ListReader::review_sample() const {
  LineParser parser(layout_);
  std::vector<std::string_view> wordless;
  for (const std::string& line : layout_.sample) {
    if (!parser.parse(line)) wordless.push_back(line);
  }
  const std::size_t lines = layout_.sample.size();
  if (wordless.size() == lines) return;
  const auto most = [&](auto is_so) {
    const auto count = static_cast<std::size_t>(std::ranges::count_if(wordless, is_so));
    return count > 2 && count * 2 > lines;
  };
  if (most(is_in_other_script)) {
    note(fmt::format("most lines {}, and are skipped", other_script));
  } else if (layout_.delimiter == '\0' && !layout_.hunspell &&
             most([](std::string_view line) { return line.find(' ') != line.npos; })) {
    note("most lines hold several words, and are skipped; --split reads them");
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
    if (!saw_word_ && !first_content_.empty()) refuse_wordless_list();
    if (!saw_word_ && saw_compound_) {
      note("no line is one word: each has a hyphen, a digit or such");
    }
    return std::nullopt;
  }
  if (!saw_word_ && !is_preamble) look_for_a_word(text);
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
  if (first_content_.empty()) first_content_ = bytes_->pending().substr(0, max_sample_bytes);
  while (!bytes_->pending().empty() || bytes_->fill()) {
    const std::string_view text = bytes_->pending().substr(0, max_line_bytes);
    const std::size_t end = line_ends().end(text, 0);
    consume(end);
    if (end < text.size()) break;
  }
  const bool is_refused_anyway = !saw_word_ && bytes_->pending().size() <= 2;
  if (!std::exchange(saw_long_line_, true) && !is_refused_anyway) {
    note("lines of 1 MiB or more are skipped; --split reads several words a line");
  }
}

void ListReader::look_for_a_word(std::string_view lines) {
  LineParser parser(layout_);
  while (!lines.empty() && !saw_word_) {
    saw_word_ = parser.parse(line_ends().take(lines));
    const std::string_view line = trim(parser.shown());
    if (is_compound(line)) {
      saw_compound_ = true;
    } else if (first_content_.empty() && !line.starts_with('#')) {
      first_content_ = line;
    }
  }
}

void ListReader::refuse_wordless_list() const {
  std::string advice = "put one word on each line, or add --split for several";
  if (is_in_other_script(first_content_)) {
    advice = fmt::format("its words {}", other_script);
  } else if (first_content_.starts_with('{')) {
    advice = "pick the words out of the JSON first, as with jq";
  } else if (layout_.delimiter != '\0') {
    advice = "in a table, the word must be the first column; cut or awk can move it there";
  } else if (options_.split) {
    advice = "a word has only letters";
  }
  fail("{}: no line is one word (it has {}): {}", name_, quote(first_content_), advice);
}

void ListReader::consume(std::size_t size) {
  bytes_->consume(size);
  bytes_read_ += size;
  if (bytes_read_ + bytes_in_memory() > most_bytes_) throw Error(too_long_);
}

void ListReader::refuse_beyond(std::uint64_t bytes, std::string message) {
  most_bytes_ = bytes;
  too_long_ = std::move(message);
}

void ListReader::note(const std::string& message) const {
  if (options_.on_note) options_.on_note(fmt::format("{}: {}", name_, message));
}

}  // namespace sutomgrep
