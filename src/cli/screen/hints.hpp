// Help that gives no word away.
#pragma once

#include <optional>
#include <string>

#include "cli/screen/console.hpp"
#include "sutomgrep/session.hpp"

namespace sutomgrep::cli {

/// A player's own guess, beside the best one.
struct Rating {
  Suggestion guess;
  Suggestion best;
};

/// "14 words left.", for each open board that has any.
std::string count_of_words_left(const Session& session);

std::string hint_screen(const Hint& hint, const Session& session);
Json hint_json(const Hint& hint, const Session& session);

/// It does not name the best guess.
std::string rating_screen(const Rating& rating);

/// Whether a word fits each board, and the figures of any rating.
Json judgement_json(const Word& word, const Session& session, const std::optional<Rating>& rating);

}  // namespace sutomgrep::cli
