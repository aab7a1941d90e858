// From a request to the lists and the game that the library plays with.
#pragma once

#include "cli/options/request.hpp"
#include "cli/screen/console.hpp"
#include "sutomgrep/coach.hpp"
#include "sutomgrep/session.hpp"

namespace sutomgrep::cli {

/// For a command that is about to use the default list on Wordle's tiles, or in another alphabet.
void note_on_built_in_list(const Request& request);

/// For a command that is given no file: what is piped in, or else the list of --dict or of the
/// game.
ListSource list_to_search(const Request& request);

/// For the words that bring no weight of their own.
Lexicon weights_for_ranking(const Request& request);

/// Loads the lists. Throws Error.
Setup load_setup(const Request& request);

/// The same, with the words of --exclude struck, for a command that makes its own clues.
Setup load_setup_less_excluded(const Request& request);

/// And for such a command, the clues of --used.
Clues used_words(const Request& request);

/// Throws an Error that names --used.
void refuse_if_excluded(const Request& request, const Word& word);

/// The clues, with the frame that --opener or --compare implies where they leave it open.
Clues clues_with_opener(const Request& request);

/// Tells a person when the advice takes a rare word to be as likely as a common one.
void note_equal_weights(const Request& request, const Setup& setup);

/// Tells the user when the session's frame is one that the game never sets.
void note_unusual_frame(const Session& session);

/// Tells the user if no board is left to work on.
bool report_if_all_won(const Request& request);

/// Tells standard error, and with --json standard output too. Returns the exit status.
int report_dead_end(const Request& request, const Session& session, Output& out);

/// The same for clues that no session holds, as they may leave the frame open.
int report_nothing_fits(const Request& request, const Setup& setup, const Clues& clues,
                        Output& out);

}  // namespace sutomgrep::cli
