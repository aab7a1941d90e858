#include "cli/commands/commands.hpp"

namespace sutomgrep::cli {

Commands commands() {
  using enum takes::Group;
  static constexpr Command all[] = {
      {"", run_search, clues | lists | board_number | grep_flags | results | order | details,
       wording("[CLUES] [FILE...]"), wording("print the words that fit"), wording("SIGNAL:200210"),
       Command::Habits{.searches_input = true},
       Command::Guide{.options = "game dict pattern equation absent length rack max-count"}},
      {"assist", run_assist, clues | lexicon | solver | top | resume | details | hints,
       wording("[CLUES]"), wording("get advice while you play a game"), wording("wordle --hints"),
       Command::Habits{.converses = true, .rereads_lists = true},
       Command::Guide{
           wording(
               "It advises a word. Play that word in your game, and type its marks or paste its "
               "tiles: 2 is placed, 1 misplaced and 0 absent. For another word, type it with its "
               "marks, as in: signal 200210. Type help during the game for its commands."),
           "hints hard friend used resume game"}},
      {"play", run_play, frame | friends | daily_game | lexicon | solver | seed | hints, "",
       wording("play in the terminal"), wording("wordle"), Command::Habits{.converses = true},
       Command::Guide{wording("It draws a secret word and marks your guesses. Type ? for a hint."),
                      "game length first hints hard seed"}},
      {"suggest", run_suggest,
       clues | lexicon | board_number | solver | opener | ranking | top | details,
       wording("[CLUES]"), wording("rank the next guesses"), wording("SIGNAL:200210"),
       Command::Habits{},
       Command::Guide{wording("Give each guess so far with its marks: 2 is placed, 1 misplaced and "
                              "0 absent. Before the first guess, give the board, as in 6 S for six "
                              "letters that start with S."),
                      "game top compare hard friend strategy"}},
      {"explain", run_explain, clues | lexicon | board_number, wording("[WORD] [CLUES]"),
       wording("say why a word is out, or what each clue removes"), wording("salade SIGNAL:200210"),
       Command::Habits{.operands = Operands::any_words},
       Command::Guide{
           wording("With a word, it names each clue that rules the word out. With the answer and "
                   "--friend, it names the words that your friends may have played."),
           "game friend dict"}},
      {"review", run_review, rows | daily_game | friends | lexicon | board_number | solver,
       wording("SECRET GUESS..."), wording("grade a finished game"),
       wording("séance signal stands séance"),
       Command::Habits{.reviews = true, .operands = Operands::listed_words},
       Command::Guide{wording("For each guess, it tells how many words were left, how good your "
                              "choice was, and how lucky its marks were."),
                      "game share hard"}},
      {"regex", run_regex, clues | lists | board_number | flavors, wording("[CLUES]"),
       wording("print a regex for the words that fit"), wording("SIGNAL:200210 --url"),
       Command::Habits{.rereads_lists = true},
       Command::Guide{wording("It takes the clues of a search, and prints a regular expression "
                              "that selects the same words, for grep, an editor or your own code."),
                      "flavor explain url dict"}},
      {"anagram", run_anagram, alphabet | length | pattern | lists | results | order | anagrams,
       wording("LETTERS..."), wording("print the sets of words that use just these letters"),
       wording("moon starer --dict en"),
       Command::Habits{.searches_input = true, .operands = Operands::letters},
       Command::Guide{wording("Every letter is used, once. For the words that use only some of the "
                              "letters, or with a blank, search with --rack."),
                      "dict words with length pattern max-count"}},
      {"cryptogram", run_cryptogram, alphabet | lists | results | key, wording("[TEXT...]"),
       wording("solve a text whose letters are swapped"),
       wording("'GSRH RH ZM VZHB KFAAOV GL HLOEV DRGS Z XLNKFGVI'"),
       Command::Habits{.reads_operands = true, .operands = Operands::letters},
       Command::Guide{
           wording("Each letter stands for another, the same one throughout. Type the text "
                   "as it is printed, between quotes, or pipe it in. It may be in English "
                   "or in French. A _ is a letter that no listed word gives."),
           "key dict max-count"}},
      {"grid", run_grid,
       pattern | letters | frame | lists | results | rank | grids | seed | takes::time,
       wording("GRID --rack TILES"), wording("print every placement of a rack, the best first"),
       wording("game.txt --rack AEINRST --dict en --rank"), Command::Habits{},
       Command::Guide{
           wording("GRID is a file with a move on each line, such as 8H CAT. To play the best "
                   "turn, add its line with -m 1 | tee -a GRID. The file may also have a picture: "
                   "a line for each row, with a dot for each empty square, 15 by 15 for Scrabble "
                   "or 13 by 13 for Dox. In Scrabble, a small letter is a blank. In Dox, capitals "
                   "are your opponent's. GCG and CGP are read too."),
           "rack rules dict rank max-count"}},
      {"score", run_score, daily_game | emoji, wording("SECRET GUESS..."),
       wording("mark guesses as the game would"), wording("PARIS RARES"),
       Command::Habits{.operands = Operands::any_words},
       Command::Guide{wording("The marks are 2 placed, 1 misplaced and 0 absent."), "emoji game"}},
      {"solve", run_solve, daily_game | friends | lexicon | solver | opener | emoji,
       wording("[SECRET...]"), wording("play secrets out, from standard input if none"),
       wording("séance"),
       Command::Habits{.reads_operands = true, .operands = Operands::listed_words},
       Command::Guide{
           wording("It shows the guesses that the solver makes when it sees only their marks."),
           "game opener hard strategy emoji"}},
      {"eval", run_eval, clues | lexicon | solver | opener | evaluation | seed, wording("[CLUES]"),
       wording("play every answer, and count the tries"), wording("--length 7 --first J"),
       Command::Habits{},
       Command::Guide{wording("It tells how many tries a strategy or an opener takes, over all the "
                              "answers that fit the clues."),
                      "game opener strategy games tree time"}},
  };
  return all;
}

}  // namespace sutomgrep::cli
