#include "cli/screen/remedy.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/options/other_letters.hpp"
#include "text/fail.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

struct Remedy {
  ErrorCode code;
  Wording<1> advice;
};

constexpr Remedy remedies[] = {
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
    {ErrorCode::secret_is_struck, wording_with_fact("{problem}: take it out of --exclude")},
    {ErrorCode::bad_settings, wording_with_fact("{problem} (--no-config ignores the settings)")},
    {ErrorCode::several_words_a_line, wording_with_fact("{problem}, or add --split for several")},
    {ErrorCode::no_words_in_column,
     wording_with_fact("{problem}; choose another with --word-column")},
    {ErrorCode::data_too_large,
     wording_with_fact("{problem}: pick the words out first, as with jq")},
    {ErrorCode::ambiguous_weights, wording_with_fact("{problem}; choose one with --weight-column")},
    {ErrorCode::bad_weight,
     wording_with_fact("{problem}; correct it, or choose another --weight-column")},
    {ErrorCode::list_too_large,
     wording_with_fact(
         "{problem}. A plain search has none, and can cut it down to one --length first")},
    {ErrorCode::too_many_matches,
     wording_with_fact("{problem}: narrow the clues, add -m, or drop --rank")},
    {ErrorCode::clue_needs_list,
     wording_with_fact("{problem}: use --flavor short or --flavor pipe")},
    {ErrorCode::portable_too_large,
     wording_with_fact(
         "{problem}: use --flavor pcre, short or pipe, or narrow the clues, as with one "
         "--length")},
    {ErrorCode::regex_too_large,
     wording_with_fact("{problem}: narrow the clues, or leave --match and --exclude to a search")},
    {ErrorCode::too_many_near_misses,
     wording_with_fact("{problem}: narrow them, or use --flavor pcre")},
    {ErrorCode::blank_in_regex,
     wording_with_fact("{problem}: use --parts, or put a letter in place of the blank")},
    {ErrorCode::match_not_portable, wording_with_fact("{problem}, or see --parts")},
    {ErrorCode::ligatures_in_match,
     wording_with_fact("{problem}. Add --ascii for words with no accent, or see --parts")},
    {ErrorCode::nothing_to_explain,
     wording_with_fact("{problem}: use --flavor short, pipe or pcre")},
};

}  // namespace

std::string with_remedy(const Error& error) {
  const Remedy* remedy = std::ranges::find(remedies, error.code(), &Remedy::code);
  const Message problem = message_of(error);
  const std::u32string culprit = characters(error.fact("character").value_or(""));
  if (culprit.size() == 1 && is_unicode_letter(culprit[0])) {
    return say("{problem}; {hint}", problem, alphabet_advice(culprit[0]));
  }
  return remedy == std::end(remedies) ? problem.text() : say(remedy->advice, problem);
}

Json error_json(const Error& error) {
  return {{"error", with_remedy(error)}, {"code", to_string(error.code())}};
}

}  // namespace sutomgrep::cli
