#include "list/bytes/released_encodings.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <vector>

#include "list/bytes/converter.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"

namespace sutomgrep {
namespace {

/// As uchardet spells them.
constexpr std::array promised_with_an_alphabet{"WINDOWS-1250", "ISO-8859-2",  "WINDOWS-1251",
                                               "KOI8-U",       "IBM866",      "WINDOWS-1253",
                                               "WINDOWS-1254", "WINDOWS-1257"};

std::size_t count_of(const char* pattern, std::string_view bytes) {
  const RE2 regex(pattern, RE2::Latin1);
  re2::StringPiece rest(bytes.data(), bytes.size());
  std::size_t count = 0;
  while (RE2::FindAndConsume(&rest, regex)) ++count;
  return count;
}

struct BeyondAscii {
  std::size_t in_utf8 = 0;  // characters
  std::size_t strays = 0;   // bytes

  explicit BeyondAscii(std::string_view bytes) {
    while (!bytes.empty()) {
      const std::size_t before = bytes.size();
      if (take_character(bytes) >= 0x80) ++(before - bytes.size() > 1 ? in_utf8 : strays);
    }
  }
};

/// Western words have few accents, while in Greek or Cyrillic no letter is ASCII.
bool has_three_accents_running(std::string_view bytes) {
  const auto is_accent = [](unsigned char byte, unsigned char least) { return byte >= least; };
  return std::search_n(bytes.begin(), bytes.end(), 3, 0xC0, is_accent) != bytes.end();
}

void refuse_the_misread(std::string_view sample, const std::string& name) {
  const std::string bytes = 'a' + std::string(sample);
  const std::size_t accents = count_of(R"([a-z][\x80-\xFF])", bytes);
  // Where Mac Roman and DOS keep é, è, ê and â, Windows-1252 has nothing that fits in a word.
  if (count_of(R"([a-z][\x82\x83\x87-\x8A\x8D-\x90])", bytes) * 2 > accents) {
    fail(
        ErrorCode::not_text,
        "{list} seems to be in Mac Roman or a DOS encoding: convert it with iconv -f {encoding} or "
        "iconv -f CP850",
        fact<"list">(name), fact<"encoding">("MACINTOSH"));
  }
  if (count_of(R"([a-z]\xC3\x83\xC2)", bytes) * 2 > accents) {
    fail(ErrorCode::not_text,
         "{list} was encoded to UTF-8 twice (Ã© for é): repair it with iconv -f UTF-8 -t CP1252",
         fact<"list">(name));
  }
}

struct ReadingTried {
  std::string encoding;
  std::string text;
  std::size_t letters = 0;  // One of the alphabet's own counts twice, as ę is likelier than ê.
};

ReadingTried spelling_in(const std::string& encoding, std::string_view sample, Alphabet alphabet) {
  ReadingTried spelling{encoding};
  if (auto converter = Converter::from(encoding)) converter->convert(sample, spelling.text);
  for (const char32_t character : characters(spelling.text)) {
    spelling.letters += letter_of(character, alphabet) != no_letter ? 1 : 0;
    spelling.letters += alphabet.capitals().find(upper_case(character)) != std::u32string::npos;
  }
  return spelling;
}

}  // namespace

std::string unmarked_utf(std::string_view opening) {
  if (opening.find('\0') == opening.npos) return "";
  for (const char* encoding : {"UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"}) {
    const std::u32string text = characters(spelling_in(encoding, opening, {}).text);
    const auto latin = std::ranges::count_if(text, [](char32_t c) { return c > 0 && c < 0x100; });
    if (text.size() >= 2 && latin * 4 >= std::ssize(text) * 3) return encoding;
  }
  return "";
}

bool is_plain_utf8(std::string_view line) {
  return BeyondAscii(line).strays == 0 && !line.starts_with("Ã\xC2");
}

bool is_plain_latin1(std::string_view line, Alphabet alphabet) {
  const auto is_plain = [](unsigned char byte) { return byte < 0x80 || byte >= 0xC0; };
  return std::ranges::max(alphabet.table().small_letters) <= U'ÿ' &&
         std::ranges::all_of(line, is_plain) && !has_three_accents_running(line);
}

std::string as_released(const std::string& detected, std::string_view sample, Alphabet alphabet,
                        const ListNotes& notes) {
  const BeyondAscii beyond(sample);
  const std::string found =
      detected == "KOI8-R" ? "KOI8-U" : detected;  // It has the same and more.
  std::vector<std::string> encodings;              // The first wins a tie.
  if (found.empty() || !has_three_accents_running(sample)) encodings.emplace_back(western_encoding);
  if (!alphabet.is_a_to_z()) {
    if (std::ranges::count(promised_with_an_alphabet, found) > 0) encodings.push_back(found);
    encodings.insert(encodings.end(), promised_with_an_alphabet.begin(),
                     promised_with_an_alphabet.end());
  }
  if (!found.empty()) encodings.push_back(found);

  std::vector<ReadingTried> spellings;
  spellings.reserve(encodings.size());
  for (const std::string& one : encodings) spellings.push_back(spelling_in(one, sample, alphabet));
  const ReadingTried& best = *std::ranges::max_element(spellings, {}, &ReadingTried::letters);
  const bool is_utf8 = beyond.strays <= beyond.in_utf8;
  if (is_utf8 || alphabet.is_a_to_z() || best.encoding == western_encoding) {
    refuse_the_misread(sample, notes.name());
  }
  if (is_utf8) return "";

  constexpr std::size_t bytes_of_fifty_words = 250;
  const bool is_sure = beyond.strays >= bytes_of_fifty_words && best.text == spellings.back().text;
  const auto rival = std::ranges::find_if(spellings, [&](const ReadingTried& other) {
    return other.letters == best.letters && other.text != best.text;
  });
  if (!is_sure && rival != spellings.end() && best.encoding != western_encoding) {
    notes.tell(NoteCode::doubtful_encoding, "it is read as {encoding}, but may be {other}",
               fact<"encoding">(best.encoding), fact<"other">(rival->encoding));
  }
  return best.encoding;
}

}  // namespace sutomgrep
