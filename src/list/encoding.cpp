#include "list/encoding.hpp"

#include <algorithm>
#include <optional>

#include "list/code_pages.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view magic;
  Wording<1> what_to_do;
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

/// An encoding whose units are wider than a byte. iconv would read these, but from modules that a
/// static program cannot count on loading.
struct WideEncoding {
  std::string_view byte_order_mark;
  std::size_t unit_bytes;
  bool big_endian;

  [[nodiscard]] char32_t unit(std::string_view bytes, std::size_t at) const {
    char32_t value = 0;
    for (std::size_t i = 0; i < unit_bytes; ++i) {
      const std::size_t from = at + (big_endian ? i : unit_bytes - 1 - i);
      value = value << 8 | static_cast<unsigned char>(bytes[from]);
    }
    return value;
  }

  /// With no byte-order mark, Latin text still shows in its small units.
  [[nodiscard]] bool reads_as_latin(std::string_view head) const {
    std::size_t units = 0;
    std::size_t small = 0;
    for (std::size_t at = 0; at + unit_bytes <= head.size(); at += unit_bytes, ++units) {
      if (unit(head, at) > 0 && unit(head, at) < 0x100) ++small;
    }
    return units >= 2 && small * 4 >= units * 3;
  }
};

constexpr WideEncoding wide_encodings[] = {{"\xFF\xFE\0\0"sv, 4, false},
                                           {"\0\0\xFE\xFF"sv, 4, true},
                                           {"\xFF\xFE", 2, false},
                                           {"\xFE\xFF", 2, true}};

constexpr char32_t replacement = U'\uFFFD';

/// Converts the whole characters of `bytes`, and returns how many bytes they took.
std::size_t narrow(std::string_view bytes, const WideEncoding& encoding, std::string& text) {
  const std::size_t step = encoding.unit_bytes;
  std::size_t at = 0;
  for (; at + step <= bytes.size(); at += step) {
    char32_t character = encoding.unit(bytes, at);
    if (character >> 10 == 0xD800 >> 10) {
      if (at + 2 * step > bytes.size()) break;
      if (const char32_t low = encoding.unit(bytes, at + step); low >> 10 == 0xDC00 >> 10) {
        character = 0x10000 + ((character & 0x3FF) << 10 | (low & 0x3FF));
        at += step;
      }
    }
    const bool valid = character < 0xD800 || (character >= 0xE000 && character <= 0x10FFFF);
    append_utf8(valid ? character : replacement, text);
  }
  return at;
}

std::unique_ptr<ByteStream> narrowed(const std::shared_ptr<ByteStream>& wide,
                                     const WideEncoding& encoding) {
  const auto refill = [wide, encoding](std::string& text) {
    constexpr std::size_t step = 64 << 10;
    do {
      if (const std::size_t used = narrow(wide->pending().substr(0, step), encoding, text)) {
        wide->consume(used);
        return true;
      }
    } while (wide->fill());
    if (wide->pending().empty()) return false;
    // A file cut in mid-character must not end in what looks like a shorter word.
    wide->consume(wide->pending().size());
    append_utf8(replacement, text);
    return true;
  };
  return std::make_unique<ByteStream>(refill, wide->fd());
}

bool has_signature(std::string_view head, std::string_view magic) {
  // "BZh" could open a word; its block size cannot.
  if (magic == "BZh" && (head.size() < 4 || head[3] < '1' || head[3] > '9')) return false;
  return head.starts_with(magic);
}

}  // namespace

std::unique_ptr<ByteStream> decoded(std::unique_ptr<ByteStream> bytes, const std::string& name) {
  constexpr std::size_t head_bytes = 16;
  const auto is_short_line = [&] { return bytes->pending().ends_with('\n') && bytes->is_paused(); };
  while (bytes->pending().size() < head_bytes && !is_short_line() && bytes->fill()) {
  }
  const std::string_view head = bytes->pending().substr(0, head_bytes);

  for (const auto& [magic, what_to_do] : signatures) {
    if (has_signature(head, magic)) fail(ErrorCode::not_text, what_to_do, printable(name));
  }
  for (const WideEncoding& encoding : wide_encodings) {
    if (!head.starts_with(encoding.byte_order_mark)) continue;
    bytes->consume(encoding.byte_order_mark.size());
    return narrowed(std::move(bytes), encoding);
  }
  for (const WideEncoding& encoding : wide_encodings) {
    if (encoding.reads_as_latin(head)) return narrowed(std::move(bytes), encoding);
  }
  if (constexpr auto mark = "\uFEFF"sv; head.starts_with(mark)) bytes->consume(mark.size());
  return bytes;
}

std::unique_ptr<ByteStream> from_code_page(std::unique_ptr<ByteStream> bytes, Alphabet alphabet) {
  constexpr std::size_t sample_bytes = 4 << 10;
  constexpr std::size_t most_held = 1 << 20;
  std::size_t start = 0;
  do {
    const std::string_view text = bytes->pending();
    while (start < text.size() && (text[start] & 0x80) == 0) ++start;
  } while (bytes->pending().size() < std::min(start + sample_bytes, most_held) &&
           !(bytes->pending().ends_with('\n') && bytes->is_paused()) && bytes->fill());
  const auto page = code_page_of(bytes->pending().substr(start, sample_bytes), alphabet);
  if (!page) return bytes;

  const std::shared_ptr<ByteStream> stored = std::move(bytes);
  const auto refill = [stored, upper_half = *page](std::string& text) {
    if (stored->pending().empty() && !stored->fill()) return false;
    const std::string_view some = stored->pending().substr(0, 64 << 10);
    for (const char byte : some) {
      append_utf8((byte & 0x80) == 0 ? static_cast<char32_t>(byte) : upper_half[byte & 0x7F], text);
    }
    stored->consume(some.size());
    return true;
  };
  return std::make_unique<ByteStream>(refill, stored->fd());
}

void check_is_text(std::string_view head, const std::string& name) {
  std::size_t controls = 0;
  std::size_t accents = 0;
  std::size_t old_accents = 0;
  std::size_t garbled = 0;
  for (std::size_t at = 0; at < head.size(); ++at) {
    const auto byte = static_cast<unsigned char>(head[at]);
    if (byte < '\t' || (byte > '\r' && byte < 0x1A)) ++controls;
    if (byte < 0x80 || at == 0 || head[at - 1] < 'a' || head[at - 1] > 'z') continue;
    ++accents;
    // Where Mac Roman and DOS keep é, è, ê and â, Windows-1252 has nothing that fits in a word.
    if ("\x82\x83\x87\x88\x89\x8A\x8D\x8E\x8F\x90"sv.find(head[at]) != head.npos) ++old_accents;
    if (head.substr(at).starts_with("Ã\xC2")) ++garbled;
  }
  // A stray byte spoils only its own line.
  constexpr std::size_t stray_bytes = 8;
  if (controls > stray_bytes && controls * 20 > head.size()) {
    fail(ErrorCode::not_text,
         "{list} is a binary file, not a word list: export its words as text, one a line",
         printable(name));
  }
  if (old_accents * 2 > accents) {
    fail(ErrorCode::not_text,
         "{list} seems to be in Mac Roman or a DOS encoding: convert it with iconv -f MACINTOSH or "
         "iconv -f CP850",
         printable(name));
  }
  if (garbled * 2 > accents) {
    fail(ErrorCode::not_text,
         "{list} was encoded to UTF-8 twice (Ã© for é): repair it with iconv -f UTF-8 -t CP1252",
         printable(name));
  }
}

}  // namespace sutomgrep
