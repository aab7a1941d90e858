#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sutomgrep {

/// The codes of the languages that are built in, "en" first.
std::vector<std::string> message_languages();

/// Sets the language of the library's sentences, for the whole process: notes, objections, facts,
/// repairs and `Error::message`. It is English at first, whatever the locale, and `what()` always
/// is. Throws Error for a code that is not among `message_languages`.
void set_message_language(std::string_view code);

std::string_view message_language();

}  // namespace sutomgrep
