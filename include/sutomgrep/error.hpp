#pragma once

#include <stdexcept>

namespace sutomgrep {

/// Bad input or failed I/O. The message names the cause and is safe to show on a terminal.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// No string of letters can satisfy the clues. The message names those at fault.
class Contradiction : public Error {
 public:
  using Error::Error;
};

/// The compiled clues and the scorer judged a word differently, which is a bug in sutomgrep.
class Disagreement : public Error {
 public:
  using Error::Error;
};

}  // namespace sutomgrep
