#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "sutomgrep/search.hpp"

namespace sutomgrep {

/// Millions of matches, in about six bytes each beyond their words and their lines.
class MatchStore {
 public:
  struct Stored {
    Match match;
    std::size_t source = 0;
  };

  /// Returns where to read it back. Later matches have greater addresses.
  std::uint32_t add(const Match& match, std::size_t source);
  /// Its views last until the next `add`. It has no weight.
  [[nodiscard]] Stored read(std::uint32_t address) const;

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  // One string would be copied each time that it doubled, and take half as much again meanwhile.
  std::vector<std::string> blocks_;
  std::size_t bytes_ = 0;
};

}  // namespace sutomgrep
