#pragma once

#include <cstddef>
#include <string>

#include "cli/options/request.hpp"
#include "sutomgrep/session.hpp"

namespace sutomgrep::cli {

/// A session, and the request that it serves. People and programs talk to the same one.
struct Assistant {
  /// Starts a game at once if the request's clues give a frame. Throws Error.
  Assistant(Request served, Setup setup);

  /// Throws Error where it would give a word away, with --hints.
  std::vector<Grade> review();

  [[nodiscard]] RegexOptions regex_options(Flavor flavor) const;

  /// The marks of a row, by its index. Of several boards, those won before it may be left out.
  [[nodiscard]] std::vector<Marks> read_marks(std::string_view text, std::size_t row) const;

  /// The command line that lists the same words.
  [[nodiscard]] std::string command() const;

  Request request;
  Session session;
  /// How many guesses to rank, unless asked for another number.
  std::size_t top;
  /// The game of the command line, where the request has since gone on to another.
  std::string usual_game;
};

}  // namespace sutomgrep::cli
