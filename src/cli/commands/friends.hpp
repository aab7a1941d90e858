// --friend, for every command that reads a list.
#pragma once

#include <span>
#include <string>

#include "cli/options/request.hpp"
#include "cli/screen/console.hpp"
#include "sutomgrep/friends.hpp"

namespace sutomgrep::cli {

/// Throws Error unless the rows have as many marks as the board has letters.
void check_length_of_rows(std::span<const FriendResult> results, std::size_t letters);

/// The clues for these results, with the words of the request's lists. Throws Error.
Clues clues_of_friends(const Request& request, std::span<const FriendResult> results);

/// Adds the clues for the request's own results. The lists are read for that, so any that is a
/// pipe is first held in memory for the command. Throws Error.
void add_clues_of_friends(Request& request);

/// For `explain WORD`: each friend's rows, with the words that were likely played.
std::string guesses_of_friends(const Request& request, const Setup& setup, const Word& answer);

/// Adds those guesses to a JSON object as "friends", if there is any friend.
void add_guesses_of_friends(const Request& request, const Setup& setup, const Word& answer,
                            Json& object);

}  // namespace sutomgrep::cli
