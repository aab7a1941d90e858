// What release 1.1 promised to read or to refuse with no flag, and uchardet alone would misread: it
// errs on a few words, and knows neither KOI8-U, Windows-1257, Mac Roman nor UTF-16 with no mark.
//
// This file is frozen. Any other encoding is for uchardet to find, or for the user to name.
#pragma once

#include <string>
#include <string_view>

#include "list/notes.hpp"
#include "sutomgrep/alphabet.hpp"

namespace sutomgrep {

/// What a byte that is not UTF-8 is read as, with no conversion.
inline constexpr std::string_view western_encoding = "WINDOWS-1252";

/// The name of UTF-16 or UTF-32, if the first bytes are Latin text in it. Else it is empty.
std::string unmarked_utf(std::string_view opening);

// These take a line from its first byte beyond ASCII, and say whether it leaves no doubt.
bool is_plain_utf8(std::string_view line);
bool is_plain_latin1(std::string_view line, Alphabet alphabet);

/// The encoding that uchardet detected, unless a promised one spells more of the alphabet's
/// letters. It is empty for UTF-8. A tie gets a note, and what was refused throws Error.
std::string as_released(const std::string& detected, std::string_view sample, Alphabet alphabet,
                        const ListNotes& notes);

}  // namespace sutomgrep
