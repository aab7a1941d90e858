#pragma once

#include <iconv.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace sutomgrep {

/// iconv, from one encoding to UTF-8.
class Converter {
 public:
  /// Nothing if iconv does not know the name.
  static std::optional<Converter> from(const std::string& encoding);

  /// Appends the whole characters of `bytes`, and returns how many bytes they took. What is not in
  /// the encoding becomes U+FFFD, so that it spoils its word rather than shortens it.
  std::size_t convert(std::string_view bytes, std::string& text);

  [[nodiscard]] bool met_bad_bytes() const { return met_bad_bytes_; }

 private:
  std::shared_ptr<std::remove_pointer_t<iconv_t>> iconv_;
  std::size_t unit_bytes_ = 1;  // How far to step over what is bad: 2 in UTF-16.
  bool met_bad_bytes_ = false;
};

}  // namespace sutomgrep
