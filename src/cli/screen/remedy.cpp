#include "cli/screen/remedy.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/options/other_letters.hpp"
#include "text/fail.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

template <typename Code>
struct Remedy {
  Code code;
  Wording<1> advice;
};

constexpr Remedy<ErrorCode> remedies[] = {
    {ErrorCode::ambiguous_tiles, wording_with_fact("{problem}: add --game sutom or --game wordle")},
    {ErrorCode::length_unknown, wording_with_fact("{problem}: give one, as in --length 6")},
    {ErrorCode::board_unknown,
     wording_with_fact("{problem}: give one, as in --length 6 --first S")},
    {ErrorCode::first_letter_unknown,
     wording_with_fact(
         "{problem}: add it, as in --first S, or name another game, as in --game motus or "
         "--game wordle")},
    {ErrorCode::not_an_answer,
     wording_with_fact(
         "{problem}: check its spelling and --game, or give a list that has it with --dict "
         "or --answers")},
    {ErrorCode::one_board_only, wording_with_fact("{problem}, and this one has several")},
    {ErrorCode::secret_is_struck,
     wording_with_fact("{problem}: take it out of --exclude. Past answers, which may still be "
                       "guessed, go in --used")},
    {ErrorCode::bad_settings, wording_with_fact("{problem} (--no-config ignores the settings)")},
    {ErrorCode::not_utf8,
     wording_with_fact("{problem}; name its encoding, as in --encoding windows-1252")},
    {ErrorCode::no_weights,
     wording_with_fact("{problem}; --weights takes them from another list, such as fr or en")},
    {ErrorCode::unknown_language,
     wording_with_fact("{problem}: use --min-weight with a table of frequencies, or name its "
                       "language with --weights fr or --weights en")},
    {ErrorCode::no_words_in_column,
     wording_with_fact("{problem}; choose another column with --word-column, or see --alphabet")},
    {ErrorCode::data_too_large,
     wording_with_fact("{problem}: pick the words out first, as with jq")},
    {ErrorCode::ambiguous_weights, wording_with_fact("{problem}; choose one with --weight-column")},
    {ErrorCode::bad_weight,
     wording_with_fact("{problem}; correct it, or choose another --weight-column")},
    {ErrorCode::list_too_large,
     wording_with_fact(
         "{problem}. A plain search has none, and can cut it down to one --length first")},
    {ErrorCode::too_many_matches,
     wording_with_fact("{problem}: narrow the clues, add -m, or drop --rank and --sort")},
    {ErrorCode::no_list_for_game, wording_with_fact("{problem}: name its list with --dict")},
    {ErrorCode::too_few_words, wording_with_fact("{problem}: raise --words")},
    {ErrorCode::clue_needs_list,
     wording_with_fact("{problem}: use --flavor short or --flavor pipe")},
    {ErrorCode::portable_too_large,
     wording_with_fact(
         "{problem}: use --flavor pcre, short or pipe, or narrow the clues, as with one "
         "--length")},
    {ErrorCode::regex_too_large,
     wording_with_fact("{problem}: narrow the clues, or leave --match and --exclude to a search")},
    {ErrorCode::blank_in_regex,
     wording_with_fact("{problem}: use --parts, or put a letter in place of the blank")},
    {ErrorCode::match_not_portable, wording_with_fact("{problem}, or see --parts")},
    {ErrorCode::list_not_bare, wording_with_fact("{problem}: save what sutomgrep --normalize "
                                                 "prints for that list, and give that to --dict")},
    {ErrorCode::needs_lookahead, wording_with_fact("{problem}: use --flavor short")},
    {ErrorCode::no_exact_regex, wording_with_fact("{problem}: use a search in its place")},
    {ErrorCode::nothing_to_explain,
     wording_with_fact("{problem}: use --flavor short, pipe or pcre")},
};

constexpr Remedy<NoteCode> ways_to_settle[] = {
    {NoteCode::doubtful_encoding, wording_with_fact("{problem}; --encoding names another")},
    {NoteCode::skipped_several_words,
     wording_with_fact(
         "{problem}; --split reads every word of a line, and --format table one column")},
    {NoteCode::skipped_in_quotes,
     wording_with_fact(
         "{problem}, which is inside a quoted cell; remove the quote if it is a stray one")},
    {NoteCode::skipped_long_lines,
     wording_with_fact("{problem}; --split reads several words a line")},
    {NoteCode::skipped_other_alphabet, wording_with_fact("{problem}; see --alphabet")},
    {NoteCode::skipped_beside_code, wording_with_fact("{problem}; --format lines reads them")},
    {NoteCode::every_cell_read, wording_with_fact("{problem}; --word-column reads one column")},
    {NoteCode::first_word_read,
     wording_with_fact("{problem}; --split reads them all, and --phrases joins them")},
    {NoteCode::column_chosen,
     wording_with_fact("{problem}; --word-column chooses, and --split reads them all")},
    {NoteCode::list_chosen, wording_with_fact("{problem}; --word-column names the list to read")},
    {NoteCode::lists_joined, wording_with_fact("{problem}; --word-column names one to read alone")},
    {NoteCode::read_as_header, wording_with_fact("{problem}; --header no keeps it as a word")},
    {NoteCode::read_as_word, wording_with_fact("{problem}; if it is a header, add --header yes")},
    {NoteCode::skipped_phrase, wording_with_fact("{problem}; --phrases reads such rows")},
    {NoteCode::read_as_numbering,
     wording_with_fact("{problem}; if it is the weights, add --weight-column")},
};

}  // namespace

std::string with_remedy(const Note& note) {
  const auto* way = std::ranges::find(ways_to_settle, note.code(), &Remedy<NoteCode>::code);
  const std::string& problem = note;
  return way == std::end(ways_to_settle) ? problem : say(way->advice, problem);
}

std::string with_remedy(const Error& error) {
  const auto* remedy = std::ranges::find(remedies, error.code(), &Remedy<ErrorCode>::code);
  const Message problem = message_of(error);
  const std::u32string culprit = characters(error.fact("character").value_or(""));
  if (culprit.size() == 1 && is_unicode_letter(culprit[0])) {
    return say("{problem}; {hint}", problem, alphabet_advice(culprit[0]));
  }
  const std::string line(error.fact("line").value_or(""));
  const bool lacks_words = error.code() == ErrorCode::no_words && !line.empty();
  if (lacks_words || error.code() == ErrorCode::no_words_in_column) {
    // No column and no cut at spaces frees a word from <word>crane</word> or from ('crane').
    if (line.find('>', line.find('<')) != std::string::npos) {
      return say("{problem}; remove its tags first, as with sed 's/<[^>]*>/ /g'", problem);
    }
    if (line.find_first_of("'\"", line.find('(')) != std::string::npos || line.ends_with(");")) {
      return say("{problem}; --format code reads the quoted words between brackets", problem);
    }
  }
  if (lacks_words) {
    return is_ascii(line)
               ? say("{problem}; --split reads every word of a line, and --phrases joins them",
                     problem)
               : say("{problem}; name its letters with --alphabet, or see --split", problem);
  }
  if (error.code() == ErrorCode::not_text && error.fact("encoding")) {
    return say("{problem}, or name the encoding with --encoding", problem);
  }
  return remedy == std::end(remedies) ? problem.text() : say(remedy->advice, problem);
}

Json error_json(const Error& error) { return error_json(error, with_remedy(error)); }

Json error_json(const Error& error, const std::string& message) {
  return {{"error", message}, {"code", to_string(error.code())}};
}

}  // namespace sutomgrep::cli
