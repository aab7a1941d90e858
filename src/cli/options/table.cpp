#include "cli/options/table.hpp"

#include "sutomgrep/messages.hpp"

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

std::span<const Option> options() {
  using A = Arguments;
  using S = Switches;
  constexpr Wording<0> clues = wording("Clues");
  constexpr Wording<0> lists = wording("Game and lists");
  constexpr Wording<0> search = wording("Searching");
  constexpr Wording<0> regex = wording("Regex");
  constexpr Wording<0> solver = wording("Solving");
  constexpr Wording<0> general = wording("General");
  static constexpr Option all[] = {
      {clues, "guess", 'g', "WORD:MARKS", with_rows, &A::guess,
       wording("a guess and its marks: 2 R G V placed, 1 Y J misplaced, 0 B X . - _ absent, "
               "or pasted tiles")},
      {clues, "pattern", 'p', "PLACES", with_clues, &A::pattern,
       wording("the length and the placed letters, as in S..N..; . _ and ? are open places, "
               "[AE] is one of these letters, and [^AI] is none of them")},
      {clues, "present", 0, "LETTERS", with_clues, &A::present,
       wording("at least this many copies in the whole word: AA is two")},
      {clues, "misplaced", 0, "PLACES", with_clues, &A::misplaced,
       wording("present, but not there, as in ....A.")},
      {clues, "absent", 0, "LETTERS", with_clues, &A::absent,
       wording("no copies beyond those that the other clues call for")},
      {clues, "length", 0, "N[-M]", with_board, &A::length,
       wording("the length, or a range of lengths; 7- is seven or more")},
      {clues, "first", 0, "LETTER", with_board, &A::first, wording("the first letter")},
      {clues, "rack", 0, "TILES", with_clues, &A::rack,
       wording("the open places take only these tiles, each once; ? is a blank")},
      {clues, "match", 0, "REGEX", with_clues, &A::match,
       wording("an RE2 regex that some part of the word matches; case and accents never matter")},
      {clues, "exclude", 0, "FILE", with_lists, &A::exclude,
       wording("leave the words of this list out, as answers and as guesses")},
      {clues, "share", 0, "FILE", with_rows, &A::share,
       wording("a shared result, or - for standard input; its guesses are given as arguments, in "
               "order")},

      {lists, "game", 0, "sutom|tusmo|motus|lemot|wordle", everywhere, &A::game,
       wording("sets the built-in list, the tiles and which guesses are legal; sutom by default; "
               "config.toml may define others")},
      {lists, "hard", 0, "", solving, &S::hard,
       wording("hard mode: placed letters stay, and found letters come back")},
      {lists, "tries", 0, "N", solving, &A::tries,
       wording("how many tries the game allows; 6 by default")},
      {lists, "dict", 0, "LIST", with_lists, &A::dict,
       wording(
           "the words to search, or the legal guesses: fr, en, a file, or - for standard input")},
      {lists, "answers", 0, "LIST", with_answers, &A::answers,
       wording("the possible secrets; by default, the words of --dict")},
      {lists, "split", 0, "", with_lists, &S::split, wording("read several words a line")},
      {lists, "word-column", 0, "COLUMN", with_lists, &A::word_column,
       wording("which column of a table holds the words, by name or by number from 1; in JSON or "
               "source "
               "code, also the name of a list")},
      {lists, "header", 0, "yes|no", with_lists, &A::header,
       wording("whether the first row of a list names its columns; by default, its rows tell")},
      {lists, "weight-column", 0, "COLUMN", with_answers | searching, &A::weight_column,
       wording("which column of a table holds the weights, by name or by number from 1")},
      {lists, "weights", 0, "LIST", with_answers | searching, &A::weights,
       wording("take the weights from another list: fr, en or a file")},
      {lists, "uniform", 0, "", with_answers, &S::uniform,
       wording("take all answers as equally likely")},

      {search, "normalize", 0, "", searching, &S::normalize,
       wording("print each word once, as the game spells it")},
      {search, "rank", 0, "", searching, &S::rank, wording("print the likeliest first")},
      {search, "verify", 0, "", searching, &S::verify,
       wording("judge every word with the scorer too, and exit with 3 if the two disagree")},
      {search, "count", 'c', "", searching, &S::count, wording("print only how many lines fit")},
      {search, "invert-match", 'v', "", searching, &S::invert,
       wording("select the lines that do not fit")},
      {search, "quiet", 'q', "", searching, &S::quiet,
       wording("print nothing, and stop at the first match"), "silent"},
      {search, "max-count", 'm', "N", searching, &A::max_count,
       wording("stop each file after N matches, or never if N is -1; with --rank, print the N "
               "likeliest")},
      {search, "line-number", 'n', "", searching, &S::line_number, wording("print line numbers")},
      {search, "with-filename", 'H', "", searching, &S::with_filename, wording("print file names")},
      {search, "no-filename", 'h', "", searching, &S::no_filename,
       wording("never print file names")},
      {search, "files-with-matches", 'l', "", searching, &S::files_with_matches,
       wording("print only the names of the files with a match")},
      {search, "no-messages", 's', "", searching, &S::no_messages,
       wording("say nothing about the files, unreadable ones included")},
      {search, "ignore-case", 'i', "", searching, &S::ignore_case,
       wording("changes nothing: case never matters")},
      {search, "line-buffered", 0, "", searching, &S::line_buffered,
       wording("write each line as soon as it is found")},

      {regex, "flavor", 0, "plain|pcre|short|pipe", only(Verb::regex), &A::flavor,
       wording("plain suits any engine, and is what a pipe gets; pcre has lookaheads; short is "
               "what a person "
               "would write for the list in use; pipe is the same as a pipeline of greps")},
      {regex, "explain", 0, "", only(Verb::regex), &S::explain,
       wording("print a part a line, with its fact and its clue; it still runs with the x flag")},
      {regex, "parts", 0, "", only(Verb::regex), &S::parts,
       wording("what the search runs on each folded word: the RE2 pattern, then one count check a "
               "line")},
      {regex, "ascii", 0, "", only(Verb::regex), &S::ascii, wording("leave out accented letters")},
      {regex, "url", 0, "", only(Verb::regex), &S::url,
       wording("print a regex101.com link to the short form, with words that fit and words that do "
               "not")},

      {solver, "strategy", 0, "best|entropy|expected|minimax|likeliest|first|optimal", solving,
       &A::strategy, wording("how to choose a guess; best by default")},
      {solver, "opener", 0, "WORD[,WORD...]", planning, &A::opener,
       wording("fix the first guess, or the first few whatever their marks")},
      {solver, "compare", 0, "WORD,WORD...", only(Verb::suggest), &A::compare,
       wording("rank just these guesses, each played out")},
      {solver, "top", 0, "N", only(Verb::suggest, Verb::assist), &A::top,
       wording("how many guesses to rank")},
      {solver, "worst", 0, "", only(Verb::suggest), &S::worst,
       wording("rank the worst guesses first")},
      {solver, "time", 0, "SECONDS", solving, &A::time,
       wording("how long to search before settling for the best found")},
      {solver, "tree", 0, "FILE", only(Verb::eval), &A::tree,
       wording("write each answer's guesses on a line, the answer last")},
      {solver, "seed", 0, "N", only(Verb::play), &A::seed, wording("draw the same secret again")},
      {solver, "resume", 0, "", only(Verb::assist), &S::resume,
       wording("go on with the last unfinished game")},

      {general, "lang", 0, "LANGUAGE", everywhere, &A::lang,
       wording("the language of help, messages and screens: fr or en; by default, the locale's")},
      {general, "no-config", 0, "", everywhere, &S::no_config,
       wording("ignore the settings of config.toml")},
      {general, "emoji", 0, "", only(Verb::score, Verb::solve), &S::emoji,
       wording("print the marks as tiles")},
      {general, "json", 0, "", everywhere, &S::json, wording("print one JSON object a line")},
      {general, "color", 0, "auto|always|never", everywhere, &A::color,
       wording("auto, the default, colours a terminal unless NO_COLOR is set"), "colour"},
      {general, "threads", 0, "N", everywhere, &A::threads, wording("use at most N threads")},
      {general, "generate", 0, "man|bash|zsh|fish", searching, &A::generate,
       wording("print the man page's reference, or a shell's completions")},
      {general, "help", 0, "", everywhere, &S::help, wording("print the help of a command")},
      {general, "version", 'V', "", everywhere, &S::version, wording("print the version")},
  };
  return all;
}

const Option& option_named(std::string_view name) {
  return *std::ranges::find(options(), name, &Option::name);
}

std::vector<std::string> Option::choices() const {
  if (name == "lang") return message_languages();
  std::vector<std::string> names;
  if (value.find('|') == std::string_view::npos) return names;
  names.emplace_back();
  for (const char c : value) {
    if (c == '|') {
      names.emplace_back();
    } else {
      names.back() += c;
    }
  }
  return names;
}

}  // namespace sutomgrep::cli
