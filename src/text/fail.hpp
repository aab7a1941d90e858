#pragma once

#include <system_error>

#include "sutomgrep/error.hpp"
#include "text/facts.hpp"

namespace sutomgrep {

/// Throws an Error, or the kind of Error that has this code.
[[noreturn]] void throw_error(ErrorCode code, const Message& message);

/// The same, with a sentence and its facts. Text from outside goes through `quote` or `printable`
/// first.
template <FactName... names>
[[noreturn]] void fail(ErrorCode code, Sentence<names...> sentence, Named<names>... facts) {
  throw_error(code, stating<names...>(sentence, std::move(facts)...));
}

/// What the error says, to be put into words or into a longer message.
Message message_of(const Error& error);
Message message_of(std::error_code error);

}  // namespace sutomgrep
