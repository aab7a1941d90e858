#pragma once

#include <memory>

#include "list/byte_stream.hpp"
#include "sutomgrep/list.hpp"

namespace sutomgrep {

/// A list that can be read more than once, even if it came down a pipe.
class HeldList {
 public:
  /// Throws Error, also for a stream of more than `most_bytes`.
  HeldList(const ListSource& source, std::size_t most_bytes);

  /// Its text, or a built-in list. It lasts as long as this does.
  [[nodiscard]] const ListSource& source() const { return source_; }

 private:
  std::unique_ptr<ByteStream> bytes_;
  ListSource source_;
};

}  // namespace sutomgrep
