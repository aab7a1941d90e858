#include "list/bytes/encoding.hpp"

#include <uchardet.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "list/bytes/converter.hpp"
#include "list/bytes/released_encodings.hpp"
#include "text/fail.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view magic;
  SentenceOn<"list"> what_to_do;
};

constexpr Signature signatures[] = {
    {"\x1F\x8B", wording_with_fact("{list} is compressed with gzip: pipe it through zcat")},
    {"\xFD\x37zXZ", wording_with_fact("{list} is compressed with xz: pipe it through xzcat")},
    {"\x28\xB5\x2F\xFD",
     wording_with_fact("{list} is compressed with zstd: pipe it through zstdcat")},
    {"\x04\x22\x4D\x18",
     wording_with_fact("{list} is compressed with lz4: pipe it through lz4cat")},
    {"BZh", wording_with_fact("{list} is compressed with bzip2: pipe it through bzcat")},
    {"7z\xBC\xAF", wording_with_fact("{list} is a compressed 7z archive: extract the list first")},
    {"PK\x03\x04",
     wording_with_fact("{list} is a zip archive or a spreadsheet: unzip it, or export it as CSV")},
    {"\xD0\xCF\x11\xE0",
     wording_with_fact("{list} is an Office spreadsheet or document: export it as CSV or text")},
    {"%PDF-", wording_with_fact("{list} is a PDF: pipe it through pdftotext")},
    {"{\\rtf", wording_with_fact("{list} is rich text: save it as plain text")},
};

bool has_signature(std::string_view head, std::string_view magic) {
  // "BZh" could open a word; its block size cannot.
  if (magic == "BZh" && (head.size() < 4 || head[3] < '1' || head[3] > '9')) return false;
  return head.starts_with(magic);
}

/// UTF-32 comes first, since its mark opens with that of UTF-16.
constexpr std::pair<std::string_view, const char*> byte_order_marks[] = {
    {"\xFF\xFE\0\0"sv, "UTF-32LE"},
    {"\0\0\xFE\xFF"sv, "UTF-32BE"},
    {"\xFF\xFE", "UTF-16LE"},
    {"\xFE\xFF", "UTF-16BE"}};
constexpr std::string_view utf8_mark = "\uFEFF";

/// uchardet is right on 50 words or more, and this is several times as many.
constexpr std::size_t sample_bytes = 4 << 10;

/// In A to Z, a list that is ASCII so far is taken as UTF-8. To look through all of a long English
/// one would cost as much as to search it.
constexpr std::size_t ascii_is_final_after = 1 << 20;

/// At most `most` bytes from `start`, and no more than one line with its end. It waits for them.
std::string_view line_at(ByteStream& bytes, std::size_t start, std::size_t most) {
  while (true) {
    const std::string_view some = bytes.pending().substr(start, most);
    const std::size_t end = some.find_first_of("\r\n", some.find_first_not_of("\r\n"));
    if (end != some.npos) return some.substr(0, end + 1);
    if (some.size() == most || !bytes.fill()) return bytes.pending().substr(start, most);
  }
}

std::string detected_by_uchardet(std::string_view sample) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), sample.data(), sample.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

/// The refill of a stream of text, from a stream of bytes.
class Decoder {
 public:
  Decoder(std::unique_ptr<ByteStream> bytes, Alphabet alphabet, ListNotes notes)
      : bytes_(std::move(bytes)), alphabet_(alphabet), notes_(std::move(notes)) {}

  void settle(const std::string& encoding) {
    is_settled_ = true;
    encoding_ = encoding;
    converter_ = Converter::from(encoding);
    if (converter_) return;
    fail(ErrorCode::bad_options, "there is no encoding {name}: iconv -l lists them",
         fact<"name">(quote(encoding)));
  }

  /// Steps 3 and 4, for the first byte beyond ASCII, which is pending at `start`.
  void settle_at(std::size_t start) {
    is_settled_ = true;
    const std::string_view line = line_at(*bytes_, start, sample_bytes);
    if (is_plain_utf8(line)) return;
    *guess_ = western_encoding;
    if (is_plain_latin1(line, alphabet_)) return;

    bytes_->fill_to(start + sample_bytes);
    const std::string_view sample = bytes_->pending().substr(start, sample_bytes);
    *guess_ = as_released(detected_by_uchardet(sample), sample, alphabet_, notes_);
    if (!guess_->empty() && *guess_ != western_encoding) settle(*guess_);
  }

  /// A file that needs no conversion is then read in place, which is much faster.
  void look_ahead() {
    if (bytes_->may_wait()) return;
    std::size_t start = 0;
    do {
      start += ascii_bytes_opening(bytes_->pending().substr(start, ascii_is_final_after - start));
      if (start == ascii_is_final_after) {
        is_settled_ = alphabet_.is_a_to_z();
        return;
      }
      if (start < bytes_->pending().size()) return settle_at(start);
    } while (bytes_->fill());
    is_settled_ = true;
  }

