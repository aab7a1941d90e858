// What the targets have in common.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "sutomgrep/error.hpp"
#include "text/quote.hpp"

namespace sutomgrep::fuzz {

inline void promise(bool kept, std::string_view what) {
  if (!kept) throw std::logic_error(std::string(what));
}

/// Returns whether the work was accepted.
template <typename Work>
bool attempt(const Work& work) {
  try {
    work();
    return true;
  } catch (const Disagreement& disagreement) {
    throw std::logic_error(disagreement.what());
  } catch (const Error& error) {
    promise(printable(error.what()) == error.what(), "a message is printable");
    return false;
  }
}

/// Reads bytes as choices, and zeros once they run out.
class Choices {
 public:
  explicit Choices(std::string_view bytes) : bytes_(bytes) {}

  [[nodiscard]] bool remain() const { return !bytes_.empty(); }

  std::size_t below(std::size_t count) {
    if (bytes_.empty()) return 0;
    const auto byte = static_cast<unsigned char>(bytes_.front());
    bytes_.remove_prefix(1);
    return byte % count;
  }

  std::string text(std::size_t length, std::string_view from) {
    std::string text;
    while (text.size() < length) text += from[below(from.size())];
    return text;
  }

  /// Bytes as they come, which may be anything.
  std::string raw(std::size_t size) {
    const std::string_view taken = bytes_.substr(0, size);
    bytes_.remove_prefix(taken.size());
    return std::string(taken);
  }

 private:
  std::string_view bytes_;
};

}  // namespace sutomgrep::fuzz
