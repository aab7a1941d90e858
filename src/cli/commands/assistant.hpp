#pragma once

#include <cstddef>
#include <string>

#include "cli/options/request.hpp"
#include "sutomgrep/session.hpp"

namespace sutomgrep::cli {

/// A session, and the request that it serves. People and programs talk to the same one.
struct Assistant {
  /// Starts a game at once if the request's clues give a frame. Throws Error.
  Assistant(const Request& served, Setup setup);

  /// Within the request's time, and with its progress on a terminal.
  Advice advise(std::size_t guesses);

  [[nodiscard]] RegexOptions regex_options(Flavor flavor) const;

  /// The marks of a row, by its index. Of several boards, those won before it may be left out.
  [[nodiscard]] std::vector<Marks> read_marks(std::string_view text, std::size_t row) const;

  /// The command line that lists the same words.
  [[nodiscard]] std::string command() const;

  const Request& request;
  Session session;
  /// How many guesses to rank, unless asked for another number.
  std::size_t top;
};

}  // namespace sutomgrep::cli
