#include "list/bytes/converter.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

namespace sutomgrep {

std::optional<Converter> Converter::from(const std::string& encoding) {
  const auto open = [&]() -> std::optional<Converter> {
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    Converter converter;
    converter.iconv_ = {opened, iconv_close};
    return converter;
  };
  std::optional<Converter> probe = open();
  std::optional<Converter> converter = open();
  if (!probe || !converter) return std::nullopt;
  // Four zero bytes are four characters, two or one, which tells the size of a unit.
  std::string zeros;
  probe->convert(std::string(4, '\0'), zeros);
  converter->unit_bytes_ = 4 / std::clamp<std::size_t>(zeros.size(), 1, 4);
  return converter;
}

std::size_t Converter::convert(std::string_view bytes, std::string& text) {
  char* from = const_cast<char*>(bytes.data());  // iconv only reads it.
  std::size_t left = bytes.size();
  std::array<char, 4096> converted;
  while (left > 0) {
    char* to = converted.data();
    std::size_t room = converted.size();
    const bool stopped = iconv(iconv_.get(), &from, &left, &to, &room) == SIZE_MAX;
    const int cause = stopped ? errno : 0;
    text.append(converted.data(), to);
    if (cause == EINVAL) break;  // The rest of this character has yet to come.
    if (cause != EILSEQ) continue;
    text += "\uFFFD";
    met_bad_bytes_ = true;
    from += std::min(unit_bytes_, left);
    left -= std::min(unit_bytes_, left);
  }
  return bytes.size() - left;
}

}  // namespace sutomgrep