  static DecodedText text_of(const std::shared_ptr<Decoder>& decoder) {
    const auto refill = [decoder](std::string& text) { return decoder->append_to(text); };
    return {decoder->is_settled_ && !decoder->converter_ ? std::move(decoder->bytes_)
                                                         : std::make_unique<ByteStream>(refill),
            decoder->guess_};
  }

 private:
  bool append_to(std::string& text) {
    if (!is_settled_) {
      // ASCII is the same in every encoding that is still in question, so it need not wait.
      if (!bytes_->fill_to(1)) return false;
      const std::size_t most = step_bytes - bytes_->consumed() % step_bytes;
      const std::size_t ascii = ascii_bytes_opening(bytes_->pending().substr(0, most));
      if (ascii > 0) return pass_ascii(ascii, text);
      settle_at(0);
    }
    return converter_ ? convert(text) : bytes_->pass_on(text);
  }

  bool pass_ascii(std::size_t size, std::string& text) {
    text += bytes_->pending().substr(0, size);
    bytes_->consume(size);
    is_settled_ = alphabet_.is_a_to_z() && bytes_->consumed() >= ascii_is_final_after;
    return true;
  }

  bool convert(std::string& text) {
    const bool was_sound = !converter_->met_bad_bytes();
    std::size_t used = 0;
    do {
      used = converter_->convert(bytes_->pending().substr(0, step_bytes), text);
    } while (used == 0 && bytes_->fill());
    if (used == 0 && !bytes_->pending().empty()) {
      // A file cut in mid-character must not end in what looks like a shorter word.
      used = bytes_->pending().size();
      text += "\uFFFD";
    }
    bytes_->consume(used);
    if (was_sound && converter_->met_bad_bytes()) {
      notes_.tell(NoteCode::doubtful_encoding,
                  "some bytes are not {encoding}, and their words are skipped",
                  fact<"encoding">(printable(encoding_)));
    }
    return used > 0;
  }

  std::unique_ptr<ByteStream> bytes_;
  Alphabet alphabet_;
  ListNotes notes_;
  std::shared_ptr<std::string> guess_ = std::make_shared<std::string>();
  bool is_settled_ = false;
  std::string encoding_;
  std::optional<Converter> converter_;
};

/// The encoding that the first bytes or the option state, if any. It consumes a mark.
std::string stated_encoding(ByteStream& bytes, const std::string& asked, const std::string& name) {
  constexpr std::size_t opening_bytes = 16;
  std::string_view opening = line_at(bytes, 0, opening_bytes);
  // In UTF-16, what looks like the end of a line may be half of any character.
  if (opening.find_first_of("\0\xFE"sv) != opening.npos) {
    bytes.fill_to(opening_bytes);
    opening = bytes.pending().substr(0, opening_bytes);
  }
  for (const auto& [magic, what_to_do] : signatures) {
    if (has_signature(opening, magic)) fail(ErrorCode::not_text, what_to_do, fact<"list">(name));
  }
  for (const auto& [mark, encoding] : byte_order_marks) {
    if (!opening.starts_with(mark)) continue;
    bytes.consume(mark.size());
    return encoding;
  }
  if (!opening.starts_with(utf8_mark)) return asked.empty() ? unmarked_utf(opening) : asked;
  // Such a list may still have lines of Latin-1, which another program has appended.
  bytes.consume(utf8_mark.size());
  return "";
}

}  // namespace

DecodedText decoded(std::unique_ptr<ByteStream> bytes, const ListOptions& options,
                    const ListNotes& notes) {
  const std::string encoding = stated_encoding(*bytes, options.encoding, notes.name());
  const auto decoder = std::make_shared<Decoder>(std::move(bytes), options.alphabet, notes);
  if (encoding.empty()) {
    decoder->look_ahead();
  } else {
    decoder->settle(encoding);
  }
  return Decoder::text_of(decoder);
}

void refuse_binary(std::string_view head, const std::string& name) {
  const auto controls = static_cast<std::size_t>(std::ranges::count_if(
      head, [](unsigned char c) { return c < '\t' || (c > '\r' && c < 0x1A); }));
  // A stray byte spoils only its own line.
  constexpr std::size_t stray_bytes = 8;
  if (controls > stray_bytes && controls * 20 > head.size()) {
    fail(ErrorCode::not_text,
         "{list} is a binary file, not a word list: export its words as text, one a line",
         fact<"list">(name));
  }
}

}  // namespace sutomgrep
