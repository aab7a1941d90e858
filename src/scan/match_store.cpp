// A match is six numbers and then its text: the word, the line, and the spelling only if the line
// does not hold it. A number takes seven bits a byte, and the top bit says that more follow.
#include "scan/match_store.hpp"

#include <algorithm>
#include <array>

namespace sutomgrep {
namespace {

/// A match starts within this many bytes of its block, and may end after them.
constexpr std::size_t block_bytes = std::size_t{1} << 18;

void put_number(std::uint64_t number, char*& next) {
  for (; number >= 0x80; number >>= 7) *next++ = static_cast<char>(number | 0x80);
  *next++ = static_cast<char>(number);
}

std::uint64_t take_stored_number(const char*& next) {
  std::uint64_t number = 0;
  int shift = 0;
  for (; (*next & 0x80) != 0; shift += 7) number |= std::uint64_t(*next++ & 0x7F) << shift;
  return number | std::uint64_t(*next++) << shift;
}

}  // namespace

std::uint32_t MatchStore::add(const Match& match, std::size_t source) {
  if (blocks_.empty() || blocks_.back().size() >= block_bytes) {
    blocks_.emplace_back().reserve(block_bytes + 1024);
  }
  std::string& block = blocks_.back();
  const std::size_t start = block.size();
  const bool is_bare = match.line.data() == match.spelling.data();
  const std::size_t in_line = is_bare ? 0 : match.line.find(match.spelling);
  std::array<char, 60> numbers;  // Each takes ten bytes at most.
  char* next = numbers.data();
  put_number(match.word.size(), next);
  put_number(match.line.size(), next);
  put_number(std::min(in_line, match.line.size()), next);
  put_number(match.spelling.size(), next);
  put_number(match.line_number, next);
  put_number(source, next);
  block.append(numbers.data(), static_cast<std::size_t>(next - numbers.data()));
  block.append(match.word).append(match.line);
  if (in_line == std::string_view::npos) block += match.spelling;
  bytes_ += block.size() - start;
  return static_cast<std::uint32_t>((blocks_.size() - 1) * block_bytes + start);
}

MatchStore::Stored MatchStore::read(std::uint32_t address) const {
  const char* next = blocks_[address / block_bytes].data() + address % block_bytes;
  const std::size_t word_size = take_stored_number(next);
  const std::size_t line_size = take_stored_number(next);
  const std::size_t spelling_start = take_stored_number(next);
  const std::size_t spelling_size = take_stored_number(next);
  const std::uint64_t line_number = take_stored_number(next);
  const std::size_t source = take_stored_number(next);
  const char* const line = next + word_size;
  return {
      {{line, line_size}, {line + spelling_start, spelling_size}, {next, word_size}, line_number},
      source};
}

}  // namespace sutomgrep
