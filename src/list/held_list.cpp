#include "list/held_list.hpp"

#include "base/fail.hpp"
#include "text/quote.hpp"

namespace sutomgrep {

HeldList::HeldList(const ListSource& source, std::size_t most_bytes) : source_(source) {
  if (std::holds_alternative<Language>(source.from)) return;
  constexpr std::size_t read_bytes = 64 << 10;
  bytes_ = ByteStream::open(source, read_bytes);
  while (bytes_->fill()) {
    if (bytes_->pending().size() > most_bytes) {
      fail(
          "{} is too large to hold: the limit is {} MiB. A plain search has none, and can cut it "
          "down to one --length first",
          printable(source.name), most_bytes >> 20);
    }
  }
  source_ = ListSource::text(bytes_->pending(), source.name);
}

}  // namespace sutomgrep
