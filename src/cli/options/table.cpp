#include "cli/options/table.hpp"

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
      {Verb::search, "", "[CLUES] [FILE...]", "print the words that fit", "SIGNAL:200210"},
      {Verb::regex, "regex", "[CLUES]", "print the regex", "SIGNAL:200210 --url"},
      {Verb::score, "score", "SECRET GUESS...", "mark guesses as the game would", "PARIS RARES"},
      {Verb::suggest, "suggest", "[CLUES]", "rank the next guesses", "SIGNAL:200210"},
      {Verb::solve, "solve", "[SECRET...]", "play secrets out, from standard input if none",
       "séance"},
      {Verb::eval, "eval", "[CLUES]", "play every answer, and report the distribution",
       "--length 7 --first J"},
      {Verb::explain, "explain", "[WORD] [CLUES]",
       "say why a word is out, or what each clue removes", "salade SIGNAL:200210"},
      {Verb::review, "review", "SECRET GUESS...", "grade a finished game",
       "séance signal stands séance"},
      {Verb::assist, "assist", "[CLUES]", "help during a live game", "--length 6 --first S"},
      {Verb::play, "play", "", "play in the terminal", "--game wordle"},
  };
  return all;
}

std::span<const Option> options() {
  using A = Arguments;
  using S = Switches;
  // clang-format off
  static constexpr Option all[] = {
    {"Clues", "guess", 'g', "WORD:MARKS", with_rows, &A::guess,
     "a guess and its marks: 2 R G V placed, 1 Y J misplaced, 0 B X . - _ absent, "
     "or pasted tiles"},
    {"Clues", "pattern", 'p', "PLACES", with_clues, &A::pattern,
     "the length and the placed letters, as in S..N..; . _ and ? are open places, "
     "[AE] is one of these letters, and [^AI] is none of them"},
    {"Clues", "present", 0, "LETTERS", with_clues, &A::present,
     "at least this many copies in the whole word: AA is two"},
    {"Clues", "misplaced", 0, "PLACES", with_clues, &A::misplaced,
     "present, but not there, as in ....A."},
    {"Clues", "absent", 0, "LETTERS", with_clues, &A::absent,
     "no copies beyond those that the other clues call for"},
    {"Clues", "length", 0, "N[-M]", with_board, &A::length,
     "the length, or a range of lengths; 7- is seven or more"},
    {"Clues", "first", 0, "LETTER", with_board, &A::first, "the first letter"},
    {"Clues", "rack", 0, "TILES", with_clues, &A::rack,
     "the open places take only these tiles, each once; ? is a blank"},
    {"Clues", "match", 0, "REGEX", with_clues, &A::match,
     "an RE2 regex that some part of the word matches; case and accents never matter"},
    {"Clues", "exclude", 0, "FILE", with_lists, &A::exclude,
     "leave the words of this list out, as answers and as guesses"},
    {"Clues", "share", 0, "FILE", with_rows, &A::share,
     "a shared result, or - for standard input; its guesses are given as arguments, in order"},

    {"Game and lists", "game", 0, "sutom|tusmo|motus|lemot|wordle", everywhere, &A::game,
     "sets the built-in list, the tiles and which guesses are legal; sutom by default"},
    {"Game and lists", "hard", 0, "", solving, &S::hard,
     "hard mode: placed letters stay, and found letters come back"},
    {"Game and lists", "tries", 0, "N", solving, &A::tries,
     "how many tries the game allows; 6 by default"},
    {"Game and lists", "dict", 0, "LIST", with_lists, &A::dict,
     "the words to search, or the legal guesses: fr, en, a file, or - for standard input"},
    {"Game and lists", "answers", 0, "LIST", with_answers, &A::answers,
     "the possible secrets; by default, the words of --dict"},
    {"Game and lists", "split", 0, "", with_lists, &S::split,
     "read several words a line"},
    {"Game and lists", "word-column", 0, "COLUMN", with_lists, &A::word_column,
     "which column of a table holds the words, by name or by number from 1; in JSON or source "
     "code, also the name of a list"},
    {"Game and lists", "header", 0, "yes|no", with_lists, &A::header,
     "whether the first row of a list names its columns; by default, its rows tell"},
    {"Game and lists", "weight-column", 0, "COLUMN", with_answers | searching, &A::weight_column,
     "which column of a table holds the weights, by name or by number from 1"},
    {"Game and lists", "weights", 0, "LIST", with_answers | searching, &A::weights,
     "take the weights from another list: fr, en or a file"},
    {"Game and lists", "uniform", 0, "", with_answers, &S::uniform,
     "take all answers as equally likely"},

    {"Searching", "normalize", 0, "", searching, &S::normalize,
     "print each word once, as the game spells it"},
    {"Searching", "rank", 0, "", searching, &S::rank, "print the likeliest first"},
    {"Searching", "verify", 0, "", searching, &S::verify,
     "judge every word with the scorer too, and exit with 3 if the two disagree"},
    {"Searching", "count", 'c', "", searching, &S::count, "print only how many lines fit"},
    {"Searching", "invert-match", 'v', "", searching, &S::invert,
     "select the lines that do not fit"},
    {"Searching", "quiet", 'q', "", searching, &S::quiet,
     "print nothing, and stop at the first match", "silent"},
    {"Searching", "max-count", 'm', "N", searching, &A::max_count,
     "stop each file after N matches, or never if N is -1; with --rank, print the N likeliest"},
    {"Searching", "line-number", 'n', "", searching, &S::line_number, "print line numbers"},
    {"Searching", "with-filename", 'H', "", searching, &S::with_filename, "print file names"},
    {"Searching", "no-filename", 'h', "", searching, &S::no_filename, "never print file names"},
    {"Searching", "files-with-matches", 'l', "", searching, &S::files_with_matches,
     "print only the names of the files with a match"},
    {"Searching", "no-messages", 's', "", searching, &S::no_messages,
     "say nothing about the files, unreadable ones included"},
    {"Searching", "ignore-case", 'i', "", searching, &S::ignore_case,
     "changes nothing: case never matters"},
    {"Searching", "line-buffered", 0, "", searching, &S::line_buffered,
     "write each line as soon as it is found"},

    {"Regex", "flavor", 0, "plain|pcre|short|pipe", only(Verb::regex), &A::flavor,
     "plain suits any engine, and is what a pipe gets; pcre has lookaheads; short is what a person "
     "would write for the list in use; pipe is the same as a pipeline of greps"},
    {"Regex", "explain", 0, "", only(Verb::regex), &S::explain,
     "print a part a line, with its fact and its clue; it still runs with the x flag"},
    {"Regex", "parts", 0, "", only(Verb::regex), &S::parts,
     "what the search runs on each folded word: the RE2 pattern, then one count check a line"},
    {"Regex", "ascii", 0, "", only(Verb::regex), &S::ascii, "leave out accented letters"},
    {"Regex", "url", 0, "", only(Verb::regex), &S::url,
     "print a regex101.com link to the short form, with words that fit and words that do not"},

    {"Solving", "strategy", 0, "best|entropy|expected|minimax|likeliest|first|optimal", solving,
     &A::strategy, "how to choose a guess; best by default"},
    {"Solving", "opener", 0, "WORD[,WORD...]", planning, &A::opener,
     "fix the first guess, or the first few whatever their marks"},
    {"Solving", "compare", 0, "WORD,WORD...", only(Verb::suggest), &A::compare,
     "rank just these guesses, each played out"},
    {"Solving", "top", 0, "N", only(Verb::suggest, Verb::assist), &A::top,
     "how many guesses to rank"},
    {"Solving", "worst", 0, "", only(Verb::suggest), &S::worst, "rank the worst guesses first"},
    {"Solving", "time", 0, "SECONDS", solving, &A::time,
     "how long to search before settling for the best found"},
    {"Solving", "tree", 0, "FILE", only(Verb::eval), &A::tree,
     "write each answer's guesses on a line, the answer last"},
    {"Solving", "seed", 0, "N", only(Verb::play), &A::seed, "draw the same secret again"},

    {"General", "emoji", 0, "", only(Verb::score, Verb::solve), &S::emoji,
     "print the marks as tiles"},
    {"General", "json", 0, "", everywhere, &S::json, "print one JSON object a line"},
    {"General", "color", 0, "auto|always|never", everywhere, &A::color,
     "auto, the default, colours a terminal unless NO_COLOR is set", "colour"},
    {"General", "threads", 0, "N", everywhere, &A::threads, "use at most N threads"},
    {"General", "generate", 0, "man|bash|zsh|fish", searching, &A::generate,
     "print the man page's reference, or a shell's completions"},
    {"General", "help", 0, "", everywhere, &S::help, "print the help of a command"},
    {"General", "version", 'V', "", everywhere, &S::version, "print the version"},
  };
  // clang-format on
  return all;
}

const Option& option_named(std::string_view name) {
  return *std::ranges::find(options(), name, &Option::name);
}

std::vector<std::string> Option::choices() const {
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
