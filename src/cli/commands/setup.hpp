// From a request to the lists and the game that the library plays with.
#pragma once

#include "cli/options/request.hpp"
#include "cli/screen/console.hpp"
#include "sutomgrep/coach.hpp"

namespace sutomgrep::cli {

/// The list of --weights. Throws Error.
Lexicon load_weights(const ListSource& source, const ListOptions& options);

/// For a command that is about to use the default list on Wordle's tiles.
void note_if_wordle(const Request& request);

/// Loads the lists. Throws Error.
Setup load_setup(const Request& request);

/// The same, with the words of --exclude struck, for a command that makes its own clues.
Setup load_setup_less_excluded(const Request& request);

/// The clues, with the board that --opener or --compare implies where they leave it open.
Clues clues_with_opener(const Request& request);

/// Tells a person when the advice takes a rare word to be as likely as a common one.
void note_equal_weights(const Request& request, const Setup& setup);

/// Tells the user when the position is on a board that the game never sets.
void note_unusual_board(const Game& game, const Position& position);

/// Tells standard error, and with --json standard output too. Returns the exit status.
int report_nothing_fits(const Request& request, const Setup& setup, const Clues& clues,
                        Output& out);

}  // namespace sutomgrep::cli
