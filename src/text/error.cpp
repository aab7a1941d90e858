#include <array>

#include "sutomgrep/note.hpp"
#include "text/fail.hpp"

namespace sutomgrep {

std::string_view to_string(ErrorCode code) {
  // In the order of the enumeration, which a test checks.
  // clang-format off
  static constexpr std::array names{
      "other", "not_a_word", "bad_marks", "ambiguous_tiles", "bad_clue", "too_many_clues",
      "contradiction", "bad_shared_result", "unknown_game", "length_unknown",
      "first_letter_unknown", "board_unknown", "wrong_length", "wrong_first_letter",
      "not_in_list", "not_an_answer", "struck", "secret_is_struck", "breaks_hard_mode",
      "nothing_fits", "no_board", "no_game", "game_over", "nothing_to_undo", "no_such_repair",
      "no_such_row", "bad_position", "bad_options", "board_too_large", "unreadable", "not_text",
      "bad_list", "no_words", "no_words_in_column", "unknown_column",
      "ambiguous_weights", "bad_weight", "list_too_large", "data_too_large", "too_many_matches",
      "clue_needs_list", "portable_too_large", "regex_too_large",
      "blank_in_regex", "match_not_portable", "nothing_to_explain",
      "disagreement", "usage", "bad_request", "bad_settings", "bad_saved_game", "input_is_output",
      "unwritable", "bad_alphabet", "other_alphabet", "bad_board_count", "one_board_only",
      "bad_letters", "too_few_words",
      // Struck words.
      "not_struck",
      // Grids and equations.
      "bad_grid", "bad_rack", "bad_equation",
      // More on lists.
      "not_utf8", "no_weights",
      // More on regexes.
      "list_not_bare", "needs_lookahead", "no_exact_regex",
      "unknown_language", "too_much_work", "out_of_time",
      // Phrases, cryptograms and friends.
      "one_word_only", "bad_key", "no_list_for_game"};
  // clang-format on
  return names.at(static_cast<std::size_t>(code));
}

Error::Error(ErrorCode code, const Message& message)
    : std::runtime_error(message.text_in(nullptr)),
      code_(code),
      message_(std::make_shared<const Message>(message)) {}

std::string Error::message() const { return message_of(*this).text(); }

std::vector<Fact> Error::facts() const { return message_of(*this).facts(); }

std::optional<std::string> Error::fact(std::string_view name) const {
  for (const Fact& fact : facts()) {
    if (fact.name == name) return fact.value;
  }
  return std::nullopt;
}

Note::Note(NoteCode code, const Message& message)
    : std::string(message.text()), code_(code), facts_(message.facts()) {}

Message message_of(const Error& error) { return error.message_ ? *error.message_ : error.what(); }

Message message_of(std::error_code error) {
  // The system's own wording is English unless its locale is installed.
  constexpr std::pair<std::errc, Wording<0>> usual[] = {
      {std::errc::no_such_file_or_directory, wording("No such file or directory")},
      {std::errc::permission_denied, wording("Permission denied")},
      {std::errc::is_a_directory, wording("Is a directory")},
      {std::errc::not_a_directory, wording("Not a directory")},
      {std::errc::no_space_on_device, wording("No space left on device")},
      {std::errc::read_only_file_system, wording("Read-only file system")},
      {std::errc::bad_file_descriptor, wording("Bad file descriptor")},
      {std::errc::io_error, wording("Input/output error")}};
  for (const auto& [condition, words] : usual) {
    if (error == condition) return phrase(words);
  }
  return error.message();
}

void throw_error(ErrorCode code, const Message& message) {
  if (code == ErrorCode::contradiction) throw Contradiction(code, message);
  if (code == ErrorCode::disagreement) throw Disagreement(code, message);
  throw Error(code, message);
}

}  // namespace sutomgrep
