#pragma once

#include <system_error>

#include "sutomgrep/error.hpp"
#include "text/message.hpp"

namespace sutomgrep {

/// Throws an Error, or the kind of Error that has this code.
[[noreturn]] void throw_error(ErrorCode code, const Message& message);

/// The same, with a phrase. Text from outside goes through `quote` or `printable` first.
template <typename... Values>
[[noreturn]] void fail(ErrorCode code, Wording<sizeof...(Values)> words, const Values&... values) {
  throw_error(code, phrase(words, values...));
}

/// What the error says, to be put into words or into a longer message.
Message message_of(const Error& error);
Message message_of(std::error_code error);

}  // namespace sutomgrep
