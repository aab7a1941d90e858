#include "text/decimal.hpp"

#include <cerrno>
#include <charconv>
#include <clocale>
#include <cmath>
#include <cstdlib>

#if __has_include(<xlocale.h>)
#include <xlocale.h>
#endif

namespace sutomgrep {

#ifdef SUTOMGREP_POSIX

// libc++ long had no from_chars for doubles.
std::optional<double> parse_decimal(const std::string& text) {
  if (text.empty() || text.starts_with('+') || text.find_first_of("xX \t\n\v\f\r") != text.npos) {
    return std::nullopt;
  }
  // A program that uses the library may have a locale with a decimal comma.
  static const locale_t plain = newlocale(LC_ALL_MASK, "C", locale_t{});
  const locale_t before = uselocale(plain);
  char* end = nullptr;
  errno = 0;
  const double value = std::strtod(text.c_str(), &end);
  const bool is_out_of_range = errno == ERANGE && (value == 0 || std::isinf(value));
  uselocale(before);
  if (is_out_of_range || end != text.data() + text.size()) return std::nullopt;
  return value;
}

#else

std::optional<double> parse_decimal(const std::string& text) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

#endif

}  // namespace sutomgrep
