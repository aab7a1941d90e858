#include "cli/options/table.hpp"

#include "sutomgrep/game.hpp"
#include "sutomgrep/messages.hpp"
#include "text/unicode.hpp"

#include <algorithm>

namespace sutomgrep::cli {
namespace {

template <typename... Verbs>
constexpr unsigned only(Verbs... verbs) {
  return ((1U << static_cast<unsigned>(verbs)) | ...);
}

constexpr unsigned everywhere = ~0U;
constexpr unsigned searching = only(Verb::search);
constexpr unsigned planning = only(Verb::suggest, Verb::solve, Verb::eval);
constexpr unsigned solving = planning | only(Verb::review, Verb::assist, Verb::play);
constexpr unsigned with_answers = solving | only(Verb::explain);
constexpr unsigned with_lists = with_answers | only(Verb::search, Verb::regex);
constexpr unsigned with_clues =
    only(Verb::search, Verb::regex, Verb::suggest, Verb::eval, Verb::explain, Verb::assist);
constexpr unsigned with_rows = with_clues | only(Verb::review);
constexpr unsigned with_board = with_clues | only(Verb::play);

using A = Arguments;
using S = Switches;
constexpr Wording<0> on_clues = wording("Clues");
constexpr Wording<0> on_lists = wording("Game and lists");
constexpr Wording<0> on_searching = wording("Searching");
constexpr Wording<0> on_regexes = wording("Regex");
constexpr Wording<0> on_solving = wording("Solving");
constexpr Wording<0> on_the_rest = wording("General");
constexpr Option all_options[] = {
    {on_clues, "guess", 'g', "WORD:MARKS", with_rows, &A::guess,
     wording("a guess and its marks: 2 R G V placed, 1 Y J misplaced, 0 B X . - _ absent, "
             "or pasted tiles")},
    {on_clues, "pattern", 'p', "PLACES", with_clues, &A::pattern,
     wording("the length and the placed letters, as in S..N..; . _ and ? are open places, "
             "[AE] is one of these letters, and [^AI] is none of them")},
    {on_clues, "present", 0, "LETTERS", with_clues, &A::present,
     wording("at least this many copies in the whole word: AA is two")},
    {on_clues, "misplaced", 0, "PLACES", with_clues, &A::misplaced,
     wording("present, but not there, as in ....A.")},
    {on_clues, "absent", 0, "LETTERS", with_clues, &A::absent,
     wording("no copies beyond those that the other clues call for")},
    {on_clues, "length", 0, "N[-M]", with_board, &A::length,
     wording("the length, or a range of lengths; 7- is seven or more")},
    {on_clues, "first", 0, "LETTER", with_board, &A::first, wording("the first letter")},
    {on_clues, "rack", 0, "TILES", with_clues, &A::rack,
     wording("the open places take only these tiles, each once; ? is a blank")},
    {on_clues, "match", 0, "REGEX", with_clues, &A::match,
     wording("an RE2 regex that some part of the word matches; case and accents never matter")},
    {on_clues, "exclude", 0, "FILE", with_lists, &A::exclude,
     wording("leave the words of this list out, as answers and as guesses")},
    {on_clues, "share", 0, "FILE", with_rows, &A::share,
     wording("a shared result, or - for standard input; its guesses are given as arguments, in "
             "order")},

    {on_lists, "game", 0, "sutom|tusmo|motus|lemot|wordle|dordle|quordle|octordle", everywhere,
     &A::game,
     wording("sets the built-in list, the tiles and which guesses are legal; sutom by default; "
             "config.toml may define others")},
    {on_lists, "alphabet", 0, "LETTERS", everywhere, &A::alphabet,
     wording("the game's letters, if they are not A to Z: es, de, sv, fi, pl, tr, ru, uk, el, or "
             "the letters themselves")},
    {on_lists, "boards", 0, "N", everywhere, &A::boards,
     wording(
         "play each guess on N boards at once; a row then has commas, as in CRANE:00120,01000")},
    {on_lists, "board", 0, "N",
     only(Verb::search, Verb::regex, Verb::suggest, Verb::explain, Verb::review), &A::board,
     wording("of several boards, keep only this one")},
    {on_lists, "hard", 0, "", solving, &S::hard,
     wording("hard mode: placed letters stay, and found letters come back")},
    {on_lists, "tries", 0, "N", solving, &A::tries,
     wording("how many tries the game allows; by default 6, and one more for each further board")},
    {on_lists, "dict", 0, "LIST", with_lists, &A::dict,
     wording("the words to search, or the legal guesses: fr, en, a file, or - for standard input")},
    {on_lists, "answers", 0, "LIST", with_answers, &A::answers,
     wording("the possible secrets; by default, the words of --dict")},
    {on_lists, "encoding", 0, "NAME", with_lists, &A::encoding,
     wording("the encoding of the lists, by any name that iconv knows")},
    {on_lists, "format", 0, "lines|table|hunspell|json|code", with_lists, &A::format,
     wording("read the lists so; by default, their extension or their first rows tell")},
    {on_lists, "split", 0, "", with_lists, &S::split, wording("read several words a line")},
    {on_lists, "word-column", 0, "COLUMN", with_lists, &A::word_column,
     wording("which column of a table holds the words, by name or by number from 1; in JSON or "
             "source "
             "code, also the name of a list")},
    {on_lists, "header", 0, "yes|no", with_lists, &A::header,
     wording("whether the first row of a list names its columns; by default, its rows tell")},
    {on_lists, "weight-column", 0, "COLUMN", with_answers | searching, &A::weight_column,
     wording("which column of a table holds the weights, by name or by number from 1")},
    {on_lists, "weights", 0, "LIST", with_answers | searching, &A::weights,
     wording("take the weights from another list: fr, en or a file")},
    {on_lists, "uniform", 0, "", with_answers, &S::uniform,
     wording("take all answers as equally likely")},

    {on_searching, "normalize", 0, "", searching, &S::normalize,
     wording("print each word once, as the game spells it")},
    {on_searching, "rank", 0, "", searching, &S::rank, wording("print the likeliest first")},
    {on_searching, "verify", 0, "", searching, &S::verify,
     wording("judge every word with the scorer too, and exit with 3 if the two disagree")},
    {on_searching, "count", 'c', "", searching, &S::count,
     wording("print only how many lines fit")},
    {on_searching, "invert-match", 'v', "", searching, &S::invert,
     wording("select the lines that do not fit")},
    {on_searching, "quiet", 'q', "", searching, &S::quiet,
     wording("print nothing, and stop at the first match"), "silent"},
    {on_searching, "max-count", 'm', "N", searching, &A::max_count,
     wording("stop each file after N matches, or never if N is -1; with --rank, print the N "
             "likeliest")},
    {on_searching, "line-number", 'n', "", searching, &S::line_number,
     wording("print line numbers")},
    {on_searching, "with-filename", 'H', "", searching, &S::with_filename,
     wording("print file names")},
    {on_searching, "no-filename", 'h', "", searching, &S::no_filename,
     wording("never print file names")},
    {on_searching, "files-with-matches", 'l', "", searching, &S::files_with_matches,
     wording("print only the names of the files with a match")},
    {on_searching, "no-messages", 's', "", searching, &S::no_messages,
     wording("say nothing about the files, unreadable ones included")},
    {on_searching, "ignore-case", 'i', "", searching, &S::ignore_case,
     wording("changes nothing: case never matters")},
    {on_searching, "line-buffered", 0, "", searching, &S::line_buffered,
     wording("write each line as soon as it is found")},

    {on_regexes, "flavor", 0, "plain|pcre|short|pipe", only(Verb::regex), &A::flavor,
     wording("plain suits any engine, and is what a pipe gets; pcre has lookaheads; short is "
             "what a person "
             "would write for the list in use; pipe is the same as a pipeline of greps")},
    {on_regexes, "explain", 0, "", only(Verb::regex), &S::explain,
     wording("print a part a line, with its fact and its clue; it still runs with the x flag")},
    {on_regexes, "parts", 0, "", only(Verb::regex), &S::parts,
     wording("what the search runs on each folded word: the RE2 pattern, then one count check a "
             "line")},
    {on_regexes, "ascii", 0, "", only(Verb::regex), &S::ascii,
     wording("leave out accented letters")},
    {on_regexes, "url", 0, "", only(Verb::regex), &S::url,
     wording("print a regex101.com link to the short form, with words that fit and words that do "
             "not")},

    {on_solving, "strategy", 0, "best|entropy|expected|minimax|likeliest|first|optimal", solving,
     &A::strategy, wording("how to choose a guess; best by default")},
    {on_solving, "opener", 0, "WORD[,WORD...]", planning, &A::opener,
     wording("fix the first guess, or the first few whatever their marks")},
    {on_solving, "compare", 0, "WORD,WORD...", only(Verb::suggest), &A::compare,
     wording("rank just these guesses, each played out")},
    {on_solving, "top", 0, "N", only(Verb::suggest, Verb::assist), &A::top,
     wording("how many guesses to rank")},
    {on_solving, "worst", 0, "", only(Verb::suggest), &S::worst,
     wording("rank the worst guesses first")},
    {on_solving, "time", 0, "SECONDS", solving, &A::time,
     wording("how long to search before settling for the best found")},
    {on_solving, "tree", 0, "FILE", only(Verb::eval), &A::tree,
     wording("write each answer's guesses on a line, the answer last")},
    {on_solving, "games", 0, "N", only(Verb::eval), &A::game_count,
     wording("play N drawn games, and not every answer; 1000 by default on several boards")},
    {on_solving, "seed", 0, "N", only(Verb::play, Verb::eval), &A::seed,
     wording("draw the same secrets again")},
    {on_solving, "resume", 0, "", only(Verb::assist), &S::resume,
     wording("go on with the last unfinished game")},

    {on_the_rest, "lang", 0, "LANGUAGE", everywhere, &A::lang,
     wording("the language of help, messages and screens: fr or en; by default, the locale's")},
    {on_the_rest, "no-config", 0, "", everywhere, &S::no_config,
     wording("ignore the settings of config.toml")},
    {on_the_rest, "emoji", 0, "", only(Verb::score, Verb::solve), &S::emoji,
     wording("print the marks as tiles")},
    {on_the_rest, "json", 0, "", everywhere, &S::json, wording("print one JSON object a line")},
    {on_the_rest, "color", 0, "auto|always|never", everywhere, &A::color,
     wording("auto, the default, colours a terminal unless NO_COLOR is set"), "colour"},
    {on_the_rest, "threads", 0, "N", everywhere, &A::threads, wording("use at most N threads")},
    {on_the_rest, "generate", 0, "man|bash|zsh|fish", searching, &A::generate,
     wording("print the man page's reference, or a shell's completions")},
    {on_the_rest, "help", 0, "", everywhere, &S::help, wording("print the help of a command")},
    {on_the_rest, "version", 'V', "", everywhere, &S::version, wording("print the version")},
    {on_the_rest, "licenses", 0, "", searching, &S::licenses,
     wording("print the licences of the program, its word lists and its libraries")},
};

}  // namespace

std::span<const Command> commands() {
  static constexpr Command all[] = {
      {Verb::search, "", wording("[CLUES] [FILE...]"), wording("print the words that fit"),
       "SIGNAL:200210"},
      {Verb::regex, "regex", wording("[CLUES]"), wording("print the regex"), "SIGNAL:200210 --url"},
      {Verb::score, "score", wording("SECRET GUESS..."), wording("mark guesses as the game would"),
       "PARIS RARES"},
      {Verb::suggest, "suggest", wording("[CLUES]"), wording("rank the next guesses"),
       "SIGNAL:200210"},
      {Verb::solve, "solve", wording("[SECRET...]"),
       wording("play secrets out, from standard input if none"), "séance"},
      {Verb::eval, "eval", wording("[CLUES]"),
       wording("play every answer, and report the distribution"), "--length 7 --first J"},
      {Verb::explain, "explain", wording("[WORD] [CLUES]"),
       wording("say why a word is out, or what each clue removes"), "salade SIGNAL:200210"},
      {Verb::review, "review", wording("SECRET GUESS..."), wording("grade a finished game"),
       "séance signal stands séance"},
      {Verb::assist, "assist", wording("[CLUES]"), wording("help during a live game"),
       "--length 6 --first S"},
      {Verb::play, "play", "", wording("play in the terminal"), "--game wordle"},
  };
  return all;
}

std::string Arguments::game_name() const {
  return lower_cased(game.value_or(std::string(sutomgrep::games()[0].name)));
}

std::span<const Option> options() { return all_options; }

const Option& option_named(std::string_view name) {
  return *std::ranges::find(options(), name, &Option::name);
}

std::vector<std::string> Option::choices() const {
  if (name == "lang") return message_languages();
  if (value.find('|') == std::string_view::npos) return {};
  const std::vector<std::string_view> names = parts_between(value, '|');
  return {names.begin(), names.end()};
}

}  // namespace sutomgrep::cli
